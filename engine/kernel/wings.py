"""Patterns of a few small cells: wings, and Sue de Coq."""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import Ints
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.grid import Grid, GridScan


class Wings(GridScan):
    """A hinge with two digits or three, and two pincers. It rests on those three cells, in that order."""

    def __init__(self, grid: Grid, hinge_size: int) -> None:
        self.grid = grid
        self._hinge_size = hinge_size

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found: list[Finding] = []
        near: Ints = Ints(grid.area)
        for hinge in range(grid.area):
            own = board.left[hinge]
            if bitset.count(own) != self._hinge_size:
                continue
            near.size = 0
            for n in range(grid.first_peer[hinge], grid.first_peer[hinge + 1]):
                digits = board.left[grid.peer.at[n]]
                if digits & own and bitset.count(digits) == 2 and bitset.count(digits | own) == 3:
                    near.append(grid.peer.at[n])
            for m in range(near.size):
                for n in range(m + 1, near.size):
                    self._try(board, hinge, near.at[m], near.at[n], found)
            if len(found) >= most:
                break
        return found

    def _try(self, board: Board, hinge: int, one: int, other: int, found: list[Finding]) -> None:
        own = board.left[hinge]
        shared = board.left[one] & board.left[other]
        if not bitset.single(shared) or board.left[one] | board.left[other] != own | shared:
            return
        if shared & own and self._hinge_size == 2:
            return
        removed = self.grid.seeing(board, bitset.lowest(shared), one, other, hinge if shared & own else one)
        if removed:
            found.append(Finding([], removed, [hinge, one, other], ()))


class WWings(GridScan):
    """Two cells with the same two digits, and a house that bridges them. Details: the six nodes of the chain."""

    def find(self, board: Board, most: int) -> list[Finding]:
        found: list[Finding] = []
        for cells in twins(self.grid, board):
            for m in range(len(cells)):
                for n in range(m + 1, len(cells)):
                    one: int = cells[m]
                    other: int = cells[n]
                    low, high = bitset.lowest(board.left[one]), bitset.highest(board.left[one])
                    if not self.grid.sees(one, other):
                        self._bridge(board, one, other, low, high, found)
                        self._bridge(board, one, other, high, low, found)
        return found

    def _bridge(self, board: Board, one: int, other: int, outer: int, inner: int, found: list[Finding]) -> None:
        grid = self.grid
        removed = grid.seeing(board, outer, one, other, other)
        if not removed:
            return
        for house in range(grid.houses):
            group = grid.group(house, inner)
            places = board.left[group]
            if bitset.count(places) != 2:
                continue
            start, end = grid.cell(house, bitset.lowest(places)), grid.cell(house, bitset.highest(places))
            for _ in range(2):
                if grid.sees(one, start) and grid.sees(other, end):
                    inside = [grid.area * inner + cell for cell in (one, start, end, other)]
                    chain = [grid.area * outer + one, *inside, grid.area * outer + other]
                    found.append(Finding([], removed, [one, group, other], (chain,)))
                start, end = end, start


def twins(grid: Grid, board: Board) -> list[list[int]]:
    """The cells that have the same two digits, wherever there are several."""
    by_digits: dict[Mask, list[int]] = {}
    for cell in range(grid.area):
        if bitset.count(board.left[cell]) == 2:
            by_digits.setdefault(board.left[cell], []).append(cell)
    return [cells for cells in by_digits.values() if len(cells) > 1]


