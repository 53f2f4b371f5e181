"""Aligned exclusion: the ways to fill two or three cells, less those that empty a small cell in sight of them all."""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, Sets, ints, masks
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.grid import Grid, GridScan


class Aligned(GridScan):
    """Of two cells or three. Details: those cells, and the small ones that they would empty."""

    def __init__(self, grid: Grid, size: int, most_cells: int) -> None:
        self.grid = grid
        self._size = size
        self._most_cells = most_cells

    def find(self, board: Board, most: int) -> list[Finding]:
        exclusion: Exclusion = Exclusion(self.grid, board, self._size, self._most_cells)
        if self._size == 2:
            PairSearch(self.grid, board, exclusion).search(most)
        else:
            TripleSearch(self.grid, board, exclusion).search(most)
        return exclusion.found


class Exclusion:
    """Lists the ways to fill the `cells`, and strikes out those that leave one of the `excluders` no digit."""

    def __init__(self, grid: Grid, board: Board, size: int, most_cells: int) -> None:
        self._grid = grid
        self._board = board
        self._size = size
        self._most_cells = most_cells
        self.cells = ints(size)
        self.excluders = Ints(grid.area)
        self._chosen = ints(size)
        #: For each of the cells: the digits that some way leaves it, and by digit the excluders that struck one out.
        self._possible = masks(size)
        self._blamed = masks(size * grid.side)
        self._has_blamed = False
        self.found: list[Finding] = []

    def is_small(self, cell: int) -> bool:
        return 2 <= bitset.count(self._board.left[cell]) <= self._size

    def examine(self) -> None:
        for n in range(self._size):
            self._possible[n] = 0
        if self._has_blamed:
            for n in range(self._size * self._grid.side):
                self._blamed[n] = 0
        self._has_blamed = False
        self._fill(0, 0)
        for n in range(self._size):
            gone = self._board.left[self.cells[n]] ^ self._possible[n]
            if gone:
                self._report(n, gone)

    def _fill(self, filled: int, used: Mask) -> None:
        """A way whose digits are all known to be possible would tell nothing, and is passed over."""
        cell = self.cells[filled]
        digits = self._board.left[cell]
        all_possible = True
        for n in range(filled):
            if self._grid.sees(cell, self.cells[n]):
                digits &= ~bitset.bit(self._chosen[n])
            if not bitset.has(self._possible[n], self._chosen[n]):
                all_possible = False
        while digits:
            digit = self._chosen[filled] = bitset.lowest(digits)
            digits = bitset.rest(digits)
            if filled + 1 < self._size:
                self._fill(filled + 1, used | bitset.bit(digit))
            elif not (all_possible and bitset.has(self._possible[filled], digit)):
                all_possible = self._judge(used | bitset.bit(digit)) or all_possible

    def _judge(self, used: Mask) -> bool:
        """Whether the chosen way is possible."""
        for excluder in range(self.excluders.size):
            if not self._board.left[self.excluders.at[excluder]] & ~used:
                for n in range(self._size):
                    self._blamed[n * self._grid.side + self._chosen[n]] |= bitset.bit(min(excluder, 63))
                self._has_blamed = True
                return False
        for n in range(self._size):
            self._possible[n] |= bitset.bit(self._chosen[n])
        return True

    def _report(self, loser: int, gone: Mask) -> None:
        blamed: Mask = 0
        for digit in range(self._grid.side):
            if bitset.has(gone, digit):
                blamed |= self._blamed[loser * self._grid.side + digit]
        if not blamed or bitset.has(blamed, 63) or bitset.count(blamed) + self._size - 1 > self._most_cells:
            return  # the last bit stands for every excluder beyond it
        cells = [self.cells[n] for n in range(self._size)]
        emptied = [self.excluders.at[n] for n in range(min(self.excluders.size, 63)) if bitset.has(blamed, n)]
        because = sorted(emptied + cells[:loser] + cells[loser + 1 :])
        self.found.append(Finding([], self._board.members(self.cells[loser], gone), because, (cells, emptied)))


