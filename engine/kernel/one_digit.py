"""Patterns on one digit: two strong links, and finned fish."""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import Ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.grid import Grid, GridScan

SKYSCRAPER, KITE, TURBOT = 0, 1, 2


class ConjugatePairs:
    """The strong links of one digit in some houses, each once forward and, after all those, once back."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.house = Ints(2 * grid.houses)
        self.start = Ints(2 * grid.houses)
        self.end = Ints(2 * grid.houses)

    def gather(self, board: Board, digit: int, first_house: int) -> None:
        grid = self._grid
        self.house.size = self.start.size = self.end.size = 0
        for house in range(first_house, grid.houses):
            places = board.left[grid.group(house, digit)]
            if bitset.count(places) == 2:
                self._add(house, grid.cell(house, bitset.lowest(places)), grid.cell(house, bitset.highest(places)))
        for n in range(self.house.size):
            self._add(self.house.at[n], self.end.at[n], self.start.at[n])

    def _add(self, house: int, start: int, end: int) -> None:
        self.house.append(house)
        self.start.append(start)
        self.end.append(end)

    def link(self, n: int, digit: int) -> tuple[list[int], list[int], list[int]]:
        """As a chain's finding lists it."""
        layer = self._grid.area * digit
        return [layer + self.start.at[n]], [layer + self.end.at[n]], [self._grid.group(self.house.at[n], digit)]


def two_link_chain(removed: list[int], links: list[tuple[list[int], list[int], list[int]]]) -> Finding:
    finding: Finding = Finding([], removed, links[0][2] + links[1][2], (links, False))
    finding.size = 6
    return finding


class TwoLinks(GridScan):
    """Two links of one shape, with an end of each in sight of the other. Details: as of any chain."""

    def __init__(self, grid: Grid, shape: int) -> None:
        self.grid = grid
        self._shape = shape

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found = []
        pairs: ConjugatePairs = ConjugatePairs(grid)
        digit: int
        for digit in choices.listed(grid.changed_digits(board, board.quiet_since(self))):
            pairs.gather(board, digit, 0)
            for m in range(pairs.house.size):
                for n in range(pairs.house.size):
                    start, end = pairs.start.at[m], pairs.end.at[n]
                    if start >= end or not grid.sees(pairs.end.at[m], pairs.start.at[n]) or grid.sees(start, end):
                        continue
                    if self._shape_of(pairs, m, n) != self._shape:
                        continue
                    removed = grid.seeing(board, digit, start, end, end)
                    if removed:
                        found.append(two_link_chain(removed, [pairs.link(m, digit), pairs.link(n, digit)]))
            if len(found) >= most:
                break
        if not found:
            board.note_quiet(self)
        return found

    def _shape_of(self, pairs: ConjugatePairs, m: int, n: int) -> int:
        side = self.grid.side
        one, other = pairs.house.at[m] // side, pairs.house.at[n] // side
        row, column = self.grid.first_row // side, self.grid.first_column // side
        near, far = pairs.end.at[m], pairs.start.at[n]
        if one == other == row and near % side == far % side:
            return SKYSCRAPER
        if one == other == column and near // side == far // side:
            return SKYSCRAPER
        return KITE if min(one, other) == row and max(one, other) == column else TURBOT


class EmptyRectangles(GridScan):
    """A box whose places fall into two other houses, and a link in a line. Details: as of any chain."""

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        by_box: list[list[Finding]] = [[] for _ in range(grid.side)]
        lines: ConjugatePairs = ConjugatePairs(grid)
        digit: int
        for digit in choices.listed(grid.changed_digits(board, board.quiet_since(self))):
            lines.gather(board, digit, grid.first_row)
            if not lines.house.size:
                continue
            for box in range(grid.side):
                places = board.left[grid.group(box, digit)]
                if bitset.count(places) <= 2:
                    continue
                part: Mask
                for part in grid.splits(box, places):
                    self._join(board, digit, box, part, places ^ part, lines, by_box[box])
                    self._join(board, digit, box, places ^ part, part, lines, by_box[box])
        if not any(by_box):
            board.note_quiet(self)
        return [finding for found in by_box for finding in found]

    def _join(
        self, board: Board, digit: int, box: int, start: Mask, end: Mask, lines: ConjugatePairs, found: list[Finding]
    ) -> None:
        grid = self.grid
        group = grid.group(box, digit)
        for n in range(lines.house.size):
            far = lines.end.at[n]
            if not grid.sees_all(lines.start.at[n], box, end):
                continue
            if grid.sees_all(far, box, start) or grid.place(box, far) & start:
                continue
            removed = []
            for peer in range(grid.first_peer[far], grid.first_peer[far + 1]):
                cell = grid.peer.at[peer]
                if bitset.has(board.left[cell], digit) and grid.sees_all(cell, box, start):
                    removed.append(grid.area * digit + cell)
            if removed:
                in_box = board.members(group, start), board.members(group, end), [group]
                found.append(two_link_chain(removed, [in_box, lines.link(n, digit)]))


