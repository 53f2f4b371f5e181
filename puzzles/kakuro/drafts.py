"""A symmetric pattern of black cells, filled so that crossing runs have few digits in common."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby, product
from math import log
from random import Random
from typing import Self

from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import DIAGONALS, DIRECTIONS, Rect, checked_rect
from rizume.puzzles.kakuro.puzzle import Black, Kakuro
from rizume.puzzles.kakuro.runs import DIGITS, ways_to_make

WHITE_SHARE = 0.78
LONGEST_RUN = 6
#: How many cells may go black at once, in the first pass and in the second; and as many in each image.
AT_ONCE = 2, 4
#: How often each cell of a new board picks its digit anew.
ROUNDS = 4
MOST_ADAPTING = 3
#: The share of the changes that make a cell black.
BLACKENING = 0.15
#: How much a second solution weighs against choice in a cell.
SHIFT_COST = 1.5
#: Of a rectangle, in reading order.
Corners = tuple[Spot, Spot, Spot, Spot]


def begin(columns: int, rows: int, options: Options, rng: Random) -> "KakuroDraft | None":
    grid = checked_rect(rows, columns, smallest=3)
    placement = Placement.of(columns, rows, options, usual="turn", margin=1)
    whites = (
        _random_whites(grid, placement, rng) if placement.pattern is None else _drawn_whites(grid, placement.pattern)
    )
    if max(map(len, _runs(grid, whites))) > len(DIGITS):
        return None
    filler, digits = Filler(grid, whites, rng), dict[Spot, int]()
    for spot in sorted(whites):
        if not (free := filler.free(digits, spot)):
            return None
        digits[spot] = rng.choice(free)
    for spot in rng.sample(list(digits) * ROUNDS, ROUNDS * len(digits)):
        tick()
        digits[spot] = filler.tightest(digits, spot, filler.free(digits, spot))
    return KakuroDraft(filler, digits, placement)


def _runs(grid: Rect, whites: set[Spot]) -> list[list[Spot]]:
    lines = [*grid.rows, *grid.columns]
    return [list(spots) for line in lines for is_white, spots in groupby(line, whites.__contains__) if is_white]


def _drawn_whites(grid: Rect, blacks: frozenset[Spot]) -> set[Spot]:
    whites = set(grid.spots) - blacks
    if not whites or any(0 in spot for spot in whites):
        remedy = tr("Draw the black cells as x, with the whole top row and left column")
        raise InputError(tr("these are not the black cells of a Kakuro"), remedy, "--pattern")
    for run in _runs(grid, whites):
        if not 2 <= len(run) <= len(DIGITS):
            cause = tr("the run from {cell} has a length of {length}", cell=spot_name(run[0]), length=len(run))
            raise InputError(cause, tr("A run has 2 to 9 cells"), "--pattern")
    return whites


def _random_whites(grid: Rect, placement: Placement, rng: Random) -> set[Spot]:
    whites = {spot for spot in grid.spots if 0 not in spot}
    wanted = WHITE_SHARE * len(whites)
    for most, spot in product(AT_ONCE, rng.sample(sorted(whites), len(whites))):
        tick()
        in_long_run = any(spot in run and len(run) > LONGEST_RUN for run in _runs(grid, whites))
        in_a_block = len(whites.intersection(grid.touching(spot))) == len(DIRECTIONS + DIAGONALS)
        if spot in whites and (len(whites) > wanted or in_long_run or in_a_block):
            whites = _without(grid, placement, whites, spot, most)
    return whites


def _without(grid: Rect, placement: Placement, whites: set[Spot], spot: Spot, most: int) -> set[Spot]:
    """Its images go too, and any that would be a run alone. None goes unless the rest is one piece across the board."""
    fewer = whites.difference(placement.orbit(spot))
    while alone := {run[0] for run in _runs(grid, fewer) if len(run) == 1}:
        fewer -= alone
    rows, columns = {row for row, _ in fewer}, {column for _, column in fewer}
    fills_the_board = (len(rows), len(columns)) == (grid.height - 1, grid.width - 1)
    are_few = len(whites - fewer) <= most * len(placement.images(spot))
    return fewer if fills_the_board and are_few and len(grid.pieces(fewer)) == 1 else whites


@cache
def _usable(total: int, length: int) -> frozenset[int]:
    return frozenset().union(*ways_to_make(total, length))


class Filler:
    """Picks digits for one pattern."""

    def __init__(self, grid: Rect, whites: set[Spot], rng: Random) -> None:
        self.board = Kakuro(grid, {spot: Black() for spot in grid.spots if spot not in whites})
        self._rng = rng
        self.stretches = [stretch for stretch in self.board.stretches() if stretch.spots]
        #: For each cell, its run across and its run down.
        self._runs_at: dict[Spot, list[list[Spot]]] = {}
        for stretch in sorted(self.stretches, key=lambda stretch: stretch.way):
            for spot in stretch.spots:
                self._runs_at.setdefault(spot, []).append(stretch.spots)
        #: For each cell, the rectangles whose sides are runs, and one of them its own.
        self._rectangles: dict[Spot, set[Corners]] = {spot: set() for spot in self._runs_at}
        for rectangle in self._all_rectangles():
            for spot in {spot for corner in rectangle for run in self._runs_at[corner] for spot in run}:
                self._rectangles[spot].add(rectangle)

    def _all_rectangles(self) -> Iterator[Corners]:
        for first, (across, down) in self._runs_at.items():
            for beside, below in product(across, down):
                last = below[0], beside[1]
                if first < min(beside, below) and last in self._runs_at[below][0] and last in self._runs_at[beside][1]:
                    yield first, beside, below, last

    def free(self, digits: Mapping[Spot, int], spot: Spot, but: Collection[Spot] = ()) -> list[int]:
        """Those that no other cell of its runs has."""
        taken = {
            digits.get(other) for run in self._runs_at[spot] for other in run if other != spot and other not in but
        }
        return [digit for digit in DIGITS if digit not in taken]

    def _can_shift(self, digits: Mapping[Spot, int], rectangle: Corners) -> bool:
        """Whether two opposite corners can go up and the others down, which would be a second solution."""
        free = [self.free(digits, corner, rectangle) for corner in rectangle]
        first, beside, below, last = (digits[corner] for corner in rectangle)
        for shift in (digit - first for digit in free[0] if digit != first):
            are_free = beside - shift in free[1] and below - shift in free[2] and last + shift in free[3]
            if are_free and {first + shift, last + shift}.isdisjoint({beside - shift, below - shift}):
                return True
        return False

    def tightest(self, digits: Mapping[Spot, int], spot: Spot, choices: Sequence[int]) -> int:
        """The digit that leaves the cells of its runs the least choice, give or take a little."""
        near, tried = {other for run in self._runs_at[spot] for other in run}, dict(digits)

        def usable(run: list[Spot]) -> frozenset[int]:
            return _usable(sum(map(tried.__getitem__, run)), len(run))

        def looseness(digit: int) -> float:
            tried[spot] = digit
            shared = (usable(across) & usable(down) for across, down in map(self._runs_at.__getitem__, sorted(near)))
            shifts = sum(self._can_shift(tried, rectangle) for rectangle in self._rectangles[spot])
            return sum(log(len(its)) for its in shared) + SHIFT_COST * shifts + self._rng.random()

        return min(choices, key=looseness)


class KakuroDraft(Draft):
    puzzle: Kakuro

    def __init__(self, filler: Filler, digits: dict[Spot, int], placement: Placement) -> None:
        self._filler, self._digits, self._placement = filler, digits, placement
        clues = dict(filler.board.blacks)
        for clue, way, _, spots in filler.stretches:
            clues[clue] = clues[clue]._replace(**{way: sum(digits[spot] for spot in spots)})
        super().__init__(Kakuro(filler.board.grid, clues))

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """Another digit in one cell, to which a few unsettled ones in its runs then adapt. Or the cell goes black."""
        filler, grid = self._filler, self.puzzle.grid
        digits = dict(self._digits)
        loose = self.puzzle.spots_of(unsettled)
        spot = rng.choice(loose)
        may_blacken = self._placement.pattern is None and unsettled != self.puzzle.start.open
        if may_blacken and rng.random() < BLACKENING:
            whites = _without(grid, self._placement, set(digits), spot, min(AT_ONCE))
            if spot not in whites:
                return type(self)(
                    Filler(grid, whites, rng), {white: digits[white] for white in whites}, self._placement
                )
        others = [digit for digit in filler.free(digits, spot) if digit != digits[spot]]
        if not others:
            return None
        digits[spot] = filler.tightest(digits, spot, rng.sample(others, rng.randint(1, len(others))))
        near = [other for run in self.puzzle.runs_at[spot] for other in run.spots if other != spot and other in loose]
        for other in rng.sample(near, min(len(near), rng.randint(0, MOST_ADAPTING))):
            digits[other] = filler.tightest(digits, other, filler.free(digits, other))
        return type(self)(filler, digits, self._placement)
