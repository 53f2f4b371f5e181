"""Where the digits of some cells could be swapped: rectangles, loops and the whole grid."""

from __future__ import annotations

from operator import attrgetter

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.deadly import DeadlyPattern
from rizume.engine.kernel.grid import Grid, GridScan
from rizume.engine.kernel.wings import twins

NUMBERED, HIDDEN, AVOIDABLE = 0, 1, 2
BY_SIZE = attrgetter("size")


class Rectangles(GridScan):
    """One use of the rectangles that the `start` allows, and that have a corner without guards."""

    def __init__(self, grid: Grid, start: Board, use: int, extended: bool) -> None:
        self.grid = grid
        self._start = start
        self._use = use
        self._extended = extended

    def find(self, board: Board, most: int) -> list[Finding]:
        if "rectangles" not in board.views:
            board.views["rectangles"] = RectangleSearch(self.grid, board, self._start).rectangles()
        rectangles: list[tuple[list[int], Mask]] = board.views["rectangles"]
        if not rectangles:
            return []
        deadly: DeadlyPattern = DeadlyPattern(self.grid, board)
        for cells, pair in rectangles:
            deadly.cover(cells, pair)
            if not deadly.guarded.size or deadly.filled != (self._use == AVOIDABLE):
                continue
            if self._use == AVOIDABLE:
                deadly.one_cell()
                deadly.one_digit()
            elif self._use == HIDDEN:
                deadly.hidden_corner()
            elif self._extended or deadly.whole:
                deadly.numbered_types(self._extended)
                if self._extended:
                    deadly.opposite_corners()
        return sorted(deadly.found, key=BY_SIZE)


class RectangleSearch:
    """The search for rectangles. Each table has a mask of columns for each digit and row."""

    def __init__(self, grid: Grid, board: Board, start: Board) -> None:
        self._grid = grid
        self._board = board
        self._live = masks(grid.area)
        self._allowed = masks(grid.area)
        #: By row alone: the cells that have one live digit, those that have two, and those that two digits may fill.
        self._settled = masks(grid.side)
        self._pairs = masks(grid.side)
        self._usable = masks(grid.side)
        self._bare = masks(grid.side)
        self._fill(start)

    def _fill(self, start: Board) -> None:
        grid = self._grid
        board = self._board
        for row in range(grid.side):
            for n in range(grid.side):
                group = grid.group(grid.first_row + row, n)
                self._live[n * grid.side + row] = board.left[group] | board.met[group]
                self._allowed[n * grid.side + row] = start.left[group]
                count = bitset.count(board.left[row * grid.side + n])
                if count < 2:
                    self._settled[row] |= bitset.bit(n)
                elif count == 2:
                    self._pairs[row] |= bitset.bit(n)

    def rectangles(self) -> list[tuple[list[int], Mask]]:
        side = self._grid.side
        found: list[tuple[list[int], Mask]] = []
        for a in range(side):
            for b in range(a + 1, side):
                rows: Mask = 0
                for row in range(side):
                    one, other = self._live[a * side + row], self._live[b * side + row]
                    usable = self._allowed[a * side + row] & self._allowed[b * side + row] & (one | other)
                    self._usable[row] = usable
                    self._bare[row] = usable & ((one & other & self._pairs[row]) | self._settled[row])
                    if bitset.several(usable):
                        rows |= bitset.bit(row)
                while rows:
                    upper = bitset.lowest(rows)
                    rows = lowers = bitset.rest(rows)
                    while lowers:
                        self._between(upper, bitset.lowest(lowers), bitset.bit(a) | bitset.bit(b), found)
                        lowers = bitset.rest(lowers)
        return found

    def _between(self, upper: int, lower: int, pair: Mask, found: list[tuple[list[int], Mask]]) -> None:
        side = self._grid.side
        columns = self._usable[upper] & self._usable[lower]
        bare = self._bare[upper] | self._bare[lower]
        settled = self._settled[upper] & self._settled[lower]
        while columns & bare:
            left = bitset.lowest(columns)
            columns = rights = bitset.rest(columns)
            while rights:
                right = bitset.lowest(rights)
                rights = bitset.rest(rights)
                both = bitset.bit(left) | bitset.bit(right)
                if both & bare and both & ~settled and self._in_pairs(upper * side, lower * side, left, right):
                    corners = [upper * side + left, upper * side + right, lower * side + left, lower * side + right]
                    found.append((corners, pair))

    def _in_pairs(self, upper: int, lower: int, left: int, right: int) -> bool:
        """Whether every house has two corners or none."""
        grid = self._grid
        for corner in range(4):
            cell = (upper if corner < 2 else lower) + (right if corner & 1 else left)
            for n in range(grid.first_house[cell], grid.first_house[cell + 1]):
                house = grid.house.at[n]
                places = grid.place(house, upper + left) | grid.place(house, upper + right)
                places |= grid.place(house, lower + left) | grid.place(house, lower + right)
                if bitset.count(places) != 2:
                    return False
        return True


class Loops(GridScan):
    """Swaps of two digits in `fewest` to `most_cells` cells, and at least six."""

    def __init__(self, grid: Grid, fewest: int, most_cells: int, extended: bool) -> None:
        self.grid = grid
        self._fewest = fewest
        self._most_cells = most_cells
        self._extended = extended

    def find(self, board: Board, most: int) -> list[Finding]:
        if "loops" not in board.views:
            board.views["loops"] = LoopSearch(self.grid, board).loops()
        loops: list[tuple[list[int], Mask]] = board.views["loops"]
        if not loops:
            return []
        deadly: DeadlyPattern = DeadlyPattern(self.grid, board)
        for cells, pair in loops:
            if self._fewest <= len(cells) <= self._most_cells:
                deadly.cover(cells, pair)
                deadly.numbered_types(self._extended)
        return sorted(deadly.found, key=BY_SIZE)


