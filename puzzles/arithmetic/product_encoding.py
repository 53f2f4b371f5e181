"""A multiplication as a model for the oracle: long multiplication, with helper variables for its working."""

from collections.abc import Sequence

from rizume.engine.clock import tick
from rizume.engine.model.encoding import Model
from rizume.puzzles.arithmetic.numbers import Number

#: The literal for each value of a digit in the oracle's model.
Literals = dict[int, int]


def encode_product(model: Model, numbers: tuple[Number, Number, Number]) -> None:
    """The first number times the second is the third."""
    zero = {0: model.fresh()}
    model.clause([zero[0]])
    places = max(len(numbers[0]) + len(numbers[1]), len(numbers[2]))
    first, second, result = map(_from_the_right, numbers)
    first.append(zero)
    result += [zero] * (places - len(result))
    if len(second) == 1:
        _multiply(model, first + [zero] * (places - len(first)), second[0], result, zero)
        return
    rows = [[_fresh(model, 10) for _ in first] for _ in second]
    for factor, row in zip(second, rows, strict=True):
        _multiply(model, first, factor, row, zero)
    carry = zero
    for place, digit in enumerate(result):
        onward = _fresh(model, len(rows)) if place + 1 < places else zero
        column = [row[place - shift] for shift, row in enumerate(rows) if 0 <= place - shift < len(row)]
        weighted = [*((term, 1) for term in (carry, *column)), (digit, -1), (onward, -10)]
        model.sum([{literal: value * weight for value, literal in term.items()} for term, weight in weighted], 0)
        carry = onward


def _from_the_right(number: Number) -> list[Literals]:
    return [{value: digit.literal(value) for value in range(10)} for digit in reversed(number.digits)]


def _if_possible(digit: Literals, value: int) -> list[int]:
    return [digit[value]] if value in digit else []


def _fresh(model: Model, size: int) -> Literals:
    literals = {value: model.fresh() for value in range(size)}
    model.count(list(literals.values()), 1, 1)
    return literals


def _multiply(
    model: Model, first: Sequence[Literals], factor: Literals, row: Sequence[Literals], zero: Literals
) -> None:
    """Column by column: two digits give a tens digit and a units digit, and the carry is added to those."""
    carry = zero
    for digit, written in zip(first, row, strict=True):
        tick()
        tens = _fresh(model, 9)
        units = _fresh(model, 10)
        onward = _fresh(model, 9)
        for one, its in digit.items():
            for other, theirs in factor.items():
                model.clause([-its, -theirs, tens[one * other // 10]])
                model.clause([-its, -theirs, units[one * other % 10]])
        over = model.fresh()
        for one, its in units.items():
            for other, theirs in carry.items():
                model.clause([-its, -theirs, *_if_possible(written, (one + other) % 10)])
                model.clause([-its, -theirs, over if one + other > 9 else -over])
        for one, its in tens.items():
            model.clause([-its, over, onward[one]])
            model.clause([-its, -over, *_if_possible(onward, one + 1)])
        carry = onward
