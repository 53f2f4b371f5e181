"""Locked sets that span several houses: SK loops, and the cells where some rows cross some columns.

A *cover* is one digit of one house, which can fill one cell at most. Some cells are locked if as many covers hold all
their candidates. A finding cites the cells, then the covers.
"""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset, choices
from rizume.engine.kernel.arrays import Ints, flags, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.findings import best_first, is_among
from rizume.engine.kernel.grid import Grid, GridScan

MOST_CELLS = 20
FEWEST_LOOP_CELLS = 12
#: The rows of a crossing, and so too its columns.
FEWEST_LINES, MOST_LINES = 3, 6
#: How many cells of a crossing may be filled already.
MOST_FILLED = 3
#: Choices of lines, for each number of rows. A 9x9 grid has far fewer.
MOST_CHOICES = 500_000


class SkLoops(GridScan):
    """Four *corners* in four boxes, and their neighbors by row and column in those boxes. Details: the corners."""

    def find(self, board: Board, most: int) -> list[Finding]:
        side = self.grid.side
        cells: CellStack = CellStack(self.grid, board)
        found: list[Finding] = []
        for top in range(side):
            tick()
            for left in range(side):
                cells.keep(0)
                if self._add_corner(cells, top, left):
                    self._close(cells, top, left, found)
        return best_first(found)

    def _close(self, cells: CellStack, top: int, left: int, found: list[Finding]) -> None:
        side = self.grid.side
        of_one = cells.size
        for right in range(left + 1, side):
            cells.keep(of_one)
            if cells.box(top, right) == cells.box(top, left) or not self._add_corner(cells, top, right):
                continue
            of_two = cells.size
            for bottom in range(top + 1, side):
                cells.keep(of_two)
                boxes = bitset.bit(cells.box(top, left)) | bitset.bit(cells.box(top, right))
                boxes |= bitset.bit(cells.box(bottom, left)) | bitset.bit(cells.box(bottom, right))
                if bitset.count(boxes) < 4:
                    continue
                whole = self._add_corner(cells, bottom, left) and self._add_corner(cells, bottom, right)
                if whole and cells.size >= FEWEST_LOOP_CELLS and cells.may_be_locked():
                    self._judge(cells, boxes, [top, bottom], [left, right], found)

    def _add_corner(self, cells: CellStack, row: int, column: int) -> bool:
        """False if the loop would have a gap there, or too many cells."""
        grid = self.grid
        box = cells.box(row, column)
        columns = grid.shared(grid.first_row + row, box) & cells.empty_in_row[row] & ~bitset.bit(column)
        rows = grid.shared(grid.first_column + column, box) & cells.empty_in_column[column] & ~bitset.bit(row)
        if not rows or not columns or cells.size + bitset.count(rows) + bitset.count(columns) > MOST_CELLS:
            return False
        cells.add_in_column(rows, column)
        while columns:
            cells.add(row, bitset.lowest(columns))
            columns = bitset.rest(columns)
        return cells.fewest_covers <= MOST_CELLS

    def _judge(self, cells: CellStack, boxes: Mask, rows: list[int], columns: list[int], found: list[Finding]) -> None:
        grid = self.grid
        houses = choices.listed(boxes)
        houses += [grid.first_row + row for row in rows] + [grid.first_column + column for column in columns]
        covers: Covers = Covers(grid, cells)
        for house in houses:
            covers.allow(house)
        finding: Finding | None = covers.locked_set()
        if finding is not None and covers.uses_all(houses):
            finding.details = ([row * grid.side + column for row in rows for column in columns],)
            found.append(finding)


class MultiSectorSets(GridScan):
    """The empty cells where some rows cross some columns, unless an SK loop removes the same."""

    def find(self, board: Board, most: int) -> list[Finding]:
        crossings: CrossingSearch = CrossingSearch(self.grid, board)
        for height in range(FEWEST_LINES, MOST_LINES + 1):
            crossings.search(height)
        if not crossings.found:
            return []
        loops = SkLoops(self.grid).find(board, most)
        return [finding for finding in best_first(crossings.found) if not is_among(finding, loops)]


class CrossingSearch:
    """The search through the choices of rows and columns."""

    def __init__(self, grid: Grid, board: Board) -> None:
        self._side = grid.side
        self._cells = CellStack(grid, board)
        self._covers = Covers(grid, self._cells)
        self._rows = 0
        self._height = 0
        self._choices_left = 0
        self.found: list[Finding] = []

    def search(self, height: int) -> None:
        for house in range(3 * self._side):
            self._covers.allow(house)
        self._height = height
        self._choices_left = MOST_CHOICES
        every_row = bitset.below(self._side)
        self._rows = choices.first(every_row, height)
        while self._rows and self._choices_left > 0:
            if self._side > 9:
                tick()
            self._choices_left -= 1
            usable: Mask = 0
            for column in range(self._side):
                usable |= bitset.bit_if(bitset.several(self._cells.empty_in_column[column] & self._rows), column)
            self._widen(usable, 0)
            self._rows = choices.following(every_row, self._rows)

    def _widen(self, among: Mask, width: int) -> None:
        """Add one more column to so many."""
        cells = self._cells
        size = cells.size
        while among and width + bitset.count(among) >= FEWEST_LINES and self._choices_left > 0:
            column = bitset.lowest(among)
            among = bitset.rest(among)
            self._choices_left -= 1
            rows = cells.empty_in_column[column] & self._rows
            grown = size + bitset.count(rows)
            if grown > MOST_CELLS or (width + 1) * self._height - grown > MOST_FILLED:
                continue
            cells.add_in_column(rows, column)
            if width + 1 >= FEWEST_LINES and cells.may_be_locked():
                finding: Finding | None = self._covers.locked_set()
                if finding is not None and cells.fills(self._rows):
                    self.found.append(finding)
            to_come = min(MOST_LINES - width - 1, bitset.count(among))
            if to_come and cells.fewest_covers <= min(grown + to_come * self._height, MOST_CELLS):
                self._widen(among, width + 1)
            cells.keep(size)


