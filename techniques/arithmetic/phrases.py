"""Columns, products and their equations as pieces of a sentence, such as `E + 1 = N + 10`."""

from collections import Counter
from typing import Any

from rizume.engine.message import Listing, Message
from rizume.puzzles.arithmetic.numbers import Variable, Way, Weights
from rizume.puzzles.arithmetic.phrases import called
from rizume.puzzles.arithmetic.products import Product
from rizume.puzzles.arithmetic.sums import Addition, Column

MOST_ADDENDS = 6  # in a longer column, equal digits are counted instead of listed
MOST_TERMS_SHOWN = 9


def _left(column: Column, live: int, way: Way) -> Listing:
    texts = [str(way[digit]) if digit in way else digit.shown(live) for digit in column.addends]
    if len(texts) > MOST_ADDENDS:
        texts = [text if count == 1 else f"{count}×{text}" for text, count in Counter(texts).items()]
    carry = way.get(column.carry_in, column.carry_in.value(live)) if column.carry_in else 0
    if carry is None:
        return Listing([*texts, Message("carry.open")], "plus")
    if carry:
        return Listing([*texts, carry if way else Message("carry.known", {"value": carry})], "plus")
    return Listing(texts or [0], "plus")


def _right(column: Column, live: int, way: Way) -> str | None:
    """The total of the column, unless its carry is open."""
    carry = way.get(column.carry_out, column.carry_out.value(live)) if column.carry_out else 0
    digit = way.get(column.digit, column.digit.value(live)) if column.digit else 0
    if carry is None:
        return None
    if digit is None and column.digit:
        return f"{column.digit.name} + {10 * carry}" if carry else column.digit.name
    return str((digit or 0) + 10 * carry)


def column_said(column: Column, live: int) -> Message:
    left = _left(column, live, {})
    if right := _right(column, live, {}):
        return Message("reading.makes", {"left": left, "right": right})
    return Message("reading.ends", {"left": left, "right": column.digit.shown(live) if column.digit else "0"})


def way_said(column: Column, live: int, way: Way) -> Message:
    return Message("equals", {"left": _left(column, live, way), "right": _right(column, live, way)})


def equation_said(weights: Weights, constant: int) -> Message:
    """The equation with no minus sign in it, and the longer side first."""
    carries_last = sorted(weights.items(), key=lambda term: bool(term[0].into))
    sides = []
    for sign in 1, -1:
        terms: list[Any] = [times(sign * weight, variable) for variable, weight in carries_last if sign * weight > 0]
        if sign * constant > 0:
            terms.append(sign * constant)
        sides.append(terms or [0])
    left, right = sorted(sides, key=lambda side: (isinstance(side[0], int), -len(side)))
    return Message("equals", {"left": Listing(left, "plus"), "right": Listing(right, "plus")})


def times(weight: int, variable: Variable) -> Message | str:
    return called(variable) if weight == 1 else Message("times", {"weight": weight, "it": called(variable)})


def total_said(weights: Weights, constant: int) -> str:
    """Such as `12 × A - B + 7`."""
    terms = [(weight, v.name if abs(weight) == 1 else f"{abs(weight)} × {v.name}") for v, weight in weights.items()]
    if constant or not terms:
        terms.append((constant, str(abs(constant))))
    text = " ".join(f"{'-' if weight < 0 else '+'} {term}" for weight, term in terms)
    return text[2:] if text[0] == "+" else "-" + text[2:]


def sum_said(addition: Addition, live: int) -> Message:
    terms = [number.shown(live) + "0" * shift for number, shift in addition.terms]
    if len(terms) > MOST_TERMS_SHOWN:
        terms = [*terms[:3], "…", terms[-1]]
    total = addition.total.shown(live)
    return Message("reading.sum", {"title": addition.title, "left": " + ".join(terms), "total": total})


def product_said(product: Product, live: int) -> Message:
    first, second, result = (number.shown(live) for number in product.numbers)
    factor = product.second.digits[0].shown(live) if len(product.second) == 1 else second
    return Message("reading.product", {"title": product.title, "first": first, "second": factor, "result": result})


def limit(least: int, most: int, low: int, high: int) -> Message:
    """Those of the bounds `low` and `high` that are news for something between `least` and `most`."""
    if low == high:
        return Message("limit.exactly", {"low": low})
    raises_least = low > least
    lowers_most = high < most
    if low > high or raises_least == lowers_most:
        return Message("limit.both", {"low": low, "high": high})
    return Message("limit.low", {"low": low}) if raises_least else Message("limit.high", {"high": high})
