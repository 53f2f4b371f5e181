"""What Prolog knows by itself: sameness, comparisons, `is`, and a few tests."""

import math
import operator
from collections.abc import Callable, Iterator, Set
from typing import Any, NamedTuple

from rizume.engine.regex import regex
from rizume.puzzles.logic.question.functions import FUNCTIONS, MOST_BITS, PRECEDENCE, Numeric
from rizume.puzzles.logic.question.terms import Binding, Unknown, shown

WHOLE = regex(r"-?[0-9]+")
DECIMAL = regex(r"-?[0-9]+(\.[0-9]+)?(e[-+]?[0-9]+)?")
COMPARISONS: dict[str, Callable[[Numeric, Numeric], bool]] = {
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


class FunctionCall(NamedTuple):
    sign: str
    operands: tuple["Operand", ...]


Operand = str | Unknown | FunctionCall


def unknowns_of(expression: Operand) -> list[str]:
    if isinstance(expression, FunctionCall):
        return [name for operand in expression.operands for name in unknowns_of(operand)]
    return [expression.name] if isinstance(expression, Unknown) else []


def _value(expression: Operand, binding: Binding) -> str:
    if isinstance(expression, FunctionCall):
        return repr(_amount(expression, binding))
    return binding[expression.name] if isinstance(expression, Unknown) else expression


def _amount(expression: Operand, binding: Binding) -> Numeric:
    if not isinstance(expression, FunctionCall):
        value = _value(expression, binding)
        if not DECIMAL.fullmatch(value):
            raise TypeError
        return int(value) if WHOLE.fullmatch(value) else float(value)
    operands = [_amount(operand, binding) for operand in expression.operands]
    result: Numeric = FUNCTIONS[expression.sign, len(operands)](*operands)
    fits = result.bit_length() <= MOST_BITS if isinstance(result, int) else math.isfinite(result)
    if not fits:
        raise OverflowError
    return result


def _whole(expression: Operand, binding: Binding) -> int:
    amount = _amount(expression, binding)
    if not isinstance(amount, int):
        raise TypeError
    return amount


def _sort_key(value: str) -> tuple[bool, Numeric, str]:
    """In Prolog's order of terms, numbers go before words."""
    return (False, _amount(value, {}), "") if DECIMAL.fullmatch(value) else (True, 0, value)


def _said(expression: Operand, binding: Binding, loosest: int = 999) -> str:
    if isinstance(expression, Unknown) and expression.name not in binding:
        return expression.said
    if not isinstance(expression, FunctionCall):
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
    terms: tuple[Operand, ...]
    denied: bool = False

    @property
    def unknowns(self) -> list[str]:
        return [name for term in self.terms for name in unknowns_of(term)]

    @property
    def waits_for(self) -> set[str]:
        """All that it needs at most: `=` can do with one side."""
        terms = self.terms
        if self.name == "is" and not self.denied:
            terms = terms[1:]
        elif self.name == "between" and not self.denied:
            terms = terms[:2]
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
            low, high = _whole(terms[0], binding), _whole(terms[1], binding)
            if set(unknowns_of(terms[2])) <= binding.keys():
                number = _whole(terms[2], binding)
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
            return ORDERS[self.name](*map(_sort_key, values))
        if self.name in SAMENESS:
            return SAMENESS[self.name](*values)
        return TESTS[self.name](*values) if values else self.name == "true"


def _given(term: Operand, value: str, binding: Binding) -> Iterator[Binding]:
    """The binding in which the term has this value, if there is one."""
    if isinstance(term, Unknown) and term.name not in binding:
        yield {**binding, term.name: value}
    elif _value(term, binding) == value:
        yield binding
