"""Sudoku: dig clues out of a full grid, then change a near miss until it is as asked."""

from random import Random

from rizume.engine.bits import bits
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.search import Search, place_singles
from rizume.engine.kinds.kind import Option
from rizume.engine.model.boards import board_of, wiring_of
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.order import SYMMETRY, Generator, Order, Try
from rizume.puzzles.sudoku.layout import Layout, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku

SIDES = (4, 6, 8, 9, 10, 12, 14, 15, 16)
CHANGES = 25  # of one grid that bring it no nearer, before another is drawn
MOST_GUESSES = 300  # in one search: a clue whose removal takes more to clear is kept
HIDDEN_SINGLES = 1.5
VARIANT = Option("variant", "sudoku: given digits (default), or cages with sums", ("classic", "killer"))


class Digger:
    """It searches in the kernel: the oracle would cost more to set up than these searches take."""

    def __init__(self, grid: Layout, rng: Random, symmetric: bool) -> None:
        self.layout, self.rng = grid, rng
        self.blank = board_of(Sudoku(grid, 0).blank)
        self.search = Search(wiring_of(grid.groups))
        partners = [1 << cell | 1 << (grid.area - 1 - cell if symmetric else cell) for cell in range(grid.area)]
        #: The candidates of cells that come and go together.
        self.orbits = [grid.in_cells(cells) for cells in dict.fromkeys(partners)]

    def full_grid(self) -> int:
        size = self.layout.area * self.layout.side
        while True:
            tick()
            self.search.prefer(self.rng.sample(range(size), size))
            if found := self.search.solutions(self.blank, 1, MOST_GUESSES):
                return int.from_bytes(found[0], "little")

    def dig(self, clues: int, hidden_singles: bool = False) -> int:
        """Drop clues in random order for as long as one solution is left; or one that hidden singles reach."""
        kept = bits(clues)
        for orbit in self.rng.sample(self.orbits, len(self.orbits)):
            if not (dropped := bits(clues & orbit)):
                continue
            tick()
            others = [clue for clue in kept if clue not in dropped]
            board = self.blank.copy()
            board.take(Finding(others, [], [], ()))
            if self._falls_to_hidden_singles(board) if hidden_singles else self._implies(board, dropped):
                clues, kept = clues & ~orbit, others
        return clues

    def add(self, clues: int, solution: int, count: int, among: int = -1) -> int:
        orbits = [orbit for orbit in self.orbits if orbit & among and not orbit & clues]
        return clues | solution & sum(self.rng.sample(orbits, min(count, len(orbits))))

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


def _layout(size: tuple[int, int] | None) -> Layout:
    columns, rows = size or (9, 9)
    if columns != rows or rows not in SIDES:
        sides = ", ".join(map(str, SIDES))
        raise InputError(
            tr("there is no sudoku of {columns}×{rows}", columns=columns, rows=rows),
            tr("Choose a side of {sides}", sides=sides),
            "--size",
        )
    return layout(usual_boxes(rows), False)


def make(order: Order, rng: Random) -> Trace:
    grid = _layout(order.size)
    if order.options.get("variant") == "killer":
        from rizume.generators import killer

        return killer.make(order, rng, grid, Digger(grid, rng, symmetric=False).full_grid)
    return _classic(order, rng, grid)


def _classic(order: Order, rng: Random, grid: Layout) -> Trace:
    if order.needs and order.needs not in order.pipeline.suited(Sudoku(grid, 0)).techniques:
        cause = tr("no classic sudoku needs {technique}", technique=order.needs)
        raise InputError(cause, tr("For a technique of cages, add --variant killer"), "--needs")
    digger, easy = Digger(grid, rng, order.options.get("symmetry") != "none"), order.range[1] <= HIDDEN_SINGLES

    def attempt(clues: int) -> tuple[Try, int]:
        """One that is too hard gets clues back, where the reasoning stopped, until it is not."""
        while (tried := order.judge(Sudoku(grid, clues))).too_hard:
            clues = digger.add(clues, solution, 1, tried.trace.end.open or -1)
        return tried, clues

    while True:
        solution = digger.full_grid()
        (best, clues), stale = attempt(digger.dig(solution, easy)), 0
        while best.miss and stale < CHANGES:
            tried, changed = attempt(digger.dig(digger.add(clues, solution, 3), easy))
            stale = 0 if tried.miss < best.miss else stale + 1
            if tried.miss <= best.miss:
                best, clues = tried, changed
            if best.trace.grade and best.trace.grade.rating <= HIDDEN_SINGLES:
                break  # not near enough to be worth the changes
        if not best.miss:
            return best.trace


GENERATOR = Generator(make, [SYMMETRY, VARIANT])
