"""What-ifs that go through the same cases share most of a proof, and become one step with all their conclusions."""

from collections.abc import Sequence
from dataclasses import replace

from rizume.engine.bits import mask_of, union
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step, replay
from rizume.engine.solving.slice import Footprint


def with_cases_shared(start: State, steps: Sequence[Step]) -> list[Step]:
    """A later what-if joins an earlier one, if the steps between them read the same after it."""
    kept: list[Step] = []
    for step in steps:
        for place, earlier in enumerate(kept):
            if not _has_same_cases(earlier, step):
                continue
            tick()
            states = replay(start, kept)[place:]
            if both := _moved_up(states, kept[place:], step):
                kept[place] = both
                break
        else:
            kept.append(step)
    return kept


def _has_same_cases(one: Step, other: Step) -> bool:
    """Of what-ifs whose cases all agree. A case that breaks a rule has no more to give."""
    if not (one.depth and one.cases and one.technique == other.technique):
        return False
    return _supposed(one) == _supposed(other) and not any(case.breaks for case in (*one.cases, *other.cases))


def _supposed(step: Step) -> list[tuple[int, bool]]:
    return [(case.candidate, case.holds) for case in step.cases]


def _moved_up(states: Sequence[State], steps: Sequence[Step], later: Step) -> Step | None:
    """The first of the steps with the later one in it. The states are those before each, and before the later."""
    first = steps[0]
    state = states[1]
    for before, step in (states[-1], later), *zip(states[1:], steps[1:], strict=False):
        if not Footprint(before, step).fits(state):
            return None
        state = state.after(step.set, step.remove)
    cases = []
    for case, more in zip(first.cases, later.cases, strict=True):
        longer = _continued(case.states(states[0])[-1], case, more.states(states[1]), more)
        if longer is None:
            return None
        cases.append(longer)
    supposed = mask_of(case.candidate for case in cases)
    return replace(
        first,
        set=first.set | later.set,
        remove=first.remove | later.remove,
        say="shared-cases" if all(case.holds for case in cases) else "shared-both-ways",
        args=None,
        marks={"suppose": supposed, "on": union(inner.set for case in cases for inner in case.steps)},
        cases=cases,
        reads=first.reads | later.reads,
        depth=max(first.depth, later.depth),
        rating=max(first.rating, later.rating),
    )


def _continued(end: State, case: Case, states: Sequence[State], more: Case) -> Case | None:
    """A case that has reached `end`, and then those steps of another that it has not taken."""
    steps = list(case.steps)
    for before, step in zip(states, more.steps, strict=False):
        if step.set & ~end.held or step.remove & end.live:
            if not Footprint(before, step).fits(end):
                return None
            steps.append(step)
            end = end.after(step.set, step.remove)
    return case._replace(steps=steps)
