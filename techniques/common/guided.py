"""What-ifs for large boards: the kernel finds a short way to a broken rule, and the rows inside put it in their words.

To follow every supposition with named techniques would take minutes. The rules' own propagation does it at once, and
knows which of its inferences were needed. Each of those is then told as the easiest step that makes it.

A nested case takes every inner what-if that it can find until a rule breaks, and then keeps those that were needed.
"""

from bisect import bisect_left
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
        return _denial(self.supposition)

    def is_open_in(self, state: State) -> bool:
        return contains(state.open, self.supposition[0])


class FollowedCase(NamedTuple):
    """A supposition's case, as far as inner what-ifs take it. Many of those may turn out not to be needed."""

    supposition: Supposition
    inner: Sequence[Plan]
    #: The state before each of those.
    states: Sequence[State]
    #: Where it got stuck, or None if a rule broke.
    end: State | None


def guided_what_ifs(state: State, inside: Ladder, depth: int, tries: int) -> Iterator[Step]:
    for deep in [depth] if depth else count(2):
        plans = _plain(state) if deep == 1 else _nested(state, state.open, deep)
        found = list(islice(plans, tries or None))
        if found or deep >= state.open.bit_count():
            steps = (_told(state, plan, inside) for plan in sorted(found, key=_suppositions_in))
            yield from filter(None, steps)
            return


def doomed_by_what_ifs(state: State, suppositions: Sequence[Supposition]) -> Iterator[Supposition]:
    """Those in whose case plain what-ifs lead to a broken rule. They are the ones worth following with techniques."""
    return (case.supposition for case in _broken_cases(state, suppositions, depth=2))


def _denial(supposition: Supposition) -> Supposition:
    candidate, holds = supposition
    return candidate, not holds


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


def _nested(state: State, among: int, depth: int) -> Iterator[Plan]:
    for case in _broken_cases(state, _most_promising_first(state, among), depth):
        yield Plan(case.supposition, _needed(case))


def _most_promising_first(state: State, among: int) -> list[Supposition]:
    """In a puzzle with groups, those of the narrowest. In any other, those whose weaker side decides most.

    A supposition that decides much soon breaks a rule, and a denial that decides much spares later what-ifs.
    """
    suppositions = _suppositions(state, among)
    if state.puzzle.groups.masks:
        return suppositions
    propagation = propagation_of(state)
    decided = {each: propagation.count_decided(state, *each) for each in suppositions}
    return sorted(suppositions, key=lambda each: min(decided[each], decided[_denial(each)]), reverse=True)


def _broken_cases(state: State, suppositions: Sequence[Supposition], depth: int) -> Iterator[FollowedCase]:
    """What is true where one case got stuck would get stuck too, and is not tried."""
    harmless = {True: 0, False: 0}
    for candidate, holds in suppositions:
        if contains(harmless[holds], candidate):
            continue
        tick()
        case = _followed(state, (candidate, holds), depth)
        if case.end:
            harmless[True] |= case.end.held
            harmless[False] |= state.live & ~case.end.live
        else:
            yield case


def _followed(state: State, supposition: Supposition, depth: int) -> FollowedCase:
    """Inner what-ifs are sought near what the case has decided."""
    propagation = propagation_of(state)
    inner: list[Plan] = []
    states: list[State] = []
    here = propagation.closure_supposing(state, *supposition)
    while here:
        near = propagation.near(state.open & ~here.open) & here.open
        found = [Plan(each) for each in propagation.soonest_doomed(here, _suppositions(here, near))]
        if not found and depth > 2:
            found = list(islice(_nested(here, near, depth - 1), 1))
        if not found:
            break
        for plan in found:
            if here and plan.is_open_in(here):
                inner.append(plan)
                states.append(here)
                here = propagation.closure_supposing(here, *plan.denial)
    return FollowedCase(supposition, inner, states, here)


def _needed(case: FollowedCase) -> list[Plan]:
    """Going backward: find the first state from which those kept so far break a rule, and keep the one before it."""
    kept: list[Plan] = []
    place = len(case.inner)
    while True:
        place = bisect_left(case.states, True, hi=place, key=lambda state: _breaks(state, kept))
        if place == 0:
            return kept
        place -= 1
        kept.insert(0, case.inner[place])


def _breaks(closed: State | None, plans: Sequence[Plan]) -> bool:
    """Whether each of these can be refuted in its turn, and a rule then breaks. In None, one is broken already."""
    for plan in plans:
        if closed and plan.is_open_in(closed):
            propagation = propagation_of(closed)
            if not _breaks(propagation.closure_supposing(closed, *plan.supposition), plan.inner):
                return False
            closed = propagation.closure_supposing(closed, *plan.denial)
    return closed is None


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