class CellStack:
    """A stack of empty cells, with a quick count of the covers that they need at least.

    A candidate is *counted* if it shares no house with one that was counted before, so that no cover holds two of them.
    """

    def __init__(self, grid: Grid, board: Board) -> None:
        self.board = board
        self._side = grid.side
        self._box = ints(grid.area)
        self.empty_in_row = masks(grid.side)
        self.empty_in_column = masks(grid.side)
        self.size = 0
        self.fewest_covers = 0
        #: For each cell of the stack: where it is, its box, row and column, and its counted digits.
        self.cell = ints(MOST_CELLS)
        self.house = ints(3 * MOST_CELLS)
        self._counted = masks(MOST_CELLS)
        self._counted_in = masks(grid.houses)
        self._survey(grid)

    def _survey(self, grid: Grid) -> None:
        for house in range(grid.side):
            for place in range(grid.side):
                self._box[grid.cell(house, place)] = house
        for row in range(grid.side):
            for column in range(grid.side):
                if self.board.left[row * grid.side + column]:
                    self.empty_in_row[row] |= bitset.bit(column)
                    self.empty_in_column[column] |= bitset.bit(row)

    def box(self, row: int, column: int) -> int:
        return self._box[row * self._side + column]

    def add(self, row: int, column: int) -> None:
        """The caller sees to it that there is room."""
        n = self.size
        cell = row * self._side + column
        box = self._box[cell]
        row += self._side
        column += 2 * self._side
        counted = self.board.left[cell] & ~(self._counted_in[box] | self._counted_in[row] | self._counted_in[column])
        self._counted_in[box] |= counted
        self._counted_in[row] |= counted
        self._counted_in[column] |= counted
        self._counted[n] = counted
        self.cell[n] = cell
        self.house[3 * n] = box
        self.house[3 * n + 1] = row
        self.house[3 * n + 2] = column
        self.fewest_covers += bitset.count(counted)
        self.size = n + 1

    def add_in_column(self, rows: Mask, column: int) -> None:
        while rows:
            self.add(bitset.lowest(rows), column)
            rows = bitset.rest(rows)

    def keep(self, size: int) -> None:
        """Take off all but so many."""
        for n in range(size, self.size):
            counted = self._counted[n]
            self._counted_in[self.house[3 * n]] ^= counted
            self._counted_in[self.house[3 * n + 1]] ^= counted
            self._counted_in[self.house[3 * n + 2]] ^= counted
            self.fewest_covers -= bitset.count(counted)
        self.size = size

    def may_be_locked(self) -> bool:
        return self.fewest_covers <= self.size

    def fills(self, rows: Mask) -> bool:
        """Whether each of these rows has several of the cells."""
        once: Mask = 0
        twice: Mask = 0
        for n in range(self.size):
            row = bitset.bit(self.cell[n] // self._side)
            twice |= once & row
            once |= row
        return twice == rows


class Covers:
    """The fewest covers for a stack of cells. A set of those cells is a mask of their places in the stack."""

    def __init__(self, grid: Grid, cells: CellStack) -> None:
        self._grid = grid
        self._cells = cells
        self._allowed = flags(grid.houses)
        #: The cells in each house, and those that have each digit.
        self._inside = masks(grid.houses)
        self._having = masks(grid.side)
        self._needs = ints(grid.side)
        #: The covers that were chosen, and for each cell those of them that could fill it.
        self._house = Ints(MOST_CELLS)
        self._digit = Ints(MOST_CELLS)
        self._fillers = masks(MOST_CELLS)
        #: While each cell is given a cover of its own: the cell of each cover, and the covers that were tried.
        self._filled = ints(MOST_CELLS)
        self._tried = 0

    def allow(self, house: int) -> None:
        self._allowed[house] = True

    def uses_all(self, houses: list[int]) -> bool:
        return set(houses) == set(self._house.listed())

    def locked_set(self) -> Finding | None:
        """If the cells are locked, remove something, and hold no smaller locked set."""
        cells = self._cells
        grid = self._grid
        self._survey()
        if not self._is_locked():
            return None
        self._house.size = self._digit.size = 0
        removed = []
        for digit in range(grid.side):
            removed += self._choose(digit)
        if not removed or not self._is_one_piece():
            return None
        because = [cells.cell[n] for n in range(cells.size)]
        because += [grid.group(self._house.at[n], self._digit.at[n]) for n in range(cells.size)]
        return Finding([], removed, because, ())

    def _survey(self) -> None:
        cells = self._cells
        for house in range(self._grid.houses):
            self._inside[house] = 0
        for digit in range(self._grid.side):
            self._having[digit] = 0
        for n in range(cells.size):
            for seat in range(3 * n, 3 * n + 3):
                self._inside[cells.house[seat]] |= bitset.bit(n)
            digits = cells.board.left[cells.cell[n]]
            while digits:
                self._having[bitset.lowest(digits)] |= bitset.bit(n)
                digits = bitset.rest(digits)

    def _is_locked(self) -> bool:
        """A second quick count, from the last cell back, sorts out most sets before the covers are sought."""
        spare = self._cells.size
        for digit in range(self._grid.side):
            self._needs[digit] = self._apart(self._having[digit])
            spare -= self._needs[digit]
        for digit in range(self._grid.side):
            while spare >= 0 and not self._fit(self._having[digit], self._needs[digit]):
                self._needs[digit] += 1
                spare -= 1
        return spare == 0

    def _apart(self, some: Mask) -> int:
        """The size of a choice among these cells of which no two share a house."""
        count = 0
        while some:
            n = bitset.highest(some)
            for seat in range(3 * n, 3 * n + 3):
                some &= ~self._inside[self._cells.house[seat]]
            count += 1
        return count

    def _fit(self, some: Mask, count: int) -> bool:
        """Whether so many houses can hold these cells."""
        if not some or not count:
            return not some
        n = bitset.lowest(some)
        for seat in range(3 * n, 3 * n + 3):
            house = self._cells.house[seat]
            if self._allowed[house] and self._fit(some & ~self._inside[house], count - 1):
                return True
        return False

    def _ways(self, some: Mask, count: int) -> list[list[int]]:
        """Each way that `_fit` could find, as a list of houses."""
        if not some:
            return [[]]
        ways = []
        n = bitset.lowest(some)
        for seat in range(3 * n, 3 * n + 3):
            house = self._cells.house[seat]
            if self._allowed[house] and self._fit(some & ~self._inside[house], count - 1):
                ways += [[house, *way] for way in self._ways(some & ~self._inside[house], count - 1)]
        return ways

    def _choose(self, digit: int) -> list[int]:
        """Take the covers of a digit that remove most, and return what they remove."""
        best: list[int] = []
        most: list[int] = []
        for way in self._ways(self._having[digit], self._needs[digit]):
            removed = self._removed(digit, way)
            if not best or len(removed) > len(most):
                best = way
                most = removed
        for house in best:
            self._house.append(house)
            self._digit.append(digit)
        return most

    def _removed(self, digit: int, houses: list[int]) -> list[int]:
        """The digit in the rest of these houses, and in a cell of the set that lies in two of them."""
        cells = self._cells
        grid = self._grid
        once: Mask = 0
        twice: Mask = 0
        house: int
        for house in houses:
            twice |= once & self._inside[house]
            once |= self._inside[house]
        removed = []
        for house in houses:
            places = cells.board.left[grid.group(house, digit)]
            kept = self._inside[house] & ~twice
            while kept:
                places &= ~grid.place(house, cells.cell[bitset.lowest(kept)])
                kept = bitset.rest(kept)
            if places:
                removed += cells.board.members(grid.group(house, digit), places)
        return list(dict.fromkeys(removed)) if removed else removed

    def _is_one_piece(self) -> bool:
        """Whether no part of the set is locked by itself.

        Give each cell a cover of its own. A locked part would be one whose covers are all given to its own cells.
        """
        size = self._cells.size
        for n in range(size):
            self._filled[n] = -1
            self._fillers[n] = 0
            for cover in range(size):
                held = self._inside[self._house.at[cover]] & self._having[self._digit.at[cover]]
                self._fillers[n] |= bitset.bit_if(bitset.has(held, n), cover)
        for n in range(size):
            self._tried = 0
            if not self._give_a_cover(n):
                return False
        n = 0
        while n < size and self._reach(n, 0) == bitset.below(size):
            n += 1
        return n == size

    def _give_a_cover(self, n: int) -> bool:
        """If need be, by giving other cells other covers."""
        while self._fillers[n] & ~self._tried:
            cover = bitset.lowest(self._fillers[n] & ~self._tried)
            self._tried |= bitset.bit(cover)
            if self._filled[cover] < 0 or self._give_a_cover(self._filled[cover]):
                self._filled[cover] = n
                return True
        return False

    def _reach(self, n: int, reached: Mask) -> Mask:
        """With the covers of a cell, those of the cells that they were given to, and so on."""
        while self._fillers[n] & ~reached:
            cover = bitset.lowest(self._fillers[n] & ~reached)
            reached = self._reach(self._filled[cover], reached | bitset.bit(cover))
        return reached
