"""Short ways to something nearer than the solution: a digit to write in, or the truth of one candidate."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice

from rizume.engine import clock
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.engine.solving.choosing import cost, load, open_moves
from rizume.engine.solving.following import Allowance, Follower, Goal
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.pruning import pruned
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.row import Move, after, finished
from rizume.engine.solving.short_path import Planner
from rizume.engine.solving.verdict import Census

#: The shortcuts that are tried from one state.
MOST_SHORTCUTS = 4
#: The steps that may be tried out for all of them.
MOST_TRIES = 1500


class Ways:
    """From one state to one goal. Each way has only the steps that it needs."""

    def __init__(self, start: State, goal: Goal, pipeline: Pipeline, census: Census) -> None:
        pipeline = pipeline.suited(start.puzzle)
        self.start = start
        self.goal = goal
        self.pipeline = pipeline
        reasoning = Reasoning(start, pipeline.ladder, census)
        self._onward = iter(reasoning)
        #: The easiest steps, until they reach the goal or run out.
        self.steps: list[Step] = []
        while not goal(reasoning.state) and (step := next(self._onward, None)):
            self.steps.append(step)
        self.arrives = goal(reasoning.state)
        self._allowance = Allowance(MOST_TRIES)

    @cached_property
    def easiest(self) -> list[Step]:
        return self._needed(self.steps)

    def fewest(self) -> list[Step]:
        """Hard steps are used only if the easiest way has some, and then up to the grade."""
        easiest = self.easiest
        if len(easiest) < 2:
            return easiest
        needs_hard = any(map(self.pipeline.tiers.is_hard, easiest))
        limits = self._whole_solve() if needs_hard else self.steps
        return min(self._found(limits), key=lambda way: (len(way), cost(way)))

    def lightest(self) -> list[Step]:
        return min(self._found(self._whole_solve()), key=cost)

    def _found(self, limits: Sequence[Step]) -> Iterator[list[Step]]:
        """The easiest way, a planned one, and shortcuts from both. No step is harder than the hardest of `limits`."""
        planner = Planner(self.pipeline, limits, self.goal)
        for way in self.easiest, self._needed(planner.shortest(self.start, self.steps)):
            yield way
            yield from map(self._needed, self._shortcuts(way, planner))
        yield from map(self._needed, self._shortcuts(self.steps, planner))

    def _needed(self, steps: Sequence[Step]) -> list[Step]:
        """No step is free here, and none is taken afresh."""
        return pruned(self.start, steps, lambda _: False, Follower(NO_ROWS, self.goal, Allowance(1)))

    def _whole_solve(self) -> list[Step]:
        """As far as it gets in half of the time left."""
        steps = list(self.steps)
        with suppress(clock.OutOfTime), clock.limit(clock.seconds_left() / 2):
            for step in self._onward:
                steps.append(step)
        return steps

    def _shortcuts(self, way: Sequence[Step], planner: Planner) -> Iterator[list[Step]]:
        """From each state on the way: the lightest moves that reach the goal, alone or with one routine step."""
        ceiling = max(planner.ceiling, self.pipeline.basic)
        rows = [replace(row, ceiling=min(row.ceiling, ceiling)) for row in self.pipeline.rows if row.rating <= ceiling]
        routine = Ladder([row for row in rows if row.routine])
        for taken, state in enumerate(replay(self.start, way)[:-1]):
            if self._allowance.spent:
                return
            moves = sorted(open_moves(state, rows, planner.depth), key=load)
            made_in_python = [move for move in moves if isinstance(move, Step)]
            self._allowance.left -= 1 + len(made_in_python)
            endings = filter(None, (self._ending(state, move, routine) for move in moves))
            for ending in islice(endings, MOST_SHORTCUTS):
                self._allowance.left -= taken
                yield [*way[:taken], *ending]

    def _ending(self, state: State, move: Move, routine: Ladder) -> list[Step] | None:
        there = after(move, state)
        if self.goal(there):
            return [finished(move, state)]
        last = routine.first_move(there)
        if last and self.goal(after(last, there)):
            return [finished(move, state), finished(last, there)]
        return None
