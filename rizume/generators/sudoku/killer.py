"""Killer sudoku: cut a full grid into cages, then cut them again here and there until the puzzle is as asked."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from rizume.engine.bits import bits, contains, just, lowest, mask_of, union
from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import ANY_COUNT, Placement
from rizume.engine.solving import oracle
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.digging import dug
from rizume.generators.order import Order, Try
from rizume.generators.sudoku.digger import Digger, candidates_in
from rizume.puzzles.common.cages import Cages, Cutter, lone_cells
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.puzzle import killer

SIDES = (4, 6, 8, 9)
#: How often a cage is meant to have 2, 3, 4, 5 and 6 cells.
SMALL, USUAL, MIXED = (90, 10), (60, 28, 9, 3), (50, 28, 14, 6, 2)
LARGEST_CAGE = 7
CHANGES = 20  # of one grid that bring it no nearer, before another is drawn
REPAIRS = 8  # of one change
FAILED_CUT = 0.2  # of a try
#: A killer with no given digit begins with this.
OPENER = "cage-combination"
FOR_OTHER_CLUES = (
    *("odd-even", "thermometer", "kropki-dot", "xv", "palindrome", "no-dot", "arrow", "quadruple", "between-line"),
    *("whisper", "renban", "little-killer", "sandwich", "law-of-leftovers"),
)
MIDDLING = 2.6  # from this rating on, larger cages are the better start
TOUGH = 4.0  # and from this one on, sums that tell little
ROOM = 1.0  # in the ratings asked for, below the first what-if, for those to be left out


def make(order: Order, rng: Random, grid: Layout) -> Trace:
    """The symmetry and the count are those of the cages, and a pattern is one of given digits."""
    _vet(order, grid)
    placement = Placement.of(grid.side, grid.side, order.options, usual="turn" if order.counts == ANY_COUNT else "none")
    order, digger = _short_of_what_ifs(order), Digger(grid, rng)
    while True:
        if trace := KillerSetter(order, placement, rng, grid, digger.full_grid()).make():
            return trace


def _short_of_what_ifs(order: Order) -> Order:
    """Where that leaves room enough: a killer that needs them takes seconds to grade."""
    low, high = order.ratings
    first = min((row.rating for row in order.pipeline.rows if row.technique.supposes), default=math.inf)
    if order.needs or not low + ROOM <= first <= high or first == math.inf:
        return order
    return replace(order, rating=(low, round(first - 0.1, 1)))


def _vet(order: Order, grid: Layout) -> None:
    if grid.side not in SIDES:
        cause = tr("killers are made up to a side of {most}", most=SIDES[-1])
        raise InputError(cause, tr("Choose a side of {sides}", sides=", ".join(map(str, SIDES))), "--size")
    if order.needs in FOR_OTHER_CLUES:
        raise InputError(tr("no killer needs {technique}", technique=order.needs), tr("Drop one"), "--needs")


@cache
def _digits_ruled_out(side: int, size: int, total: int) -> int:
    sets = (digits for digits in combinations(range(1, side + 1), size) if sum(digits) == total)
    return side - len(set[int]().union(*sets))


def _with_two_digits_swapped(grid: Layout, digits: Sequence[int]) -> Iterator[list[int]]:
    """In each smallest set of cells where that leaves a full grid."""
    for one, other in combinations(range(1, grid.side + 1), 2):
        left = mask_of(cell for cell, digit in enumerate(digits) if digit in (one, other))
        while left:
            swapped = just(lowest(left))
            while more := union(grid.peers[cell] for cell in bits(swapped)) & left & ~swapped:
                swapped |= more
            left ^= swapped
            yield [one + other - digit if contains(swapped, cell) else digit for cell, digit in enumerate(digits)]


class KillerSetter:
    """Of killers that have one solution in common."""

    def __init__(self, order: Order, placement: Placement, rng: Random, grid: Layout, solution: int) -> None:
        self.order, self.rng, self.grid, self.solution = order, rng, grid, solution
        self.digits = Sudoku(grid, 0).digits(solution)
        self.drawn_givens = solution & candidates_in(grid, placement.pattern or ())
        self.needs_givens = not self.drawn_givens and OPENER not in order.pipeline.up_to(order.ratings[1]).techniques
        if self.needs_givens:
            placement = replace(placement, counts=ANY_COUNT)  # they are clues too
        largest = min(LARGEST_CAGE, max(4, grid.side - 1))
        self.cutter = Cutter(placement, rng, largest, self._has_no_digit_twice)
        self.sizes = USUAL if order.ratings[1] >= MIDDLING else SMALL
        #: Other full grids, which the cages must rule out.
        self.rivals = list(filter(self._has_drawn_givens, _with_two_digits_swapped(grid, self.digits)))

    def _has_drawn_givens(self, digits: Sequence[int]) -> bool:
        return all(digits[cell] == self.digits[cell] for cell in bits(self.grid.cells(self.drawn_givens)))

    def _has_no_digit_twice(self, cage: int) -> bool:
        return len({self.digits[cell] for cell in bits(cage)}) == cage.bit_count()

    def make(self) -> Trace | None:
        cages = self.cutter.cut(self.sizes)
        if lone_cells(cages) or self.cutter.off_count(cages):
            self.order.spend(FAILED_CUT)
            return None
        if self.order.ratings[0] >= TOUGH:
            cages = self._vaguer(cages, 3 * self.grid.side)
        best = self._with_givens(cages) if self.needs_givens else self._by_cages(cages)
        return best.trace if best and not best.miss else None

    def _by_cages(self, cages: Cages) -> Try | None:
        best, cages = self._repaired(cages, CHANGES)
        stale = 0
        while best and best.miss and stale < CHANGES:
            tried, changed = self._repaired(self._next_to(cages, best), REPAIRS)
            stale = 0 if tried and tried.miss < best.miss else stale + 1
            if tried and tried.miss <= best.miss:
                best, cages = tried, changed
        return best

    def _next_to(self, cages: Cages, tried: Try) -> Cages:
        if tried.too_hard:
            return self._eased(cages, tried)
        return self._vaguer(self._changed(cages), self.grid.side)

    def _eased(self, cages: Cages, tried: Try) -> Cages:
        undecided = bits(self.grid.cells(tried.trace.end.open or self.solution))
        return self.cutter.cut_again(cages, self.rng.choice(undecided), SMALL)

    def _changed(self, cages: Cages) -> Cages:
        return self.cutter.cut_again(cages, self.rng.randrange(self.grid.area), MIXED)

    def _vaguer(self, cages: Cages, times: int) -> Cages:
        """It keeps each change after which the cages tell less, and rule out all known rivals."""
        for _ in range(times):
            changed = self._changed(cages)
            if self._told(changed) < self._told(cages):
                changed = self._without_known_rivals(changed)
                cages = min(cages, changed, key=self._told)
        return cages

    def _told(self, cages: Cages) -> int:
        """How many candidates their sums rule out at a glance."""
        side = self.grid.side
        sums = [(cage.bit_count(), sum(self.digits[cell] for cell in bits(cage))) for cage in cages]
        return sum(size * _digits_ruled_out(side, size, total) for size, total in sums)

    def _repaired(self, cages: Cages, times: int) -> tuple[Try | None, Cages]:
        """Cages are cut again where a second solution differs, or where the reasoning stopped."""
        for _ in range(times):
            cages = self._without_known_rivals(cages)
            puzzle = self._puzzle(cages)
            solutions = oracle.solutions(puzzle, oracle.backend(self.order.solver.oracle))
            if rival := next((other for other in solutions if other != self.solution), None):
                self.order.spend()
                self.rivals.append(puzzle.digits(rival))
                continue
            tried = self.order.judge(puzzle)
            if not tried.too_hard or self.order.needs:  # a technique may be lost in easing it blindly
                return tried, cages
            cages = self._eased(cages, tried)
        return None, cages

    def _without_known_rivals(self, cages: Cages) -> Cages:
        """That costs far less than a count."""
        for _ in range(self.grid.area):
            cells = list(map(bits, cages))
            rival = next((other for other in self.rivals if all(self._fits(other, its) for its in cells)), None)
            if rival is None:
                break
            differing = [cell for cell, digit in enumerate(rival) if digit != self.digits[cell]]
            cages = self.cutter.cut_again(cages, self.rng.choice(differing), self.sizes)
        return cages

    def _fits(self, rival: Sequence[int], cage: Sequence[int]) -> bool:
        held = {rival[cell] for cell in cage}
        return len(held) == len(cage) and sum(held) == sum(self.digits[cell] for cell in cage)

    def _with_givens(self, cages: Cages) -> Try:
        """Digits are given where the reasoning stops, and then those are taken back that it can do without."""
        puzzle, givens = self._puzzle(cages), list[int]()

        def given(digits: list[int]) -> Sudoku:
            return type(puzzle)(puzzle.layout, sum(digits))

        while undecided := self.order.left_open(given(givens)):
            givens.append(just(self.rng.choice(bits(undecided & self.solution))))
        needed = dug(givens, self.rng, lambda others: not self.order.left_open(given(others)))
        return self.order.judge(given(needed))

    def _puzzle(self, cages: Cages) -> Sudoku:
        summed = [(cells, sum(self.digits[cell] for cell in cells)) for cells in map(bits, cages)]
        return killer(self.grid, summed, Sudoku(self.grid, 0).digits(self.drawn_givens))
