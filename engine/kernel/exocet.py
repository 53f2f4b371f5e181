"""The junior exocet. Its *base* is two cells of one box and one line, and three *cross lines* run across that line.

The *band* is the base's line and those beside it that pass through its box. A *target* is a cell of the band.
"""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.findings import best_first
from rizume.engine.kernel.grid import Grid, GridScan

FEWEST_DIGITS, MOST_DIGITS = 3, 4


class Exocets(GridScan):
    """It cites the base, then the cross lines of each digit. Details: the targets, and each digit with its covers."""

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        exocets: ExocetSearch = ExocetSearch(grid, board)
        for box in range(grid.side):
            tick()
            for line in range(grid.side):
                exocets.search(box, grid.first_row, grid.first_column, line)
                exocets.search(box, grid.first_column, grid.first_row, line)
        return best_first(exocets.found)


class ExocetSearch:
    """The search around each base. The base's line is one of those `along`, and the cross lines are `across`."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._board = board
        self._along = 0
        self._across = 0
        self._one = 0
        self._other = 0
        self._digits = 0
        #: For each cross line: its places that are outside the band and do not see the base, and its target.
        self._outside = masks(grid.side)
        self._target = ints(grid.side)
        self.found: list[Finding] = []

    def search(self, box: int, along: int, across: int, line: int) -> None:
        """For each base where this line passes through the box."""
        grid = self._grid
        self._along = along
        self._across = across
        segment = grid.shared(along + line, box)
        pair = choices.first(segment, 2)
        while pair:
            self._one = grid.cell(along + line, bitset.lowest(pair))
            self._other = grid.cell(along + line, bitset.highest(pair))
            self._digits = self._board.left[self._one] | self._board.left[self._other]
            is_open = bitset.several(self._board.left[self._one]) and bitset.several(self._board.left[self._other])
            if is_open and FEWEST_DIGITS <= bitset.count(self._digits) <= MOST_DIGITS:
                self._choose_lines(box, bitset.below(grid.side) & ~pair)
            pair = choices.following(segment, pair)

    def _choose_lines(self, box: int, among: Mask) -> None:
        """One passes through the base's box. Each of the others has just one cell in the band for the base's digits."""
        grid = self._grid
        band: Mask = 0
        line: int
        for line in range(grid.side):
            band |= bitset.bit_if(grid.shared(self._along + line, box) != 0, line)
        through: Mask = 0
        aimed: Mask = 0
        for line in choices.listed(among):
            places = self._out_of_sight(line)
            self._outside[line] = places & ~band
            if grid.shared(self._across + line, box):
                through |= bitset.bit_if(not places & band, line)
            elif bitset.single(places & band):
                self._target[line] = grid.cell(self._across + line, bitset.lowest(places & band))
                aimed |= bitset.bit_if(self._board.left[self._target[line]] != 0, line)
        for line in choices.listed(through):
            pair = choices.first(aimed, 2)
            while pair:
                self._judge(line, bitset.lowest(pair), bitset.highest(pair))
                pair = choices.following(aimed, pair)

    def _places(self, line: int, digit: int) -> Mask:
        """Where a cross line has a digit, or may have it."""
        group = self._grid.group(self._across + line, digit)
        return self._board.left[group] | self._board.met[group]

    def _out_of_sight(self, line: int) -> Mask:
        """The places of the base's digits in a cross line, but for those that see both its cells."""
        places: Mask = 0
        for digit in range(self._grid.side):
            if bitset.has(self._digits, digit):
                places |= self._places(line, digit)
        for place in range(self._grid.side):
            cell = self._grid.cell(self._across + line, place)
            if self._grid.sees(cell, self._one) and self._grid.sees(cell, self._other):
                places &= ~bitset.bit(place)
        return places

    def _judge(self, third: int, first: int, second: int) -> None:
        grid = self._grid
        board = self._board
        one, other = self._target[first], self._target[second]
        if not (board.left[one] | board.left[other]) & ~self._digits or self._box(one) == self._box(other):
            return
        because = [self._one, self._other]
        covered = []
        digit: int
        for digit in choices.listed(self._digits):
            covers = self._covers(digit, bitset.bit(first) | bitset.bit(second) | bitset.bit(third))
            if not covers:
                return
            covered.append((digit, covers))
            because += [grid.group(self._across + line, digit) for line in (first, second, third)]
        removed = grid.in_cell(board, one, ~self._digits) + grid.in_cell(board, other, ~self._digits)
        self.found.append(Finding([], removed, because, ([one, other], covered)))

    def _box(self, cell: int) -> int:
        return self._grid.house.at[self._grid.first_house[cell]]

    def _covers(self, digit: int, lines: Mask) -> list[int]:
        """One or two lines that hold all that the cross lines have of a digit outside the band, if there are such."""
        places = self._outside_places(digit, lines)
        if bitset.count(places) <= 2:
            return self._houses(places, 0)
        for count in range(1, 3):
            whole = choices.first(lines, count)
            while whole:
                places = self._outside_places(digit, lines & ~whole)
                if bitset.count(places) + count <= 2:
                    return self._houses(places, whole)
                whole = choices.following(lines, whole)
        return []

    def _houses(self, along: Mask, across: Mask) -> list[int]:
        houses = [self._along + line for line in choices.listed(along)]
        return houses + [self._across + line for line in choices.listed(across)]

    def _outside_places(self, digit: int, lines: Mask) -> Mask:
        places: Mask = 0
        while lines:
            line = bitset.lowest(lines)
            lines = bitset.rest(lines)
            places |= self._places(line, digit) & self._outside[line]
        return places
