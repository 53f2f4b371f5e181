"""A formula is refused if a side could be too large to work out, or an exponent a fraction."""

import re

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.expressions import Expression, divides
from rizume.puzzles.arithmetic.formula import Formula
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, POWER, TIMES
from rizume.puzzles.arithmetic.numbers import Number
from rizume.puzzles.arithmetic.working import Working

MOST_RESULT_DIGITS = 3000


def check_formula(formula: Formula) -> None:
    """Raises InputError, as it does for one that is not well formed."""
    working = Working(formula)
    has_fractions = any(map(divides, working.sides))
    for side in working.sides:
        _most_digits(side, working.givens, has_fractions)


def _most_digits(side: Expression, givens: int, has_fractions: bool) -> int:
    """A bound on the digits above and below its fraction bar."""
    if isinstance(side, Number):
        return len(side)
    left = _most_digits(side.left, givens, has_fractions)
    right = _most_digits(side.right, givens, has_fractions)
    if side.sign == POWER:
        most = left * _greatest_exponent(side.right, givens)
    elif side.sign in (PLUS, MINUS) and not has_fractions:
        most = max(left, right) + 1
    else:
        most = left + right + 1
    if most > MOST_RESULT_DIGITS:
        raise InputError(tr("a side could have more than {most:,} digits, which is the limit", most=MOST_RESULT_DIGITS))
    return most


def _greatest_exponent(side: Expression, givens: int, may_subtract: bool = True) -> int:
    if isinstance(side, Number):
        return int(re.sub(r"\D", "9", side.shown(givens)))
    if side.sign == DIVIDED or (side.sign == MINUS and not may_subtract):
        raise InputError(tr("an exponent must be a whole number, and this one may be a fraction"))
    left = _greatest_exponent(side.left, givens, may_subtract)
    right = _greatest_exponent(side.right, givens, may_subtract and side.sign != POWER)
    if side.sign == POWER:
        return int(max(left, 1) ** right)
    return left * right if side.sign == TIMES else left + right
