"""The signs and functions of Prolog's arithmetic."""

import math
import operator
from collections.abc import Callable
from typing import Any

Numeric = int | float
MOST_BITS = 3000
#: How tightly each sign binds, as in Prolog: the lower, the tighter.
PRECEDENCE = {
    "+": 500,
    "-": 500,
    "*": 400,
    "/": 400,
    "//": 400,
    "mod": 400,
    "rem": 400,
    "div": 400,
    "**": 200,
    "^": 200,
}


def _divide(one: Numeric, other: Numeric) -> Numeric:
    """A whole number where that is exact."""
    if isinstance(one, int) and isinstance(other, int) and one % other == 0:
        return one // other
    return one / other


def _toward_zero(one: int, other: int) -> int:
    quotient = abs(operator.index(one)) // abs(operator.index(other))
    return quotient if (one < 0) == (other < 0) else -quotient


def _power(base: Numeric, exponent: Numeric) -> Numeric:
    if abs(base) > 1 and exponent * math.log2(abs(base)) > MOST_BITS:
        raise OverflowError
    if isinstance(base, int) and isinstance(exponent, int) and exponent >= 0:
        return int(base**exponent)
    return math.pow(base, exponent)


#: By their sign or name, and the number of their operands.
FUNCTIONS: dict[tuple[str, int], Callable[..., Any]] = {
    ("+", 2): operator.add,
    ("-", 2): operator.sub,
    ("*", 2): operator.mul,
    ("/", 2): _divide,
    ("//", 2): _toward_zero,
    ("div", 2): lambda one, other: operator.index(one) // operator.index(other),
    ("mod", 2): lambda one, other: operator.index(one) % operator.index(other),
    ("rem", 2): lambda one, other: one - other * _toward_zero(one, other),
    ("**", 2): _power,
    ("^", 2): _power,
    ("min", 2): min,
    ("max", 2): max,
    ("gcd", 2): math.gcd,
    ("-", 1): operator.neg,
    ("+", 1): operator.pos,
    ("abs", 1): abs,
    ("sqrt", 1): math.sqrt,
    ("floor", 1): math.floor,
    ("ceiling", 1): math.ceil,
    ("truncate", 1): math.trunc,
    ("round", 1): lambda number: math.trunc(number + math.copysign(0.5, number)),
}
