"""From what is left of some variables to the step that says so."""

from collections.abc import Iterable, Sequence
from math import log2
from typing import Any

from rizume.engine.bits import mask_of, several
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.arithmetic.numbers import Number, Variable
from rizume.puzzles.arithmetic.phrases import NarrowedChoice

#: Variables, each with the choice of values that it keeps. A variable may come more than once.
Narrowed = Iterable[tuple[Variable, int]]


def conclude(live: int, narrowed: Narrowed, because: Sequence[Rule], say: str = "text", **args: Any) -> Step | None:
    """The step that narrows these variables, if that is anything new."""
    choices: dict[Variable, int] = {}
    for variable, choice in narrowed:
        choices[variable] = choices.get(variable, variable.choice(live)) & choice
    if not all(choices.values()):
        return nothing_fits(live, choices, because, say, **args)
    found = []
    settled = removed = 0
    taken = 0  # the digits that this step gives to letters: no two may be set to the same
    for variable, after in choices.items():
        before = variable.choice(live)
        if after == before:
            continue
        found.append(NarrowedChoice(variable, before, after))
        if several(after) or (variable.differs and after & taken):
            removed |= variable.candidates(before & ~after)
        else:
            settled |= variable.candidates(after)
            if variable.differs:
                taken |= after
    return Step(settled, removed, because, say, {"found": found, **args}) if found else None


def nothing_fits(live: int, among: Iterable[Variable], because: Sequence[Rule], say: str, **args: Any) -> Step | None:
    """The step that shows a contradiction, by leaving one of these variables without a value."""
    undecided = [variable for variable in among if variable.is_open(live)]
    if not undecided:
        return None
    variable = min(undecided, key=lambda variable: (bool(variable.into), variable.count(live)))
    found = [NarrowedChoice(variable, variable.choice(live), 0)]
    return Step(0, variable.scope & live, because, say, {"found": found, **args})


def ruling_out(live: int, variable: Variable, values: Iterable[int], rule: Rule, say: str, **args: Any) -> Step | None:
    """The step for values of which each breaks the rule at once. Its proof spares the checker a search."""
    gone = mask_of(values)
    step = conclude(live, [(variable, ~gone)], [rule], say, **args)
    if step:
        step.proof = Propagated([Inference(rule, remove=variable.candidates(gone))])
    return step


def bounded(number: Number, live: int, low: int, high: int) -> Narrowed:
    choices = number.within(live, low, high) or [0] * len(number)
    return zip(number.digits, choices, strict=True)


def narrowings(step: Step) -> Sequence[NarrowedChoice]:
    assert step.args
    found: Sequence[NarrowedChoice] = step.args["found"]
    return found


def bits_learned(narrowing: NarrowedChoice) -> float:
    return log2(narrowing.before.bit_count() / narrowing.after.bit_count())
