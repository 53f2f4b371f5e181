"""Full grids, and clues that come and go while one solution is left. Clues and solutions are masks of candidates."""

from collections.abc import Iterable
from functools import cache
from random import Random

from rizume.engine.bits import Totals, bits, mask_of
from rizume.engine.clock import tick
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.search import Search, place_singles
from rizume.engine.kinds.placement import ANY_COUNT, Placement
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.boards import board_of, wiring_of
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

MOST_GUESSES = 300  # in one search: a clue whose removal takes more to clear is kept


class Digger:
    """It searches in the kernel: the oracle would cost more to set up than these searches take."""

    def __init__(self, grid: Layout, rng: Random, symmetry: str = "none") -> None:
        self.layout, self.rng = grid, rng
        self.blank = board_of(Sudoku(grid, 0).blank)
        self.search = Search(wiring_of(grid.groups))
        self._orbit_at = _orbit_at(grid, symmetry)
        #: The candidates of cells that come and go together.
        self.orbits = list(dict.fromkeys(self._orbit_at))

    def board(self, clues: list[int]) -> Board:
        board = self.blank.copy()
        board.take(Finding(clues, [], [], ()))
        return board

    def full_grid(self) -> int:
        size = self.layout.area * self.layout.side
        while True:
            tick()
            self.search.prefer(self.rng.sample(range(size), size))
            if found := self.search.solutions(self.blank, 1, MOST_GUESSES):
                return int.from_bytes(found[0], "little")

    def dig(self, clues: int, hidden_singles: bool = False, counts: range = ANY_COUNT) -> int:
        """Drop clues in random order for as long as one solution is left; or one that hidden singles reach."""
        kept = bits(clues)
        for orbit in self.rng.sample(self.orbits, len(self.orbits)):
            dropped = bits(clues & orbit)
            if not dropped or not self.can_come_to(counts, clues & ~orbit):
                continue
            tick()
            others = [clue for clue in kept if clue not in dropped]
            board = self.board(others)
            if self._falls_to_hidden_singles(board) if hidden_singles else self._implies(board, dropped):
                clues, kept = clues & ~orbit, others
        return clues

    def can_come_to(self, counts: range, clues: int) -> bool:
        """Whether dropping some more orbits could leave one of these counts."""
        if counts == ANY_COUNT:
            return True
        totals = Totals((0, (clues & orbit).bit_count()) for orbit in self.orbits)
        return totals.any_within(counts[0], counts[-1])

    def with_one_more(self, clues: int, among: int = -1) -> int | None:
        """In a cell that has one of some candidates. None if the search for the solution gives up."""
        found = self.solutions(clues, 1)
        if not found:
            return None
        cells = self.layout.cells(among & found[0] & ~clues)
        return self._with_clue_in(cells, clues, found[0]) if cells else None

    def with_one_replaced(self, clues: int) -> int | None:
        """One goes, and others come where two solutions differ until one is left, which may be a new one."""
        clues &= ~self.orbit_of(self.rng.choice(bits(clues)))
        while found := self.solutions(clues, 2):
            if len(found) == 1:
                return clues
            clues = self._with_clue_in(self.layout.cells(found[0] ^ found[1]), clues, self.rng.choice(found))
        return None

    def _with_clue_in(self, cells: int, clues: int, solution: int) -> int:
        return clues | solution & self.orbit_of(self.rng.choice(bits(cells)))

    def orbit_of(self, candidate: int) -> int:
        return self._orbit_at[candidate % self.layout.area]

    def solutions(self, clues: int, most: int) -> list[int]:
        """Empty also if the search gives up."""
        found = self.search.solutions(self.board(bits(clues)), most, MOST_GUESSES) or []
        return [int.from_bytes(solution, "little") for solution in found]

    def _falls_to_hidden_singles(self, board: Board) -> bool:
        place_singles(board, self.layout.area)
        return not board.open_count

    def _implies(self, board: Board, candidates: list[int]) -> bool:
        """Whether it can show that every solution has them."""
        for candidate in candidates:
            without = board.copy()
            without.take(Finding([], [candidate], [], ()))
            if self.search.solutions(without, 1, MOST_GUESSES) != []:
                return False
        return True


@cache
def _orbit_at(grid: Layout, symmetry: str) -> list[int]:
    placement = Placement(range(grid.side), range(grid.side), symmetry)
    return [candidates_in(grid, placement.orbit(spot)) for spot in placement.spots]


def candidates_in(grid: Layout, spots: Iterable[Spot]) -> int:
    return grid.in_cells(mask_of(row * grid.side + column for row, column in spots))
