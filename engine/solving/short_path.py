"""The path that a strong solver would show: steps chosen by what they unlock, less those that were not needed.

The easiest path comes first, and gives the grade. The short one has no harder step, supposes no more deeply, and
assumes no more.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import takewhile

from rizume.engine import clock, progress
from rizume.engine.audience import Audience, Feed
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by, replay
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving.choosing import best_move, cost, open_moves
from rizume.engine.solving.following import Allowance, Follower, Goal, free_rows
from rizume.engine.solving.options import SolverOptions
from rizume.engine.solving.path import Path, tally_of
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.pruning import pruned
from rizume.engine.solving.regrouping import MOST_HELD, Regrouper, regrouped
from rizume.engine.solving.row import ANY_SIZE, Row, after
from rizume.engine.solving.sharing import with_cases_shared
from rizume.engine.solving.solver import LARGE, solve
from rizume.engine.solving.trace import Trace

#: For each step of the easiest path, so many may be tried out in plain Python: for choosing, and again for pruning.
TRIES_PER_STEP = 6
#: And so many more.
SPARE_TRIES = 600
#: A large puzzle is slow to plan. So many of its first steps are the easiest, unless hard, and can be shown at once.
FIRST_STEPS = 20
#: Of the time left, what planning may take while the count still runs, unless someone is watching.
SHARE_BESIDE_COUNT = 0.1


@lru_cache(maxsize=64)
def rows_to_choose_from(pipeline: Pipeline, ceiling: float, hard: bool) -> list[Row]:
    """Those that may give a hard step, or else a basic one, with no step above the ceiling."""
    rows = [row for row in pipeline.rows if not row.routine]
    if hard:
        rows = [row for row in rows if row.technique.supposes or row.rating_of(ANY_SIZE) > pipeline.basic]
    else:
        ceiling = min(ceiling, pipeline.basic)
    return [replace(row, ceiling=ceiling) for row in rows if row.rating <= ceiling]


class Planner:
    """Finds short ways to a goal, within what some easiest steps need: their rating, and their depth."""

    def __init__(self, pipeline: Pipeline, easiest: Sequence[Step], goal: Goal) -> None:
        tally = tally_of(easiest)
        self.pipeline = pipeline
        self.goal = goal
        self.tiers = pipeline.tiers
        self.ceiling = max(tally.ratings, default=0)
        self.depth = tally.depth
        self._tries = TRIES_PER_STEP * len(easiest) + SPARE_TRIES

    def shortest(self, start: State, easiest: Sequence[Step]) -> list[Step]:
        """No longer than the easiest steps to the goal, whose routine opening it keeps.

        The hard steps are settled first, with the basic ones for free. Then the basic ones are.
        """
        opening = list(takewhile(self.tiers.is_routine, easiest))
        state = replay(start, opening)[-1]
        steps = list(easiest[len(opening) :])
        if not any(map(self.tiers.is_hard, steps)):
            return opening + self._improved(state, steps, hard=False)
        steps = self._improved(state, steps, hard=True)
        last_hard = max((number for number, step in enumerate(steps, 1) if self.tiers.is_hard(step)), default=0)
        head, tail = steps[:last_hard], steps[last_hard:]
        tail = self._improved(replay(state, head)[-1], tail, hard=False)
        return opening + with_cases_shared(state, self._pruned(state, head + tail, hard=False))

    def _improved(self, state: State, steps: list[Step], hard: bool) -> list[Step]:
        """The lighter of these steps and of chosen ones, both pruned. Only the hard ones count, or only the basic."""
        if all(map(self.tiers.is_routine, steps)):
            return steps
        ways = [self._pruned(state, way, hard) for way in (self._chosen(state, hard), steps) if way]
        return min(ways, key=partial(self._cost, hard=hard))

    def _cost(self, steps: Sequence[Step], hard: bool) -> int:
        return cost([step for step in steps if not self._is_free(step, hard)])

    def _is_free(self, step: Step, hard: bool) -> bool:
        return not self.tiers.is_hard(step) if hard else self.tiers.is_routine(step)

    def _follower(self, hard: bool) -> Follower:
        return Follower(free_rows(self.pipeline, self.ceiling, with_basics=hard), self.goal, Allowance(self._tries))

    def _chosen(self, state: State, hard: bool) -> list[Step] | None:
        """None if it meets a wall that no step within the limits gets past."""
        follower = self._follower(hard)
        rows = rows_to_choose_from(self.pipeline, self.ceiling, hard)
        path = Path(state)
        undecided = state.open.bit_count()
        while True:
            free, state = follower.onward(state)
            for taken in free:
                path.add(taken)
            if self.goal(state):
                return list(path)
            progress.reach(len(path), 1 - state.open.bit_count() / undecided)
            moves = open_moves(state, rows, self.depth)
            if not moves:
                return None
            move = best_move(state, moves, follower)
            path.add(move)
            state = after(move, state)

    def _pruned(self, state: State, steps: Sequence[Step], hard: bool) -> list[Step]:
        return pruned(state, steps, partial(self._is_free, hard=hard), self._follower(hard))


def explain(
    puzzle: Puzzle, pipeline: Pipeline, options: SolverOptions, path: str, audience: Audience | None = None
) -> Trace:
    """A solve for a reader, along one of the pipeline's `PATHS`, with its key step.

    The audience gets each step as soon as it is chosen. On a short path, only those of the opening are so at once.
    """
    pipeline = pipeline.suited(puzzle)
    deduces = registry.kind(puzzle.kind).deduces
    is_short = path != "easiest" and deduces
    feed = _feed(audience, puzzle, pipeline, is_short) if audience else None
    if is_short:
        plans = _Plans(pipeline, feed)
        with clock.limit(options.seconds):
            trace = solve(puzzle, pipeline, options, feed or progress.feed_for(puzzle), plans.beside_count)
            with suppress(clock.OutOfTime):
                trace = plans.shortened(trace)
    else:
        trace = solve(puzzle, pipeline, options, feed or progress.feed_for(puzzle))
    if feed:
        feed.finish(trace.steps)
    return replace(trace, key_step=pipeline.tiers.key_step(trace.steps) if trace.grade and deduces else None)


def _feed(audience: Audience, puzzle: Puzzle, pipeline: Pipeline, is_short: bool) -> Feed:
    if not is_short:
        return Feed(audience)
    return Feed(audience, partial(_is_opening, puzzle, pipeline), partial(Regrouper, puzzle.start, pipeline))


def _is_opening(puzzle: Puzzle, pipeline: Pipeline, place: int, step: Step) -> bool:
    """Whether the short path keeps a step of the easiest, if it has kept all before it."""
    if pipeline.tiers.is_routine(step):
        return True
    first_steps = MOST_HELD if pipeline.prefer else FIRST_STEPS  # regrouped, they are far fewer
    return puzzle.size >= LARGE and place < first_steps and not pipeline.tiers.is_hard(step)


class _Plans:
    """A path that was planned while the count ran is not planned again."""

    def __init__(self, pipeline: Pipeline, feed: Feed | None) -> None:
        self._pipeline = pipeline
        self._feed = feed
        self._easiest: Sequence[Step] | None = None
        self._short: Sequence[Step] | None = None

    def beside_count(self, trace: Trace) -> None:
        if self._feed:
            self._feed.finish(self.shortened(trace).steps)
        else:
            with clock.limit(clock.seconds_left() * SHARE_BESIDE_COUNT):
                self.shortened(trace)

    def shortened(self, trace: Trace) -> Trace:
        if trace.steps is not self._easiest:
            self._short = _short_steps(trace, self._pipeline)
            self._easiest = trace.steps
        if self._short is None:
            return trace
        return replace(trace, steps=self._short, assumes=assumed_by(self._short), path="short")


def _short_steps(trace: Trace, pipeline: Pipeline) -> Sequence[Step] | None:
    """None if they would not fit the grade. Where logic reached no solution, the easiest steps are only regrouped."""
    puzzle = trace.puzzle
    easiest = trace.steps
    if trace.grade is None:
        found = regrouped(puzzle.start, easiest, pipeline)
        return None if found is easiest or assumed_by(found) != trace.assumes else found
    later = (place for place, step in enumerate(easiest) if not _is_opening(puzzle, pipeline, place, step))
    opening = list(easiest[: next(later, len(easiest))])
    state = replay(puzzle.start.trusting(trace.assumes | LIBERTIES), opening)[-1]
    planned = opening + Planner(pipeline, easiest, puzzle.solved_in).shortest(state, easiest[len(opening) :])
    steps = regrouped(puzzle.start, planned, pipeline)
    return steps if pipeline.bears_out(trace.grade, steps) else None
