"""What Prolog knows by itself: sameness, comparisons, `is`, and a few tests."""

import math
import operator
from collections.abc import Callable, Iterator, Set
from typing import Any, NamedTuple

from rizume.engine.patterns import regex
from rizume.puzzles.logic.terms import Binding, Unknown, shown

Number = int | float
WHOLE = regex(r"-?[0-9]+")
DECIMAL = regex(r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?")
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


def _divide(one: Number, other: Number) -> Number:
    """A whole number where that is exact."""
    if isinstance(one, int) and isinstance(other, int) and one % other == 0:
        return one // other
    return one / other


def _toward_zero(one: int, other: int) -> int:
    quotient = abs(operator.index(one)) // abs(operator.index(other))
    return quotient if (one < 0) == (other < 0) else -quotient


def _power(base: Number, exponent: Number) -> Number:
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
COMPARISONS: dict[str, Callable[[Number, Number], bool]] = {
    "<": operator.lt,
    ">": operator.gt,
    "=<": operator.le,
    ">=": operator.ge,
    "=:=": operator.eq,
    "=\\=": operator.ne,
}
SAMENESS: dict[str, Callable[[str, str], bool]] = {
    "=": operator.eq,
    "==": operator.eq,
    "\\=": operator.ne,
    "\\==": operator.ne,
    "dif": operator.ne,
}
ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "@<": operator.lt,
    "@>": operator.gt,
    "@=<": operator.le,
    "@>=": operator.ge,
}
TESTS: dict[str, Callable[[str], object]] = {
    "number": DECIMAL.fullmatch,
    "integer": WHOLE.fullmatch,
    "atom": lambda value: not DECIMAL.fullmatch(value),
}
#: Each name, with the number of its terms.
BUILTINS = {
    *((sign, 2) for sign in [*COMPARISONS, *SAMENESS, *ORDERS, "is"]),
    *((name, 1) for name in TESTS),
    ("between", 3),
    ("true", 0),
    ("fail", 0),
    ("false", 0),
}


class Operation(NamedTuple):
    sign: str
    operands: tuple["Expression", ...]


Expression = str | Unknown | Operation


def unknowns_of(expression: Expression) -> list[str]:
    if isinstance(expression, Operation):
        return [name for operand in expression.operands for name in unknowns_of(operand)]
    return [expression.name] if isinstance(expression, Unknown) else []


def _value(expression: Expression, binding: Binding) -> str:
    if isinstance(expression, Operation):
        return repr(_amount(expression, binding))
    return binding[expression.name] if isinstance(expression, Unknown) else expression


def _amount(expression: Expression, binding: Binding) -> Number:
    if not isinstance(expression, Operation):
        value = _value(expression, binding)
        if not DECIMAL.fullmatch(value):
            raise TypeError
        return int(value) if WHOLE.fullmatch(value) else float(value)
    operands = [_amount(operand, binding) for operand in expression.operands]
    result: Number = FUNCTIONS[expression.sign, len(operands)](*operands)
    if result.bit_length() > MOST_BITS if isinstance(result, int) else not math.isfinite(result):
        raise OverflowError
    return result


def _standing(value: str) -> tuple[bool, Number, str]:
    """In Prolog's order of terms, numbers go before words."""
    return (False, _amount(value, {}), "") if DECIMAL.fullmatch(value) else (True, 0, value)


def _said(expression: Expression, binding: Binding, loosest: int = 999) -> str:
    if isinstance(expression, Unknown) and expression.name not in binding:
        return "_" if expression.nameless else expression.name
    if not isinstance(expression, Operation):
        return shown(_value(expression, binding))
    sign, operands = expression
    if sign not in PRECEDENCE:
        return f"{sign}({', '.join(_said(operand, binding) for operand in operands)})"
    if len(operands) == 1:
        return sign + _said(operands[0], binding, 0)
    precedence = PRECEDENCE[sign]
    left = _said(operands[0], binding, precedence if precedence > PRECEDENCE["^"] else 0)
    text = f"{left} {sign} {_said(operands[1], binding, precedence - 1)}"
    return text if precedence <= loosest else f"({text})"


class Builtin(NamedTuple):
    name: str
    terms: tuple[Expression, ...]
    denied: bool = False

    @property
    def unknowns(self) -> list[str]:
        return [name for term in self.terms for name in unknowns_of(term)]

    @property
    def waits_for(self) -> set[str]:
        """All that it needs at most: `=` can do with one side."""
        terms = (
            self.terms if self.denied else {"is": self.terms[1:], "between": self.terms[:2]}.get(self.name, self.terms)
        )
        return {name for term in terms for name in unknowns_of(term)}

    @property
    def cannot_go_wrong(self) -> bool:
        """Whether it takes any values, so that it may be tried before its turn."""
        return self.name in SAMENESS or self.name in ORDERS or self.name in TESTS

    def is_ready(self, known: Set[str]) -> bool:
        if self.name == "=" and not self.denied:
            return any(set(unknowns_of(term)) <= known for term in self.terms)
        return self.waits_for <= known

    def said(self, binding: Binding) -> str:
        terms = [_said(term, binding) for term in self.terms]
        if self.name == "is" or not self.name.isalpha():
            text = f" {self.name} ".join(terms)
        else:
            text = f"{self.name}({', '.join(terms)})" if terms else self.name
        return f"\\+ {text}" if self.denied else text

    def met(self, binding: Binding) -> Iterator[Binding]:
        """Each way. Raises TypeError for a word in a sum, and ArithmeticError or ValueError if that has no value."""
        if not self.denied:
            yield from self._met(binding)
        elif next(self._met(binding), None) is None:
            yield binding

    def _met(self, binding: Binding) -> Iterator[Binding]:
        name, terms = self.name, self.terms
        if name == "is":
            yield from _given(terms[0], repr(_amount(terms[1], binding)), binding)
        elif name == "=":
            known, other = terms if set(unknowns_of(terms[0])) <= binding.keys() else terms[::-1]
            yield from _given(other, _value(known, binding), binding)
        elif name == "between":
            low, high = (operator.index(_amount(term, binding)) for term in terms[:2])  # type: ignore[arg-type]
            if set(unknowns_of(terms[2])) <= binding.keys():
                number = operator.index(_amount(terms[2], binding))  # type: ignore[arg-type]
                low, high = max(low, number), min(high, number)
            for number in range(low, high + 1):
                yield from _given(terms[2], str(number), binding)
        elif self._holds(binding):
            yield binding

    def _holds(self, binding: Binding) -> object:
        if self.name in COMPARISONS:
            return COMPARISONS[self.name](*(_amount(term, binding) for term in self.terms))
        values = [_value(term, binding) for term in self.terms]
        if self.name in ORDERS:
            return ORDERS[self.name](*map(_standing, values))
        if self.name in SAMENESS:
            return SAMENESS[self.name](*values)
        return TESTS[self.name](*values) if values else self.name == "true"


def _given(term: Expression, value: str, binding: Binding) -> Iterator[Binding]:
    """The binding in which the term has this value, if there is one."""
    if isinstance(term, Unknown) and term.name not in binding:
        yield {**binding, term.name: value}
    elif _value(term, binding) == value:
        yield binding
