"""The shape of the proof of each technique of skeleton arithmetic."""

from collections.abc import Sequence

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ONE, SOME, ProofShape, Test, between, exactly
from rizume.puzzles.arithmetic.equality import EqualEndings, Equality
from rizume.puzzles.arithmetic.numbers import Number
from rizume.puzzles.arithmetic.products import Product
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.sums import Addition, ColumnPair
from rizume.puzzles.arithmetic.weighing import Weighed
from rizume.techniques.arithmetic.factors import MOST_MULTIPLES
from rizume.techniques.arithmetic.formulas import choices_to_try
from rizume.techniques.common.proof_shapes import WHAT_IF, every_case_breaks, no_case_longer, steps_inside

PRODUCT = {"product": ONE}
EQUATION = {"equation": ONE}


def _allows(state: State[Arithmetic], step: Step, narrowing: bool) -> bool:
    """Without `narrowing`, a step settles something, or leaves a variable with no value."""
    left = state.live & ~step.remove
    return narrowing or bool(step.set) or any(not each.choice(left) for each in state.puzzle.working.variables)


def _one_part(cites: dict[str, range], *tests: Test) -> ProofShape:
    return ProofShape(cites, tests=tests, options={"narrowing": _allows})


def _rows(step: Step) -> Sequence[Number]:
    """Those of the whole sum or product that it cites. The last digits of a product have none."""
    rule = step.rules[0]
    if isinstance(rule, Addition):
        return [*(number for number, _ in rule.terms), rule.total]
    return rule.numbers if isinstance(rule, Product) else ()


def _is_whole(state: State[Arithmetic], step: Step) -> bool:
    return bool(_rows(step))


def _one_row_unknown(state: State[Arithmetic], step: Step) -> bool:
    return sum(row.value(state.live) is None for row in _rows(step)) <= 1


def _few_factors(state: State[Arithmetic], step: Step) -> bool:
    first, second, _ = _rows(step)
    return first.count(state.live) * second.count(state.live) <= MOST_MULTIPLES


def _is_pair(paired: bool) -> Test:
    return lambda state, step: isinstance(step.rules[0], ColumnPair) == paired


def _on_last_digits(state: State[Arithmetic], step: Step) -> bool:
    return step.rules[0].name.endswith(":last-1")


def _about_one(state: State[Arithmetic], step: Step) -> bool:
    """The single digit to multiply by is 1, or is all that the step is about."""
    second = _rows(step)[1]
    factor = second.digits[0]
    only_factor = not (step.set | step.remove) & ~factor.scope
    return len(second) == 1 and (only_factor or factor.value(state.live) == 1)


def _result_known(state: State[Arithmetic], step: Step) -> bool:
    return _rows(step)[2].value(state.live) is not None


def _cites(sort: type) -> Test:
    return lambda state, step: isinstance(step.rules[0], sort)


def _has_few_choices(state: State[Arithmetic], step: Step) -> bool:
    rule = step.rules[0]
    return isinstance(rule, Equality) and choices_to_try(rule, state.live) is not None


def _is_weighed(multiplied: bool) -> Test:
    def test(state: State[Arithmetic], step: Step) -> bool:
        rule = step.rules[0]
        return isinstance(rule, Weighed) and bool(rule.places) == multiplied

    return test


PROOF_SHAPES = {
    "last-digit": ProofShape({"value digit length": ONE}, sets=between(0, 1)),
    "condition": _one_part({"where": ONE}),
    "skipped-row": _one_part({"skipped": ONE}),
    "bring-down": _one_part({"copy dropped": ONE}),
    "work-out": _one_part({"product sum": ONE}, _is_whole, _one_row_unknown),
    "column": _one_part({"column": ONE}, _is_pair(False)),
    "two-columns": _one_part({"column": ONE}, _is_pair(True)),
    "place-values": _one_part({"sum": ONE}, _is_whole),
    "units-digit": _one_part(PRODUCT, _on_last_digits),
    "times-and-carry": _one_part(PRODUCT, lambda state, step: not _is_whole(state, step)),
    "same-row": _one_part(PRODUCT, _is_whole, _about_one),
    "multiples": _one_part(PRODUCT, _is_whole, _few_factors),
    "factoring": _one_part(PRODUCT, _is_whole, _result_known),
    "bounds": _one_part({"product sum": ONE}, _is_whole),
    "remainder": _one_part({"below": ONE}),
    "compare-rows": _one_part({"product": exactly(2)}),
    "few-choices": _one_part(EQUATION, _cites(Equality), _has_few_choices),
    "equal-endings": _one_part(EQUATION, _cites(EqualEndings)),
    "estimate": _one_part(EQUATION, _cites(Equality)),
    "heavy-letters": _one_part({"sum equation": ONE}, _is_weighed(multiplied=False)),
    "weighted-columns": _one_part({"sum equation": ONE}, _is_weighed(multiplied=True)),
    "case-split": ProofShape(
        sets=between(0, 1),
        cases=SOME,
        tests=[every_case_breaks],
        size=steps_inside,
        options={"longest": no_case_longer},
    ),
    "heaviest-first": ProofShape(
        sets=between(0, 1), cases=SOME, inner={"heaviest-first"}, tests=[every_case_breaks], size=steps_inside
    ),
    "what-if": WHAT_IF,
}
