"""Routine steps in the size and the order that a reader would take them.

The easiest path turns to whatever is easiest, and so may draw a long line one link at a time. Its routine steps are
found again with the pipeline's preferred rows first. Those get no harder, and assume no more, than the path so far.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.engine.rules.rule import LIBERTIES
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.verdict import NO_CENSUS

#: So many routine steps are awaited at most, to learn how hard they get, before any is shown.
MOST_HELD = 120


@lru_cache(maxsize=64)
def preferred_rows(pipeline: Pipeline, ceiling: float) -> Ladder:
    """The routine rows up to a rating, the preferred ones first."""
    routine = [replace(row, ceiling=ceiling) for row in pipeline.rows if row.routine and row.rating <= ceiling]
    first = [row.for_short_path() for name in pipeline.prefer for row in routine if row.technique.name == name]
    return Ladder(first + [row for row in routine if row.technique.name not in pipeline.prefer])


class Regrouper:
    """It takes the steps of a path one at a time, and gives others that get as far."""

    def __init__(self, start: State, pipeline: Pipeline) -> None:
        self._state = start.trusting(LIBERTIES)
        self._pipeline = pipeline
        self._held: list[Step] = []
        self._ceiling = 0.0

    def add(self, step: Step) -> Iterator[Step]:
        if not self._pipeline.prefer:
            yield step
        elif self._pipeline.tiers.is_routine(step):
            self._held.append(step)
            if len(self._held) == MOST_HELD:
                yield from self.flush()
        else:
            yield from self.flush()
            self._allow(step)
            yield from self._if_new(step)

    def flush(self) -> Iterator[Step]:
        held = self._held
        self._held = []
        if not held:
            return
        for step in held:
            self._allow(step)
        reasoning = Reasoning(self._state, preferred_rows(self._pipeline, self._ceiling), NO_CENSUS)
        yield from reasoning
        self._state = reasoning.state
        for step in held:
            yield from self._if_new(step)

    def _allow(self, step: Step) -> None:
        self._ceiling = max(self._ceiling, step.rating)
        if not step.assumes <= self._state.trust:
            self._state = self._state.trusting(self._state.trust | step.assumes)

    def _if_new(self, step: Step) -> Iterator[Step]:
        if (step.set | step.remove) & self._state.open:
            self._state = self._state.after(step.set, step.remove)
            yield step


def regrouped(start: State, steps: Sequence[Step], pipeline: Pipeline) -> Sequence[Step]:
    """The steps as they are, unless the new ones end in the same state. On the way to a contradiction they may not."""
    if not pipeline.prefer:
        return steps
    regrouper = Regrouper(start, pipeline)
    found = [each for step in steps for each in regrouper.add(step)]
    found += regrouper.flush()
    old = replay(start, steps)[-1]
    new = replay(start, found)[-1]
    return found if (old.live, old.held) == (new.live, new.held) else steps
