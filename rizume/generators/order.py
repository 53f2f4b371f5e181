"""What is asked of a generator, and the judge that tells it how near a puzzle has come."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from rizume.engine import clock
from rizume.engine.errors import InputError, NotFoundError, unknown
from rizume.engine.kinds.kind import Option
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.path import Path, tally_of
from rizume.engine.solving.pipeline import Grade, Pipeline
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.solver import solve
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import Census
from rizume.engine.translatable import tr

TRIES = 4000
PICKY_TRIES = 1000  # until then, a needed technique must also be the hardest

SYMMETRY = Option(
    "symmetry",
    "the pattern of clues or cages survives a half turn (sudoku's default), or need not (Numberlink's)",
    ("turn", "none"),
)


class Preview(NamedTuple):
    """How far patterns alone get, if the setter's promises are true. Nothing was counted."""

    #: The candidates that they leave open.
    open: int
    #: Whether they solve it, and it is as hard as asked.
    fits: bool


class Try(NamedTuple):
    """`miss` is 0 for a puzzle as asked, and grows with the distance. `too_hard` tells the direction."""

    trace: Trace
    miss: float
    too_hard: bool = False


def _has_rating(pipeline: Pipeline, low: float, high: float) -> bool:
    ratings = (row.rating + n / 10 for row in pipeline.rows for n in range(len(row.growth) + 1))
    return any(low <= rating + 1e-9 <= high + 2e-9 for rating in ratings)


@dataclass
class Order:
    """One puzzle's order. `judge` is the only way to accept a puzzle, and it spends the budget."""

    pipeline: Pipeline
    #: Columns and rows.
    size: tuple[int, int] | None = None
    band: str | None = None
    rating: tuple[float, float] | None = None
    needs: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    solver: SolverOptions = DEFAULT_OPTIONS
    tries: int = TRIES
    #: For a kind whose puzzles have words in them.
    language: str = "en"
    _tried: int = 0

    def __post_init__(self) -> None:
        names = [band.name for band in self.pipeline.bands]
        if self.band and self.band not in names:
            raise unknown(tr("band"), self.band, names, "--band")
        if self.needs and self.needs not in self.pipeline.techniques:
            raise unknown(tr("technique of this pipeline:"), self.needs, self.pipeline.techniques, "--needs")
        if self.rating and self.rating[0] > self.rating[1]:
            low, high = self.rating
            raise InputError(
                tr("the range {low}..{high} is upside down", low=low, high=high),
                tr("Write {high}..{low}", high=high, low=low),
                "--rating",
            )
        low, high = self.range
        if low > high:
            raise InputError(
                tr("the band, the rating and the technique that are asked for exclude each other"), tr("Drop one")
            )
        if not _has_rating(self.pipeline, low, high):
            raise InputError(tr("no allowed step has such a rating"), tr("`rizume techniques` lists the ratings"))

    @cached_property
    def range(self) -> tuple[float, float]:
        """The ratings that would do."""
        low, high = self.rating or (0, math.inf)
        if self.band and self.pipeline.banded_by == "rating":
            tops = [-1.0, *(band.up_to for band in self.pipeline.bands[:-1]), math.inf]
            at = [band.name for band in self.pipeline.bands].index(self.band)
            low, high = max(low, round(tops[at] + 0.01, 2)), min(high, tops[at + 1])
        needed = [row.rating for row in self.pipeline.rows if row.technique.name == self.needs]
        return max(low, min(needed, default=0)), high

    @cached_property
    def _easier(self) -> Pipeline:
        """A puzzle that is too hard need not be solved to the end."""
        return self.pipeline.up_to(self.range[1]) if self.range[1] < math.inf else self.pipeline

    @cached_property
    def _up_to_needed(self) -> Pipeline:
        return self._easier.up_to(self.needs) if self.needs and not (self.band or self.rating) else self._easier

    @cached_property
    def _patterns(self) -> Pipeline:
        return self._up_to_needed.without_what_ifs()

    @property
    def may_suppose(self) -> bool:
        return len(self._patterns.rows) < len(self._up_to_needed.rows)

    @property
    def must_suppose(self) -> bool:
        """Whether no pattern is as hard as asked."""
        return not _has_rating(self._patterns, *self.range)

    def preview(self, puzzle: Puzzle) -> Preview:
        """For a kind whose count is dear, so that it is spent only on a puzzle that may do."""
        start = puzzle.start.trusting(self.solver.assume | LIBERTIES)
        reasoning, steps = Reasoning(start, self._patterns.ladder, Census(None)), Path(start)
        for taken in reasoning.in_runs():
            steps.add(taken)
        if not puzzle.solved_in(reasoning.state):
            return Preview(reasoning.state.open, False)
        return Preview(0, not self._miss(self.pipeline.grade(start, steps), tally_of(steps).techniques))

    def spend(self) -> None:
        """One try."""
        clock.tick()
        self._tried += 1
        if self._tried > self.tries:
            raise NotFoundError(tr("no such puzzle turned up in {tries:,} tries", tries=self.tries))

    def judge(self, puzzle: Puzzle) -> Try:
        """A puzzle is as asked only if it has one solution and logic reaches it."""
        self.spend()
        trace = solve(puzzle, self._up_to_needed, self.solver)
        if self._up_to_needed is not self.pipeline and self._promising(trace):
            trace = solve(puzzle, self.pipeline, self.solver)  # as `grade` will
        clock.tick()
        if trace.verdict != "solved" or trace.grade is None:
            return Try(trace, 1.0 if trace.verdict == "stuck" else math.inf, trace.verdict == "stuck")
        return Try(trace, self._miss(trace.grade, trace.techniques), trace.grade.rating > self.range[1])

    def _promising(self, trace: Trace) -> bool:
        if trace.grade:
            return not self._miss(trace.grade, trace.techniques)
        return self._tried > PICKY_TRIES and self.needs in trace.techniques

    def _miss(self, grade: Grade, techniques: Collection[str]) -> float:
        (low, high), rating = self.range, grade.rating
        lacks = self.needs and self.needs not in techniques
        other_band = self.band and grade.band != self.band
        return max(low - rating, rating - high, 0) + (0.1 if lacks or other_band else 0)


@dataclass(frozen=True)
class Generator:
    """What an entry point in the group `rizume.generators` gives for the kind whose name it bears.

    `make` draws only on the Random that it is given, and returns the trace of a Try that did not miss.
    """

    make: Callable[[Order, Random], Trace]
    options: Sequence[Option] = ()
    #: Whether it takes a band, a rating or a needed technique.
    graded: bool = True
    #: The techniques that its puzzles can need, where the kind has others for forms that it does not make.
    needs: Collection[str] | None = None

    def can_need(self, technique: str) -> bool:
        return self.graded and (self.needs is None or technique in self.needs)
