"""What follows from one link of a Numberlink, by the local techniques alone. It keeps no reasons, and proves nothing.

A *shape* is the set of sides on which a cell has links, and each cell has a set of the shapes that it can still take.
A cell that loses a shape tells its neighbors, round by round, until nothing changes or some cell has none left.
"""

from __future__ import annotations

from rizume.engine.kernel.arrays import ints, ints_of
from rizume.engine.kernel.tangles import Tangles

#: What `follow` returns where nothing breaks: it has come to rest, or it has more rounds to go.
AT_REST, GOING_ON = -1, -2
#: The shapes of a clue.
ONE_SIDED = (1 << 0b0001) | (1 << 0b0010) | (1 << 0b0100) | (1 << 0b1000)


def shapes_with(side: int) -> int:
    """Of the sixteen shapes, those that have a link on this side."""
    if side == 0:
        return 0b1010_1010_1010_1010
    if side == 1:
        return 0b1100_1100_1100_1100
    if side == 2:
        return 0b1111_0000_1111_0000
    return 0b1111_1111_0000_0000


def bend_shape(one: int, other: int) -> int:
    """The set of just the shape that has these two sides."""
    return 1 << ((1 << one) | (1 << other))


def end_shape(side: int) -> int:
    """The set of just the shape that has this side alone."""
    return 1 << (1 << side)


