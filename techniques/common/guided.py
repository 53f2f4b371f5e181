"""What-ifs for large boards: the kernel finds a short way to a broken rule, and the rows inside put it in their words.

To follow every supposition with named techniques would take minutes. The rules' own propagation does it at once, and
knows which of its inferences were needed. Each of those is then told as the easiest step that makes it.
"""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from rizume.engine.bits import contains, just, lowest
from rizume.engine.clock import tick
from rizume.engine.model.proof import AT_ONCE, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.propagation import Supposition, propagation_of
from rizume.techniques.common.proof_shapes import ONE_RULE_NAME, WHAT_IF_NAME
from rizume.techniques.common.what_if import narrowest_first, refutation

#: Of the suppositions that break a rule soonest, so many are traced back to see which is shortest.
TRACED = 12


class Plan(NamedTuple):
    """A supposition, and those that must be refuted in its case, in order, before propagation breaks a rule."""

    supposition: Supposition
    inner: Sequence["Plan"] = ()

    @property
    def denial(self) -> Supposition:
        candidate, holds = self.supposition
        return candidate, not holds

    def is_open_in(self, state: State) -> bool:
        return contains(state.open, self.supposition[0])


def guided_what_ifs(state: State, inside: Ladder, depth: int, tries: int) -> Iterator[Step]:
    for deep in [depth] if depth else count(2):
        plans = _plain(state) if deep == 1 else _nested(state, _suppositions(state, state.open), deep)
        found = list(islice(plans, tries or None))
        if found or deep >= state.open.bit_count():
            steps = (_told(state, plan, inside) for plan in sorted(found, key=_suppositions_in))
            yield from filter(None, steps)
            return


def doomed_by_what_ifs(state: State, suppositions: Sequence[Supposition]) -> Iterator[Supposition]:
    """Those in whose case plain what-ifs lead to a broken rule. They are the ones worth following with techniques."""
    for supposition in suppositions:
        tick()
        if _refuted_inside(state, state.supposing(*supposition), 1) is not None:
            yield supposition


def _suppositions_in(plan: Plan) -> int:
    return 1 + sum(map(_suppositions_in, plan.inner))


def _suppositions(state: State, among: int) -> list[Supposition]:
    return list(narrowest_first(state, among))


def _plain(state: State) -> list[Plan]:
    """The shortest first."""
    propagation = propagation_of(state)
    doomed = propagation.soonest_doomed(state, _suppositions(state, state.open))[:TRACED]
    lengths = {}
    for supposition in doomed:
        if found := propagation.refutation(state, *supposition):
            lengths[supposition] = len(found.inferences)
    return [Plan(supposition) for supposition in sorted(lengths, key=lengths.__getitem__)]


def _nested(state: State, suppositions: Sequence[Supposition], depth: int) -> Iterator[Plan]:
    for supposition in suppositions:
        tick()
        start = state.supposing(*supposition)
        if (inner := _refuted_inside(state, start, depth - 1)) is not None:
            yield Plan(supposition, _needed(start, inner))


def _refuted_inside(outside: State, start: State, depth: int) -> list[Plan] | None:
    """Those that lead from the start of a case to a broken rule. They are sought near what the case has decided."""
    propagation = propagation_of(start)
    plans: list[Plan] = []
    here = propagation.closure(start)
    while here:
        near = _suppositions(here, propagation.near(outside.open & ~here.open) & here.open)
        found = [Plan(each) for each in propagation.soonest_doomed(here, near)]
        if not found and depth > 1:
            found = list(islice(_nested(here, near, depth), 1))
        if not found:
            return None
        for plan in found:
            if here and plan.is_open_in(here):
                plans.append(plan)
                here = propagation.closure(here.supposing(*plan.denial))
    return plans


def _needed(start: State, plans: Sequence[Plan]) -> list[Plan]:
    kept = list(plans)
    for place in reversed(range(len(kept))):
        fewer = kept[:place] + kept[place + 1 :]
        if _breaks(start, fewer):
            kept = fewer
    return kept


def _breaks(state: State, plans: Sequence[Plan]) -> bool:
    """Whether each of these can be refuted in its turn, and a rule then breaks."""
    for plan in plans:
        if plan.is_open_in(state):
            if not _breaks(state.supposing(*plan.supposition), plan.inner):
                return False
            state = state.supposing(*plan.denial)
    return propagation_of(state).closure(state) is None


def _told(state: State, plan: Plan, inside: Ladder) -> Step | None:
    """Its inner what-ifs, and then the inferences that lead from the last supposition or denial to a broken rule."""
    puzzle = state.puzzle
    steps: list[Step] = []
    last = plan.supposition
    before_last = state
    here = state.supposing(*last)
    for inner in plan.inner:
        if inner.is_open_in(here) and not puzzle.broken_in(here):
            if not (step := _told(here, inner, inside)):
                return None
            step.technique = WHAT_IF_NAME
            steps.append(step)
            last = inner.denial
            before_last = here
            here = here.after(step.set, step.remove)
    found = propagation_of(state).refutation(before_last, *last)
    inferences = found.inferences if found else []
    for inference in inferences:
        while (inference.set | inference.remove) & here.open and not puzzle.broken_in(here):
            steps.append(_named(here, inference, inside))
            here = here.after(steps[-1].set, steps[-1].remove)
    breaks = found.breaks if found and found.breaks.broken(here) else puzzle.broken_in(here)
    if here.clashes or not breaks:
        return None
    return refutation(Case(*plan.supposition, steps, breaks.broken_part(here)))


def _named(state: State, inference: Inference, inside: Ladder) -> Step:
    """The easiest step that makes some of an inference. Failing that, its rule speaks for itself."""
    rule = inference.rule
    set, remove = inference.set & state.open, inference.remove & state.open
    for row in inside.rows:
        for step in row.steps(state):
            after = state.after(step.set, step.remove)
            if (step.set & set or remove & ~after.live) and not after.clashes:
                return step
    if state.after(set, remove).clashes:  # one at a time, so that the case ends in a rule that can be named
        set, remove = just(lowest(set)), 0
    return Step(set, remove, [rule], marks={"base": rule.scope & state.held}, proof=AT_ONCE, technique=ONE_RULE_NAME)
