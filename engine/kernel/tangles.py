"""Whether pairs of cells on a grid can still be joined by lines that do not cross, as far as topology can tell.

The cells that no clue's line has reached are *free*. Walls part them: the edge, lines, and links that are ruled out.
A walk along one wall is a *rim*, and it passes the tips of lines in some order. Where it passes a tip is a *place*.
Take each rim as a point, and each pair as a string between two of its places. If strings must cross, so must lines.
"""

from __future__ import annotations

from rizume.engine.kernel.arrays import ints, ints_of

#: The search for an order of the strings gives up after so many, and then finds no fault.
MOST_STRINGS = 2000


def has_bit(data: bytes, number: int) -> bool:
    return data[number >> 3] >> (number & 7) & 1 != 0


class Tangles:
    """Sides are numbered north, east, south, west, and a set of them is a mask. A pair is known by its number."""

    def __init__(self, height: int, width: int, clues: list[int], pairs: int) -> None:
        """The first clues come two by two, for so many pairs. Any others only stand in the way."""
        self.area = height * width
        self._width = width
        self._pairs = pairs
        if min(height, width) < 1 or not 0 <= 2 * pairs <= len(clues) or len(set(clues)) < len(clues):
            raise ValueError("the clues do not fit the grid")
        if clues and (min(clues) < 0 or max(clues) >= self.area):
            raise ValueError("the clues do not fit the grid")
        self._clues = ints_of(clues)
        self._clue_count = len(clues)
        #: For each cell and side, the neighbor there, or -1.
        self.near = ints(4 * self.area, -1)
        #: For each cell, the sides that are drawn, and those that are drawn or open.
        self.drawn = ints(self.area)
        self.live = ints(self.area)
        #: Whether each pair is to be looked at.
        self._wanted = ints(pairs, 1)
        #: For each cell: whether it is free, and the end whose tip it is, or -1. The ends of pair n are 2n and 2n + 1.
        self._free = ints(self.area)
        self._end_at = ints(self.area)
        self._tip = ints(2 * pairs)
        #: For each free cell: its sides toward free cells, those toward tips, and its connected area.
        self._to_free = ints(self.area)
        self._to_tips = ints(self.area)
        self._area_of = ints(self.area)
        self._waiting = ints(self.area)
        #: For each end, its places. For each place: its end, rim and successor, and the other end of its string.
        self._place_count = ints(2 * pairs)
        self._places = ints(8 * pairs)
        self._end = ints(8 * pairs)
        self._rim = ints(8 * pairs)
        self._next = ints(8 * pairs)
        self._mate = ints(8 * pairs)
        #: For each rim, one to which strings tie it, or itself.
        self._tied = ints(8 * pairs)
        self._order = ints(pairs)
        self._strings = 0
        self._tries = 0
        self._find_neighbors()

    def _find_neighbors(self) -> None:
        width = self._width
        for cell in range(self.area):
            if cell >= width:
                self.near[4 * cell] = cell - width
                self.near[4 * (cell - width) + 2] = cell
            if cell % width:
                self.near[4 * cell + 3] = cell - 1
                self.near[4 * (cell - 1) + 1] = cell

    def load(self, drawn: bytes, live: bytes) -> None:
        """Links as little-endian bits: that east of each cell, and then that south of each."""
        if 8 * min(len(drawn), len(live)) < 2 * self.area:
            raise ValueError("the links do not fit the grid")
        for cell in range(self.area):
            self.drawn[cell] = 0
            self.live[cell] = 0
        for cell in range(self.area):
            for side in range(1, 3):
                other = self.near[4 * cell + side]
                link = cell + (side - 1) * self.area
                if other >= 0 and has_bit(live, link):
                    self.live[cell] |= 1 << side
                    self.live[other] |= 1 << (side ^ 2)
                    if has_bit(drawn, link):
                        self.drawn[cell] |= 1 << side
                        self.drawn[other] |= 1 << (side ^ 2)

    def want(self, pairs: list[int]) -> None:
        """From now on, only these pairs need joining. The lines of the others are only walls."""
        for pair in range(self._pairs):
            self._wanted[pair] = pair in pairs

    def want_all(self) -> None:
        for pair in range(self._pairs):
            self._wanted[pair] = 1

    def cut_off(self) -> bool:
        """Whether the two tips of some pair have no area in common."""
        self._survey()
        for cell in range(self.area):
            self._area_of[cell] = -1
        for cell in range(self.area):
            if self._free[cell] and self._area_of[cell] < 0:
                self._flood(cell)
        for pair in range(self._pairs):
            if self._tip[2 * pair] >= 0 and not self._share_an_area(self._tip[2 * pair], self._tip[2 * pair + 1]):
                return True
        return False

    def tangled(self) -> bool:
        """Whether some lines would have to cross, however they leave their tips."""
        self._survey()
        self._find_places()
        self._strings = 0
        for choices in range(1, 17):
            for pair in range(self._pairs):
                if self._place_count[2 * pair] * self._place_count[2 * pair + 1] == choices:
                    self._order[self._strings] = pair
                    self._strings += 1
        self._tries = MOST_STRINGS
        return not self._can_tie(0)

    def _survey(self) -> None:
        """Find the free cells and their sides, and the tips of the pairs that have a way to go through them."""
        for cell in range(self.area):
            self._free[cell] = 1
            self._end_at[cell] = -1
        for end in range(self._clue_count):
            tip = self._follow(self._clues[end])
            if end < 2 * self._pairs:
                self._tip[end] = tip
        for pair in range(self._pairs):
            one, other = self._tip[2 * pair], self._tip[2 * pair + 1]
            if one < 0 or other < 0 or not self._wanted[pair] or self._can_link(one, other):
                self._tip[2 * pair] = -1
            else:
                self._end_at[one] = 2 * pair
                self._end_at[other] = 2 * pair + 1
        for cell in range(self.area):
            self._to_free[cell] = 0
            self._to_tips[cell] = 0
            if self._free[cell]:
                for side in range(4):
                    if self.live[cell] >> side & 1:
                        other = self.near[4 * cell + side]
                        if self._free[other]:
                            self._to_free[cell] |= 1 << side
                        elif self._end_at[other] >= 0:
                            self._to_tips[cell] |= 1 << side

    def _follow(self, clue: int) -> int:
        """Take a clue's line out of the free cells. Returns its last cell, or -1 if that has no link open."""
        cell, last = clue, -1
        while cell != last:
            last = cell
            self._free[last] = 0
            for side in range(4):
                if self.drawn[last] >> side & 1 and self._free[self.near[4 * last + side]]:
                    cell = self.near[4 * last + side]
        return last if self.live[last] != self.drawn[last] else -1

    def _can_link(self, one: int, other: int) -> bool:
        for side in range(4):
            if self.near[4 * one + side] == other:
                return self.live[one] >> side & 1 != 0
        return False

    def _flood(self, start: int) -> None:
        self._area_of[start] = start
        self._waiting[0] = start
        waiting = 1
        while waiting:
            waiting -= 1
            cell = self._waiting[waiting]
            for side in range(4):
                other = self.near[4 * cell + side]
                if self._to_free[cell] >> side & 1 and self._area_of[other] < 0:
                    self._area_of[other] = start
                    self._waiting[waiting] = other
                    waiting += 1

    def _share_an_area(self, one: int, other: int) -> bool:
        for side in range(4):
            area = self._area_of[self.near[4 * one + side]] if self.live[one] >> side & 1 else -1
            for its in range(4):
                if area >= 0 and self.live[other] >> its & 1 and self._area_of[self.near[4 * other + its]] == area:
                    return True
        return False

    def _find_places(self) -> None:
        for end in range(2 * self._pairs):
            self._place_count[end] = 0
        places = 0
        for cell in range(self.area):
            for side in range(4):
                if self._to_tips[cell] >> side & 1:
                    places = self._walk_rim(cell, side, places)
        for place in range(places):
            end = self._end[place]
            self._places[4 * end + self._place_count[end]] = place
            self._place_count[end] += 1
            self._mate[place] = -1
            self._tied[place] = place

    def _walk_rim(self, start: int, first_side: int, first: int) -> int:
        """Number its places from `first`, which is also the rim's number. Returns the next number."""
        cell, side, places = start, first_side, first
        while places == first or cell != start or side != first_side:
            if self._to_free[cell] >> side & 1:
                cell = self.near[4 * cell + side]
                side = (side + 3) & 3
                continue
            if self._to_tips[cell] >> side & 1:
                self._to_tips[cell] ^= 1 << side
                end = self._end_at[self.near[4 * cell + side]]
                if places == first or self._end[places - 1] != end:
                    self._end[places] = end
                    self._rim[places] = first
                    self._next[places] = places + 1
                    places += 1
            side = (side + 1) & 3
        if places - first > 1 and self._end[places - 1] == self._end[first]:
            places -= 1
        self._next[places - 1] = first
        return places

    def _can_tie(self, tied: int) -> bool:
        """Whether the strings from this one on can be added without a crossing."""
        self._tries -= 1
        if tied == self._strings or self._tries < 0:
            return True
        end = 2 * self._order[tied]
        for one in range(self._place_count[end]):
            for other in range(self._place_count[end + 1]):
                start, goal = self._places[4 * end + one], self._places[4 * end + 4 + other]
                here, there = self._group(start), self._group(goal)
                if here != there or self._in_one_room(start, goal):
                    self._tied[here] = there
                    self._mate[start] = goal
                    self._mate[goal] = start
                    if self._can_tie(tied + 1):
                        return True
                    self._tied[here] = here
                    self._mate[start] = -1
                    self._mate[goal] = -1
        return False

    def _group(self, place: int) -> int:
        rim = self._rim[place]
        while self._tied[rim] != rim:
            rim = self._tied[rim]
        return rim

    def _in_one_room(self, start: int, goal: int) -> bool:
        """Whether a walk along the rims and the strings leads from one place to the other."""
        place = self._next[start]
        while place != start and place != goal:
            place = self._next[place if self._mate[place] < 0 else self._mate[place]]
        return place == goal