class PencilLines:
    def __init__(self, tangles: Tangles, shapes: list[int], labels: list[int], taut: bool) -> None:
        """For each cell: its shapes, and its label or 0. A clue is a cell whose shapes have one side.

        If lines are `taut`, none runs beside itself, and each bend wraps a clue or a like bend.
        """
        area = tangles.area
        if len(shapes) != area or len(labels) != area or min(labels) < 0 or max(labels) > area:
            raise ValueError("the cells do not fit the grid")
        self._tangles = tangles
        self._area = area
        self._taut = taut
        self._shapes = ints_of(shapes)
        self._labels = ints_of(labels)
        #: For each cell: its sides that are drawn, and its piece of line. A piece is its label, or else below 0.
        self._drawn = ints(area)
        self._piece = ints(area)
        self._first_shapes = ints(area)
        self._first_drawn = ints(area)
        self._first_piece = ints(area)
        self._is_clue = ints(area)
        #: The cells to look at again, as a ring.
        self._queue = ints(area)
        self._queued = ints(area)
        self._head = 0
        self._waiting = 0
        self._renaming = ints(area)
        self._broken = self._broken_at_start = False
        self._settle_start()

    def _settle_start(self) -> None:
        self._near = self._tangles.near
        for cell in range(self._area):
            self._piece[cell] = self._labels[cell] if self._labels[cell] else -1 - cell
            self._is_clue[cell] = self._shapes[cell] & ONE_SIDED != 0
            for side in range(4):
                if self._near[4 * cell + side] < 0:
                    self._shapes[cell] &= ~shapes_with(side)
            self._wake(cell)
        while self._waiting and not self._broken:
            self._next_round()
        for cell in range(self._area):
            self._first_shapes[cell] = self._shapes[cell]
            self._first_drawn[cell] = self._drawn[cell]
            self._first_piece[cell] = self._piece[cell]
        self._broken_at_start = self._broken

    def follow(self, cell: int, side: int, linked: bool, rounds: int) -> int:
        """Suppose a link, or none, for so many rounds at most. Returns the round in which something breaks."""
        if not (0 <= cell < self._area and 0 <= side < 4):
            raise ValueError("no such link")
        if self._broken_at_start:
            return 0
        self._reset()
        self._keep(cell, shapes_with(side) if linked else ~shapes_with(side))
        taken = 0
        while self._waiting and not self._broken and taken < rounds:
            self._next_round()
            taken += 1
        if self._broken or self._pairs_fail():
            return taken
        return GOING_ON if self._waiting else AT_REST

    def _reset(self) -> None:
        for cell in range(self._area):
            self._shapes[cell] = self._first_shapes[cell]
            self._drawn[cell] = self._first_drawn[cell]
            self._piece[cell] = self._first_piece[cell]
            self._queued[cell] = 0
        self._waiting = 0
        self._broken = False

    def _pairs_fail(self) -> bool:
        tangles = self._tangles
        for cell in range(self._area):
            live = 0
            for side in range(4):
                can_link = self._shapes[cell] & shapes_with(side)
                if can_link and self._shapes[self._near[4 * cell + side]] & shapes_with(side ^ 2):
                    live |= 1 << side
            tangles.drawn[cell] = self._drawn[cell]
            tangles.live[cell] = live | self._drawn[cell]
        return tangles.cut_off() or tangles.tangled()

    def _wake(self, cell: int) -> None:
        if cell >= 0 and not self._queued[cell]:
            self._queued[cell] = 1
            self._queue[(self._head + self._waiting) % self._area] = cell
            self._waiting += 1

    def _keep(self, cell: int, shapes: int) -> None:
        if self._shapes[cell] & ~shapes:
            self._shapes[cell] &= shapes
            self._wake(cell)
            if not self._shapes[cell]:
                self._broken = True

    def _next_round(self) -> None:
        for _ in range(self._waiting):
            cell = self._queue[self._head]
            self._head = (self._head + 1) % self._area
            self._waiting -= 1
            self._queued[cell] = 0
            self._mind_pieces(cell)
            if self._taut:
                self._mind_bends(cell)
            if self._broken or not self._shapes[cell]:
                self._broken = True
                return
            self._tell_neighbors(cell)

    def _tell_neighbors(self, cell: int) -> None:
        for side in range(4):
            other = self._near[4 * cell + side]
            if other < 0:
                continue
            if not self._shapes[cell] & shapes_with(side):
                self._keep(other, ~shapes_with(side ^ 2))
            elif not self._shapes[cell] & ~shapes_with(side) and not self._drawn[cell] >> side & 1:
                self._keep(other, shapes_with(side ^ 2))
                self._drawn[cell] |= 1 << side
                self._drawn[other] |= 1 << (side ^ 2)
                self._join(cell, other)

    def _join(self, one: int, other: int) -> None:
        mine, theirs = self._piece[one], self._piece[other]
        if mine > 0 and theirs > 0:
            self._broken = self._broken or mine != theirs
        elif mine == theirs:  # a ring
            self._broken = True
        elif mine > theirs:
            self._rename(other, mine)
        else:
            self._rename(one, theirs)

    def _rename(self, start: int, piece: int) -> None:
        old = self._piece[start]
        self._piece[start] = piece
        self._renaming[0] = start
        left = 1
        while left:
            left -= 1
            cell = self._renaming[left]
            self._wake(cell)
            for side in range(4):
                other = self._near[4 * cell + side]
                self._wake(other)
                if other >= 0 and self._piece[other] == old:
                    self._piece[other] = piece
                    self._renaming[left] = other
                    left += 1

    def _mind_pieces(self, cell: int) -> None:
        """No two labels join and no ring closes, and a taut line does not come back beside itself."""
        own = self._piece[cell]
        for side in range(4):
            other = self._near[4 * cell + side]
            if other < 0 or self._drawn[cell] >> side & 1:
                continue
            piece = self._piece[other]
            if (own > 0 and piece > 0 and own != piece) or (own < 0 and own == piece):
                self._keep(cell, ~shapes_with(side))
            if own == piece and self._taut:
                self._keep(cell, shapes_with(side))
            for second in range(4):
                third = self._near[4 * cell + second]
                if second == side or third < 0:
                    continue
                if piece > 0 and self._piece[third] > 0 and piece != self._piece[third]:
                    self._keep(cell, ~(shapes_with(side) & shapes_with(second)))
                is_shut = piece < 0 or not self._shapes[cell] & shapes_with(second)
                if self._taut and piece == self._piece[third] and piece != own and is_shut:
                    self._keep(cell, ~shapes_with(side))

    def _mind_bends(self, cell: int) -> None:
        for one in range(4):
            other = (one + 1) & 3
            bend = bend_shape(one, other)
            inner, outer = self._diagonal(cell, one, other), self._diagonal(cell, one ^ 2, other ^ 2)
            if inner < 0:
                self._keep(cell, ~bend)
            elif self._shapes[cell] == bend:
                self._keep(inner, self._fits_inside(inner, one, other))
            if outer >= 0 and not self._shapes[cell] & self._fits_inside(cell, one, other):
                self._keep(outer, ~bend)

    def _diagonal(self, cell: int, one: int, other: int) -> int:
        beside = self._near[4 * cell + one]
        return -1 if beside < 0 else self._near[4 * beside + other]

    def _fits_inside(self, cell: int, one: int, other: int) -> int:
        """The shapes that a cell may have inside a bend with these two sides."""
        if self._is_clue[cell]:
            return end_shape(one) | end_shape(other)
        return bend_shape(one, other)
