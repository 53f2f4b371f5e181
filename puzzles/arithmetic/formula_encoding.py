"""A formula as an integer program.

Multiplied out, the left side less the right is a sum of terms that each turn on a few digits:

    AB × C - D^2    =    10 × (A × C)  +  (B × C)  -  (D^2)

The terms of the same digits make a table, with a yes-or-no variable for each way to fill those in. The amounts of the
chosen ways must add up to 0. That is said column by column, since a solver rounds large numbers.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from math import lcm, prod

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.model.encoding import LinearModel
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.expressions import Amount, Compound, Expression, digits_in, span
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, TIMES
from rizume.puzzles.arithmetic.numbers import Number, Variable, letters_differ

MOST_TERMS = 5_000
MOST_WAYS = 30_000
MOST_COLUMNS = 60
#: So many times an expression.
Multiple = tuple[int, Expression]


def encode_equality(model: LinearModel, left: Expression, right: Expression) -> None:
    """Raises InputError if the model would be too large."""
    tables: dict[tuple[Variable, ...], list[Multiple]] = {}
    for factor, term in _multiplied_out(Compound(MINUS, left, right)):
        unknown = {digit for digit in digits_in(term) if digit.is_open(model.live)}
        tables.setdefault(tuple(sorted(unknown, key=lambda digit: digit.first)), []).append((factor, term))
    _check_size(sum(prod(digit.count(model.live) for digit in digits) for digits in tables), MOST_WAYS)
    amounts: dict[int, Amount] = {}
    for digits, terms in tables.items():
        amounts |= _table(model, digits, terms)
    denominator = 1
    for amount in amounts.values():
        denominator = lcm(denominator, amount.denominator)
        _check_size(denominator, 10**MOST_COLUMNS)
    _add_up_to_zero(model, {way: int(amount * denominator) for way, amount in amounts.items()}, len(tables))


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise InputError(tr("this formula is too large for an integer program"), tr("Count it with --oracle sat"))


def _multiplied_out(side: Expression) -> list[Multiple]:
    """A divisor and a power stay whole."""
    if isinstance(side, Number):
        return [(10 ** (len(side) - 1 - index), side.part(index, index + 1)) for index in range(len(side))]
    if side.sign == PLUS:
        return _multiplied_out(side.left) + _multiplied_out(side.right)
    if side.sign == MINUS:
        return _multiplied_out(side.left) + [(-factor, term) for factor, term in _multiplied_out(side.right)]
    if side.sign == DIVIDED:
        return [(factor, Compound(DIVIDED, term, side.right)) for factor, term in _multiplied_out(side.left)]
    if side.sign == TIMES:
        left, right = _multiplied_out(side.left), _multiplied_out(side.right)
        _check_size(len(left) * len(right), MOST_TERMS)
        return [(a * b, Compound(TIMES, one, other)) for (a, one), (b, other) in product(left, right)]
    return [(1, side)]


def _table(model: LinearModel, digits: Sequence[Variable], terms: Sequence[Multiple]) -> dict[int, Amount]:
    """The variable of each way, with what the terms then come to. No way divides by 0."""
    amounts: dict[int, Amount] = {}
    ways_with = {digit.literal(value): list[int]() for digit in digits for value in digit.values(model.live)}
    others = model.live & ~union(digit.scope for digit in digits)
    for values in product(*(digit.values(model.live) for digit in digits)):
        tick()
        way = dict(zip(digits, values, strict=True))
        filled = others | union(digit.mask(value) for digit, value in way.items())
        if letters_differ(way) and (amount := _total(terms, filled)) is not None:
            chosen = model.fresh()
            amounts[chosen] = amount
            for digit, value in way.items():
                ways_with[digit.literal(value)].append(chosen)
    model.count(list(amounts), 1, 1)
    for literal, ways in ways_with.items():
        model.count([-literal, *ways], 1, 1)
    return amounts


def _total(terms: Sequence[Multiple], filled: int) -> Amount | None:
    total: Amount = 0
    for factor, term in terms:
        try:
            exact = span(term, filled)
        except ZeroDivisionError:
            return None
        assert exact, "all its digits are known"
        total += factor * exact[0]
    return total


def _add_up_to_zero(model: LinearModel, amounts: Mapping[int, int], chosen: int) -> None:
    """So many of the amounts are `chosen`, so no carry is further from 0 than that. A carry is held in binary."""
    largest = max(map(abs, amounts.values()), default=0)
    _check_size(largest, 10**MOST_COLUMNS)
    columns = len(str(largest))
    carry: dict[int, int] = {}
    for place in range(columns):
        factors = Counter(carry)
        for way, amount in amounts.items():
            digit = abs(amount) // 10**place % 10
            factors[way] = digit if amount > 0 else -digit
        if place + 1 < columns:
            carry = {model.fresh(): 2**bit for bit in range(chosen.bit_length())}
            carry[model.fresh()] = -(2 ** chosen.bit_length())
            factors.subtract({bit: 10 * worth for bit, worth in carry.items()})
        model.row({variable: factor for variable, factor in factors.items() if factor}, 0, 0)