class LoopSearch:
    """Adds cells until each house that is touched has one of either *side*.

    At most two cells have guards, unless all guards are one digit.
    """

    def __init__(self, grid: Grid, board: Board) -> None:
        self._grid = grid
        self._board = board
        self._pair: Mask = 0
        self._chosen = Ints(grid.area)
        #: For each cell: its side, 1 or -1, if it is chosen; and how many things keep it from being so.
        self._side = ints(grid.area)
        self._barred = ints(grid.area)
        self._found: list[tuple[list[int], Mask]] = []

    def loops(self) -> list[tuple[list[int], Mask]]:
        for bare in twins(self._grid, self._board):
            first: int = bare[0]
            self._start_from(self._board.left[first], bare)
        return self._found

    def _start_from(self, pair: Mask, bare: list[int]) -> None:
        self._pair = pair
        free = 0
        for cell in range(self._grid.area):
            self._barred[cell] = self._board.left[cell] & pair != pair
            if not self._barred[cell]:
                free += 1
        while len(bare) > 1 and free >= 6:
            start: int = bare.pop()
            self._barred[start] = 1
            free -= 1
            self._choose(start, 1, 0, 0)

    def _choose(self, cell: int, side: int, guarded: int, guards: Mask) -> None:
        if self._grid.side > 9:
            tick()
        self._chosen.append(cell)
        self._side[cell] = side
        house = self._loneliest()
        if house >= 0:
            self._fill(house, guarded, guards)
        elif self._chosen.size >= 6:
            self._found.append((sorted(self._chosen.listed()), self._pair))
        self._side[cell] = 0
        self._chosen.size -= 1

    def _loneliest(self) -> int:
        """Of the houses with just one chosen cell, that with the fewest free ones; or -1."""
        grid = self._grid
        best = -1
        best_cell = 0
        fewest = grid.area
        for m in range(self._chosen.size):
            cell = self._chosen.at[m]
            for n in range(grid.first_house[cell], grid.first_house[cell + 1]):
                house = grid.house.at[n]
                chosen = free = 0
                for place in range(grid.side):
                    other = grid.cell(house, place)
                    if self._side[other]:
                        chosen += 1
                    elif not self._barred[other]:
                        free += 1
                if chosen == 1 and (free < fewest or (free == fewest and cell < best_cell)):
                    best = house
                    best_cell = cell
                    fewest = free
        return best

    def _fill(self, house: int, guarded: int, guards: Mask) -> None:
        grid = self._grid
        side = 0
        for place in range(grid.side):
            side -= self._side[grid.cell(house, place)]
            self._barred[grid.cell(house, place)] += 1
        for place in range(grid.side):
            cell = grid.cell(house, place)
            if self._barred[cell] > 1 or self._sees_side(cell, side):
                continue
            extra = self._board.left[cell] & ~self._pair
            now_guarded = guarded + 1 if extra else guarded
            if now_guarded <= 2 or not bitset.several(guards | extra):
                self._choose(cell, side, now_guarded, guards | extra)
        for place in range(grid.side):
            self._barred[grid.cell(house, place)] -= 1

    def _sees_side(self, cell: int, side: int) -> bool:
        for n in range(self._chosen.size):
            other = self._chosen.at[n]
            if self._side[other] == side and self._grid.sees(cell, other):
                return True
        return False


class Bug(GridScan):
    """The whole grid as a swap, but for a few guards."""

    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        for cell in range(grid.area):
            if board.left[cell] and bitset.count(board.left[cell] ^ self._guards(board, cell)) != 2:
                return []
        rest: Board = board.copy()
        for cell in range(grid.area):
            rest.take(Finding([], board.members(cell, self._guards(board, cell)), [], ()))
        for group in range(board.wiring.groups):
            if rest.left[group] and bitset.count(rest.left[group]) != 2:
                return []
        deadly: DeadlyPattern = DeadlyPattern(grid, board)
        deadly.cover_all(rest)
        deadly.one_cell()
        plain = len(deadly.found)
        deadly.one_digit()
        deadly.locked_digit()
        deadly.naked_sets()
        finding: Finding
        for finding in deadly.found[plain:]:
            finding.size += 1
        return sorted(deadly.found, key=BY_SIZE)

    def _guards(self, board: Board, cell: int) -> Mask:
        """Its digits for which it is the only suspect in some house."""
        grid = self.grid
        guards: Mask = 0
        digits = board.left[cell] if bitset.count(board.left[cell]) > 2 else 0
        while digits:
            digit = bitset.lowest(digits)
            digits = bitset.rest(digits)
            for n in range(grid.first_house[cell], grid.first_house[cell + 1]):
                if bitset.single(self._suspects(board, grid.house.at[n], digit)):
                    guards |= bitset.bit(digit)
        return guards

    def _suspects(self, board: Board, house: int, digit: int) -> Mask:
        """Where a digit has more than two places: those whose cells have more than two digits."""
        places = board.left[self.grid.group(house, digit)]
        suspects: Mask = 0
        if bitset.count(places) <= 2:
            return 0
        while places:
            place = bitset.lowest(places)
            places = bitset.rest(places)
            if bitset.count(board.left[self.grid.cell(house, place)]) > 2:
                suspects |= bitset.bit(place)
        return suspects
