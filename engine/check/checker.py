"""The independent check of a step: deny each conclusion, and replay its proof to a broken rule.

A step that only cites its rules gets a bounded case split instead. The checker asks only `settle` and the rules' plain
checks. It imports no technique and nothing of the kernel, and never sees a solution.
"""

from collections.abc import Callable, Sequence
from functools import partial

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.check.proofs import refuter
from rizume.engine.clock import tick
from rizume.engine.errors import ProofError
from rizume.engine.model.state import State
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr

MOST_SPLITS = 200_000  # for one conclusion: a step that needs more is no small proof


def confirm(state: State, step: Step) -> None:
    """Raise ProofError unless the step's conclusions follow from the state and the rules that it cites."""
    if not step.set | step.remove:
        raise ProofError(tr("it concludes nothing"))
    followed = [_follow(state, case) for case in step.cases]
    ends = [end for end in followed if end]
    rest = state  # what is left when no case applies
    for case in step.cases:
        rest = rest.supposing(case.candidate, not case.holds)
    if step.proof is None:
        impossible: Callable[[State], bool] = partial(refuted, rules=own_rules(step))
    else:
        impossible = refuter(state.puzzle, step.proof, step.rules)
    for conclusions, holds in (step.set, True), (step.remove, False):
        for candidate in bits(conclusions):
            reached = all(end.supposing(candidate, not holds).clashes for end in ends)
            denied = rest.supposing(candidate, not holds)
            if not reached or not (denied.clashes or impossible(denied)):
                raise _does_not_follow(state.puzzle.name(candidate), holds)


def _does_not_follow(name: str, holds: bool) -> ProofError:
    if holds:
        return ProofError(tr("setting {name} does not follow from the rules that it cites", name=name))
    return ProofError(tr("removing {name} does not follow from the rules that it cites", name=name))


def own_rules(step: Step) -> Sequence[Rule]:
    """The rules that cover what no case does: those that hold an `if`, and those that no case uses."""
    if not step.cases:
        return step.because
    used = {rule.name for rule in Step(cases=step.cases).rules}
    supposed = mask_of(case.candidate for case in step.cases)
    return [rule for rule in step.rules if rule.name not in used or rule.scope & supposed]


def _follow(state: State, case: Case) -> State | None:
    """The state at the end of a case, or None if it ends in a broken rule."""
    state = state.supposing(case.candidate, case.holds)
    try:
        for number, step in enumerate(case.steps, 1):
            try:
                confirm(state, step)
            except ProofError as error:
                raise ProofError(tr("step {number}: {error}", number=number, error=error)) from None
            state = state.after(step.set, step.remove)
        if case.breaks and not (state.clashes or case.breaks.broken(state)):
            raise ProofError(tr("{rule} is not broken", rule=case.breaks.name))
    except ProofError as error:
        name = state.puzzle.name(case.candidate)
        if case.holds:
            raise ProofError(tr("supposing {name}, {error}", name=name, error=error)) from None
        raise ProofError(tr("supposing not {name}, {error}", name=name, error=error)) from None
    return None if case.breaks else state


def refuted(state: State, rules: Sequence[Rule]) -> bool:
    """Whether every way to decide the rules' candidates breaks one of them."""
    branches = [state]
    for _ in range(MOST_SPLITS):
        if not branches:
            return True
        tick()
        state = branches.pop()
        if state.clashes or any(rule.broken(state) for rule in rules):
            continue
        choices = [rule.undecided(state) for rule in rules]
        if not any(choices):
            return False
        candidate = lowest(min(filter(None, choices), key=int.bit_count))
        branches += state.supposing(candidate, False), state.supposing(candidate, True)
    raise ProofError(tr("it takes more than {most:,} cases to check", most=MOST_SPLITS))