class Helpers:
    """Sets of cells in one house that must take some digits of a crossing: their places, digits, and how many."""

    def __init__(self, grid: Grid, board: Board, largest: int) -> None:
        self._grid = grid
        self._board = board
        self._largest = largest
        self._house = 0
        self._crossing: Mask = 0
        self.places = Ints(32)
        self.digits = Ints(32)
        self.taken = Ints(32)

    def gather(self, house: int, among: Mask, crossing: Mask) -> None:
        self._house = house
        self._crossing = crossing
        self.places.size = self.digits.size = self.taken.size = 0
        usable: Mask = 0
        for place in range(self._grid.side):
            digits = self._board.left[self._grid.cell(house, place)]
            if digits and bitset.has(among, place) and bitset.count(digits & ~crossing) < self._largest:
                usable |= bitset.bit(place)
        self._grow(usable, 0, 0)

    def _grow(self, among: Mask, places: Mask, digits: Mask) -> None:
        rest = among
        while rest:
            place = bitset.lowest(rest)
            rest = bitset.rest(rest)
            more = places | bitset.bit(place)
            wider = digits | self._board.left[self._grid.cell(self._house, place)]
            outside = bitset.count(wider & ~self._crossing)
            if outside >= self._largest or not self._crossing & ~wider:
                continue
            if bitset.count(more) > outside:
                self.places.append(more)
                self.digits.append(wider)
                self.taken.append(bitset.count(more) - outside)
            if bitset.count(more) < self._largest:
                self._grow(among & bitset.below(place), more, wider)


class SueDeCoq(GridScan):
    """Details: the line, the box, and the cells of the crossing, of the line's helpers and of the box's."""

    def __init__(self, grid: Grid, most_helpers: int, most_cells: int) -> None:
        self.grid = grid
        self._most_helpers = most_helpers
        self._most_cells = most_cells

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found: list[Finding] = []
        in_line: Helpers = Helpers(grid, board, self._most_helpers)
        in_box: Helpers = Helpers(grid, board, self._most_helpers)
        for box in range(grid.side):
            empty = grid.empty_places(board, box)
            for line in range(grid.first_row, grid.first_column + grid.side):
                shared = empty & grid.shared(box, line)
                for size in range(2, min(bitset.count(shared), self._most_cells) + 1):
                    middle = choices.first(shared, size)
                    while middle:
                        self._around(board, box, line, middle, in_line, in_box, found)
                        middle = choices.following(shared, middle)
                if len(found) >= most:
                    return found
        return found

    def _around(
        self, board: Board, box: int, line: int, middle: Mask, in_line: Helpers, in_box: Helpers, found: list[Finding]
    ) -> None:
        """Helpers in the line and the box that between them take just the digits which the crossing can spare."""
        grid = self.grid
        crossing: Mask = 0
        for place in range(grid.side):
            if bitset.has(middle, place):
                crossing |= board.left[grid.cell(box, place)]
        spare = bitset.count(crossing) - bitset.count(middle)
        if not 2 <= spare <= 2 * self._most_helpers:
            return
        if grid.side > 9:
            tick()
        in_line.gather(line, ~self._carried(middle, box, line), crossing)
        if not in_line.places.size:
            return
        in_box.gather(box, ~middle, crossing)
        for m in range(in_line.places.size):
            for n in range(in_box.places.size):
                line_digits: Mask = in_line.digits.at[m]
                box_digits: Mask = in_box.digits.at[n]
                if in_line.taken.at[m] + in_box.taken.at[n] != spare or line_digits & box_digits & crossing:
                    continue
                line_places: Mask = in_line.places.at[m]
                box_places: Mask = in_box.places.at[n]
                also_in_box = self._carried(line_places, line, box)
                if also_in_box & box_places:
                    continue
                rest_of_line = bitset.below(grid.side) & ~line_places & ~self._carried(middle | box_places, box, line)
                rest_of_box = bitset.below(grid.side) & ~(middle | box_places | also_in_box)
                removed = grid.in_places(board, line, rest_of_line, (crossing & ~box_digits) | line_digits)
                removed += grid.in_places(board, box, rest_of_box, (crossing & ~line_digits) | box_digits)
                if removed and bitset.count(middle | box_places) + bitset.count(line_places) <= self._most_cells:
                    parts = grid.cells(box, middle), grid.cells(line, line_places), grid.cells(box, box_places)
                    found.append(Finding([], removed, sorted(parts[0] + parts[1] + parts[2]), (line, box, *parts)))

    def _carried(self, places: Mask, house: int, other: int) -> Mask:
        """Places of one house as places of the other, as far as they lie in it."""
        there: Mask = 0
        while places:
            there |= self.grid.place(other, self.grid.cell(house, bitset.lowest(places)))
            places = bitset.rest(places)
        return there
