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
from rizume.engine.kinds.placement import ANY_COUNT
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.path import Path, tally_of
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.solver import solve
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import Census
from rizume.engine.translatable import tr
from rizume.generators.need import Need

TRIES = 4000
PICKY_TRIES = 1000  # until then, a needed technique must also be the hardest

# What a miss is made of, beside the points by which the rating is off
OTHER_BAND = OUTDONE = 0.1
TOO_HARD = 1.0
ALL_OPEN = 5.0  # on top of that, for a solve that decides nothing
LACKS_TECHNIQUE = 10.0
#: A change that adds this to the miss is kept once in e times. Without that, a rare technique is lost in dead ends.
TEMPERATURE = 0.2


def is_kept(new_miss: float, old_miss: float, rng: Random) -> bool:
    """Whether a search goes on from a changed puzzle."""
    return new_miss <= old_miss + TEMPERATURE * rng.expovariate(1)


class Preview(NamedTuple):
    """How far logic gets, if the setter's promises are true. Nothing was counted."""

    #: The candidates that it leaves open.
    open: int
    #: As that of a `Try`.
    miss: float
    took_what_ifs: bool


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
    _tried: float = 0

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
        low, high = self.ratings
        if low > high:
            raise InputError(
                tr("the band, the rating and the technique that are asked for exclude each other"), tr("Drop one")
            )
        if not _has_rating(self.pipeline, low, high):
            raise InputError(tr("no allowed step has such a rating"), tr("`rizume techniques` lists the ratings"))

    @cached_property
    def ratings(self) -> tuple[float, float]:
        """The lowest and the highest that would do."""
        low, high = self.rating or (0, math.inf)
        if self.band and self.pipeline.banded_by == "rating":
            tops = [-1.0, *(band.up_to for band in self.pipeline.bands[:-1]), math.inf]
            at = [band.name for band in self.pipeline.bands].index(self.band)
            low, high = max(low, round(tops[at] + 0.01, 2)), min(high, tops[at + 1])
        needed = [row.rating for row in self.pipeline.rows if row.technique.name == self.needs]
        return max(low, min(needed, default=0)), high

    @cached_property
    def counts(self) -> range:
        """Of clues, that would do. A pattern settles the count itself."""
        counts: range = self.options.get("clues", ANY_COUNT)
        return ANY_COUNT if "pattern" in self.options else counts

    def fewest_clues(self, rng: Random, most: int) -> int:
        """Where digging stops, for a puzzle that begins with `most`. It is drawn by lot from the counts asked for."""
        if self.counts == ANY_COUNT:
            return 0
        return rng.randint(self.counts.start, max(self.counts.start, min(self.counts[-1], most - 1)))

    @cached_property
    def need(self) -> Need | None:
        return Need(self.pipeline, self.needs) if self.needs else None

    @property
    def _asks_only_for_need(self) -> bool:
        return bool(self.needs) and not (self.band or self.rating)

    @cached_property
    def _allowed(self) -> Pipeline:
        """A puzzle that is too hard need not be solved to the end."""
        if self.need and self._asks_only_for_need:
            return self.need.pipeline
        return self.pipeline.up_to(self.ratings[1]) if self.ratings[1] < math.inf else self.pipeline

    @cached_property
    def _patterns(self) -> Pipeline:
        return self._allowed.without_what_ifs()

    @property
    def may_suppose(self) -> bool:
        return len(self._patterns.rows) < len(self._allowed.rows)

    @property
    def must_suppose(self) -> bool:
        """Whether no pattern is as hard as asked."""
        return not _has_rating(self._patterns, *self.ratings)

    def spend(self, tries: float = 1) -> None:
        clock.tick()
        if self._tried >= self.tries:
            raise NotFoundError(self.shortfall(tr("no such puzzle turned up in {tries:,} tries", tries=self.tries)))
        self._tried += tries

    def shortfall(self, cause: str) -> str:
        """With what the search has learned, where a technique was asked for and never came to be used."""
        if not self.need or self.need.was_used or not self.need.was_tried:
            return cause
        if not self.need.nearest:
            return tr("{cause}; {technique} applied nowhere", cause=cause, technique=self.needs)
        return tr(
            "{cause}; where {technique} applied, an easier step always went first, at best {other}",
            cause=cause,
            technique=self.needs,
            other=self.need.nearest[1],
        )

    def left_open(self, puzzle: Puzzle) -> int:
        """The candidates that the allowed patterns do not decide, if the setter's promises are true."""
        return self._reason(puzzle, self._patterns)[1]

    def preview(self, puzzle: Puzzle, with_what_ifs: bool = False) -> Preview:
        """A verdict without the count, which is then spent only on a puzzle that may do."""
        steps, undecided = self._reason(puzzle, self._allowed if with_what_ifs else self._patterns)
        return Preview(undecided, self._miss(steps.start, steps, undecided), steps.tally.depth > 0)

    def _reason(self, puzzle: Puzzle, pipeline: Pipeline) -> tuple[Path, int]:
        start = self._start(puzzle)
        reasoning, steps = Reasoning(start, pipeline.suited(puzzle).ladder, Census(None)), Path(start)
        for taken in reasoning.in_runs():
            steps.add(taken)
        return steps, 0 if puzzle.solved_in(reasoning.state) else reasoning.state.open

    def _start(self, puzzle: Puzzle) -> State:
        return puzzle.start.trusting(self.solver.assume | LIBERTIES)

    def judge(self, puzzle: Puzzle) -> Try:
        """A puzzle is as asked only if it has one solution and logic reaches it."""
        self.spend()
        tried = self._tried_with(self._allowed, puzzle)
        if not tried.miss and self._allowed is not self.pipeline:
            tried = self._tried_with(self.pipeline, puzzle)  # as `grade` will
        if not tried.miss and tried.trace.verdict != "solved":
            return tried._replace(miss=TOO_HARD)
        return tried

    def _tried_with(self, pipeline: Pipeline, puzzle: Puzzle) -> Try:
        trace = solve(puzzle, pipeline, self.solver)
        clock.tick()
        if trace.verdict == "stuck":
            return Try(trace, self._miss(self._start(puzzle), trace.steps, trace.end.open or 1), too_hard=True)
        if trace.verdict != "solved" or trace.grade is None:
            return Try(trace, math.inf)
        return Try(trace, self._miss(self._start(puzzle), trace.steps, 0), trace.grade.rating > self.ratings[1])

    def _miss(self, start: State, steps: Sequence[Step], undecided: int) -> float:
        return self._off_count(start.puzzle) + self._off_difficulty(start, steps, undecided)

    def _off_count(self, puzzle: Puzzle) -> int:
        count = None if self.counts == ANY_COUNT else puzzle.count_clues()
        return 0 if count is None else max(self.counts.start - count, count - self.counts[-1], 0)

    def _off_difficulty(self, start: State, steps: Sequence[Step], undecided: int) -> float:
        if self.need and (distance := self.need.distance(start, steps)):
            return LACKS_TECHNIQUE + distance
        if self._asks_only_for_need and self._tried > PICKY_TRIES:
            return 0
        if undecided:
            return TOO_HARD + ALL_OPEN * undecided.bit_count() / start.puzzle.size
        if self.need and self._asks_only_for_need and self.need.is_outdone(steps):
            return OUTDONE
        low, high = self.ratings
        rating = max(tally_of(steps).ratings, default=0.0)
        if not low <= rating <= high:
            return max(low - rating, rating - high)
        return OTHER_BAND if self.band and self.pipeline.grade(start, steps).band != self.band else 0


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