class PairSearch:
    """Looks from one candidate: with the cells of two digits that it forces, does it empty another cell?"""

    def __init__(self, grid: Grid, board: Board, exclusion: Exclusion) -> None:
        self._grid = grid
        self._board = board
        self._exclusion = exclusion
        self._tried = Sets(grid.area, grid.area)
        #: For each cell, the digits still to look from.
        self._untried = masks(grid.area)
        #: For each digit, the cells that would lose it.
        self._losing = Sets(grid.side, grid.area)
        self._small = Sets(1, grid.area)
        #: The empty cells that see two small ones. No other is part of a pair.
        self._watched = Ints(grid.area)
        self._scratch = Sets(1, grid.area)

    def _survey(self) -> None:
        grid = self._grid
        board = self._board
        for cell in range(grid.area):
            if self._exclusion.is_small(cell):
                self._small.add(0, cell)
        for cell in range(grid.area):
            digits = board.left[cell]
            self._scratch.copy_shared(0, grid.peer_sets, cell, self._small, 0)
            if digits and self._scratch.count(0) > 1:
                self._watched.append(cell)
                self._untried[cell] = digits

    def search(self, most: int) -> None:
        grid = self._grid
        board = self._board
        self._survey()
        for small in range(grid.area):
            digits = board.left[small] if self._exclusion.is_small(small) else 0
            while digits and len(self._exclusion.found) < most:
                digit = bitset.lowest(digits)
                digits = bitset.rest(digits)
                for n in range(grid.first_peer[small], grid.first_peer[small + 1]):
                    cell = grid.peer.at[n]
                    if bitset.has(self._untried[cell], digit):
                        self._untried[cell] ^= bitset.bit(digit)
                        self._look_from(cell, digit)

    def _look_from(self, cell: int, digit: int) -> None:
        grid = self._grid
        board = self._board
        lost = bitset.bit(digit)
        self._losing.copy(digit, grid.peer_sets, cell)
        self._scratch.copy_shared(0, grid.peer_sets, cell, self._small, 0)
        small = self._scratch.first(0)
        while small >= 0:
            if bitset.has(board.left[small], digit):
                forced = bitset.lowest(board.left[small] ^ bitset.bit(digit))
                if not bitset.has(lost, forced):
                    self._losing.clear(forced)
                    lost |= bitset.bit(forced)
                self._losing.unite(forced, grid.peer_sets, small)
            small = self._scratch.after(0, small)
        for n in range(self._watched.size):
            other = self._watched.at[n]
            if not board.left[other] & ~lost and other != cell and self._loses_all(other):
                self._try(min(cell, other), max(cell, other))

    def _loses_all(self, cell: int) -> bool:
        digits = self._board.left[cell]
        while digits and self._losing.has(bitset.lowest(digits), cell):
            digits = bitset.rest(digits)
        return not digits

    def _try(self, one: int, other: int) -> None:
        grid = self._grid
        exclusion = self._exclusion
        if self._tried.has(one, other):
            return
        self._tried.add(one, other)
        exclusion.excluders.size = 0
        for n in range(grid.first_peer[one], grid.first_peer[one + 1]):
            if grid.sees(other, grid.peer.at[n]) and exclusion.is_small(grid.peer.at[n]):
                exclusion.excluders.append(grid.peer.at[n])
        if exclusion.excluders.size > 1:
            exclusion.cells[0] = one
            exclusion.cells[1] = other
            exclusion.examine()


class TripleSearch:
    """Tries each three cells that have two small ones in sight of them all."""

    def __init__(self, grid: Grid, board: Board, exclusion: Exclusion) -> None:
        self._grid = grid
        self._board = board
        self._exclusion = exclusion
        #: All the small cells, and those that the first cell sees.
        self._small = Sets(2, grid.area)
        self._empty = Sets(1, grid.area)
        #: The small cells that the first two see.
        self._shared = Sets(1, grid.area)
        self._seen_once = Sets(1, grid.area)
        self._thirds = Sets(1, grid.area)
        self._scratch = Sets(1, grid.area)

    def search(self, most: int) -> None:
        grid = self._grid
        board = self._board
        for cell in range(grid.area):
            if self._exclusion.is_small(cell):
                self._small.add(0, cell)
            if board.left[cell]:
                self._empty.add(0, cell)
        for one in range(grid.area):
            if not board.left[one]:
                continue
            if grid.side > 9:
                tick()
            self._small.copy_shared(1, self._small, 0, grid.peer_sets, one)
            for other in range(one + 1, grid.area):
                if board.left[other] and self._find_thirds(other):
                    third = self._thirds.after(0, other)
                    while third >= 0:
                        self._try(one, other, third)
                        third = self._thirds.after(0, third)
                    if len(self._exclusion.found) >= most:
                        return

    def _find_thirds(self, other: int) -> bool:
        """The cells that are empty and see two of the small cells which the first two share."""
        peers = self._grid.peer_sets
        if not self._shared.copy_shared(0, self._small, 1, peers, other) or self._shared.count(0) < 2:
            return False
        self._seen_once.clear(0)
        self._thirds.clear(0)
        small = self._shared.first(0)
        while small >= 0:
            self._scratch.copy_shared(0, peers, small, self._seen_once, 0)
            self._thirds.unite(0, self._scratch, 0)
            self._seen_once.unite(0, peers, small)
            small = self._shared.after(0, small)
        return self._thirds.copy_shared(0, self._thirds, 0, self._empty, 0)

    def _try(self, one: int, other: int, third: int) -> None:
        grid = self._grid
        board = self._board
        exclusion = self._exclusion
        close, near_one, near_other = grid.sees(one, other), grid.sees(third, one), grid.sees(third, other)
        if not (
            ((close or near_one) and exclusion.is_small(one))
            or ((close or near_other) and exclusion.is_small(other))
            or ((near_one or near_other) and exclusion.is_small(third))
        ):
            return
        self._scratch.copy_shared(0, self._shared, 0, grid.peer_sets, third)
        if close and near_one and near_other and self._is_a_plain_subset(one, other, third):
            return
        exclusion.excluders.size = 0
        used: Mask = 0
        small = self._scratch.first(0)
        while small >= 0:
            exclusion.excluders.append(small)
            used |= board.left[small]
            small = self._scratch.after(0, small)
        # A cell with a digit that nothing else here wants can always step aside, and two must be unable to.
        first, second, last = board.left[one], board.left[other], board.left[third]
        free_first = first & ~(used | (second if close else 0) | (last if near_one else 0))
        free_second = second & ~(used | (first if close else 0) | (last if near_other else 0))
        free_last = last & ~(used | (first if near_one else 0) | (second if near_other else 0))
        if not ((free_first and free_second) or (free_first | free_second and free_last)):
            exclusion.cells[0] = one
            exclusion.cells[1] = other
            exclusion.cells[2] = third
            exclusion.examine()

    def _is_a_plain_subset(self, one: int, other: int, third: int) -> bool:
        """Whether one house holds the three cells and all their excluders."""
        grid = self._grid
        for n in range(grid.first_house[one], grid.first_house[one + 1]):
            house = grid.house.at[n]
            if (
                grid.place(house, other)
                and grid.place(house, third)
                and self._scratch.within(0, grid.house_sets, house)
            ):
                return True
        return False