class FinnedFish(GridScan):
    """So many lines whose places lie in as many covers, but for *fins*. Details: the covers and the fins' cells.

    A fish that holds a smaller one is passed over.
    """

    def __init__(self, grid: Grid, size: int, most_fin_lines: int) -> None:
        self.grid = grid
        self._size = size
        self._most_fin_lines = most_fin_lines

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        fish: FinnedFishSearch = FinnedFishSearch(grid, board, self._size, self._size + self._most_fin_lines)
        digit: int
        for digit in choices.listed(grid.changed_digits(board, board.quiet_since(self))):
            if grid.side > 9:
                tick()
            fish.search(digit, grid.first_row, grid.first_column)
            fish.search(digit, grid.first_column, grid.first_row)
            if len(fish.found) >= most:
                break
        if not fish.found:
            board.note_quiet(self)
        return fish.found


class FinnedFishSearch:
    """The search for finned fish. A base is a line `along`, and its places are the lines `across`."""

    def __init__(self, grid: Grid, board: Board, size: int, widest: int) -> None:
        self._grid = grid
        self._board = board
        self._size = size
        self._widest = widest
        self._digit = 0
        self._along = 0
        self._across = 0
        self._lines = masks(grid.side)
        self._crossing = masks(grid.side)
        self.found: list[Finding] = []

    def search(self, digit: int, along: int, across: int) -> None:
        grid = self._grid
        self._digit = digit
        self._along = along
        self._across = across
        usable: Mask = 0
        unmet: Mask = 0
        for line in range(grid.side):
            self._lines[line] = self._board.left[grid.group(along + line, digit)]
            self._crossing[line] = self._board.left[grid.group(across + line, digit)]
            unmet |= self._lines[line]
            if 2 <= bitset.count(self._lines[line]) <= self._widest:
                usable |= bitset.bit(line)
        if bitset.count(unmet) > self._size + 1:
            self._grow(usable, 0, 0)

    def _grow(self, among: Mask, bases: Mask, touched: Mask) -> None:
        if bitset.count(bases) == self._size:
            if bitset.count(touched) > self._size:
                self._choose_fins(bases, touched)
            return
        while among:
            line = bitset.lowest(among)
            among = bitset.rest(among)
            if bitset.count(touched | self._lines[line]) <= self._widest:
                self._grow(among, bases | bitset.bit(line), touched | self._lines[line])

    def _choose_fins(self, bases: Mask, touched: Mask) -> None:
        """The fins lie on the *spare* ones of the lines that the bases touch."""
        possible: Mask = 0
        for line in range(self._grid.side):
            if bitset.has(touched, line) and self._targets(bases, touched, bitset.bit(line), None):
                possible |= bitset.bit(line)
        spare = choices.first(possible, bitset.count(touched) - self._size)
        while spare:
            is_fish: bool = self._has_body(bases, touched ^ spare) and self._targets(bases, touched, spare, None)
            if is_fish and not self._holds_smaller(bases, touched, spare):
                self.found.append(self._finding(bases, touched, spare))
            spare = choices.following(possible, spare)

    def _has_body(self, bases: Mask, covers: Mask) -> bool:
        while bases and self._lines[bitset.lowest(bases)] & covers:
            bases = bitset.rest(bases)
        return not bases

    def _holds_smaller(self, bases: Mask, touched: Mask, spare: Mask) -> bool:
        """Whether some of the bases are a fish without fins, or one with fins whose covers have all the targets."""
        some = bitset.rest(bases)
        while some:
            places = self._places(some)
            covers = places & ~spare
            is_fish: bool = bitset.several(some) and bitset.count(covers) == bitset.count(some)
            if is_fish and (places == covers or not self._targets(bases, touched ^ covers, spare, None)):
                return True
            some = (some - 1) & bases
        return False

    def _places(self, bases: Mask) -> Mask:
        places: Mask = 0
        while bases:
            places |= self._lines[bitset.lowest(bases)]
            bases = bitset.rest(bases)
        return places

    def _targets(self, bases: Mask, touched: Mask, spare: Mask, listed: list[int] | None) -> bool:
        """Whether the covers have the digit outside the bases and in sight of all fins. Lists all such, if asked."""
        grid = self._grid
        covers = touched ^ spare
        while covers:
            cover = bitset.lowest(covers)
            covers = bitset.rest(covers)
            outside = self._crossing[cover] & ~bases
            while outside:
                cell = grid.cell(self._across + cover, bitset.lowest(outside))
                outside = bitset.rest(outside)
                if self._sees_fins(cell, bases, spare):
                    if listed is None:
                        return True
                    listed.append(grid.area * self._digit + cell)
        return False

    def _sees_fins(self, cell: int, bases: Mask, spare: Mask) -> bool:
        while spare:
            line = bitset.lowest(spare)
            spare = bitset.rest(spare)
            if not self._grid.sees_all(cell, self._across + line, self._crossing[line] & bases):
                return False
        return True

    def _finding(self, bases: Mask, touched: Mask, spare: Mask) -> Finding:
        removed: list[int] = []
        self._targets(bases, touched, spare, removed)
        fins = []
        line: int
        for line in choices.listed(spare):
            fins += self._grid.cells(self._across + line, self._crossing[line] & bases)
        because = [self._grid.group(self._along + line, self._digit) for line in choices.listed(bases)]
        covers = [self._across + line for line in choices.listed(touched ^ spare)]
        return Finding([], removed, because, (covers, fins))
