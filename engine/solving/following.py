"""Taking the easy steps that follow a chosen one, as a reader does without thinking."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from rizume.engine.model.state import State
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.row import EasyRun, Move
from rizume.engine.solving.verdict import NO_CENSUS

#: Whether a state is where a way should lead. Once true, it stays true after any further step.
Goal = Callable[[State], bool]


class Allowance:
    """How many more steps may be tried out in plain Python. Work is counted, not timed, so every run ends alike."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    @property
    def spent(self) -> bool:
        return self.left <= 0


@lru_cache(maxsize=64)
def free_rows(pipeline: Pipeline, ceiling: float, with_basics: bool) -> Ladder:
    """The routine rows, and then perhaps the basic ones, with no step above the ceiling."""
    rows = [replace(row, ceiling=ceiling) for row in pipeline.rows if row.routine]
    if with_basics:
        others = [row for row in pipeline.rows if not row.routine and not row.technique.supposes]
        rows += [replace(row, ceiling=min(ceiling, pipeline.basic)) for row in others]
    return Ladder([row for row in rows if row.rating <= row.ceiling])


class Follower:
    """Takes the steps of a ladder's rows towards a goal."""

    def __init__(self, ladder: Ladder, goal: Goal, allowance: Allowance) -> None:
        self.ladder = ladder
        self.goal = goal
        self.allowance = allowance
        self._in_kernel = all(row.is_easy for row in ladder.rows)

    def onward(self, state: State) -> tuple[list[Move | EasyRun], State]:
        """The steps until there are none, and the state that they reach. A run may go on beyond the goal."""
        if self._in_kernel:
            run, end = self.ladder.run(state)
            return [run], end
        reasoning = Reasoning(state, self.ladder, NO_CENSUS)  # the promises have been borne out by now
        taken: list[Move | EasyRun] = []
        for each in reasoning.in_runs():
            taken.append(each)
            if self.goal(reasoning.state):
                break
        self.allowance.left -= len(taken)
        return taken, reasoning.state
