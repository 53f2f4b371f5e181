"""Columns and their equations as pieces of a sentence, such as `E + 1 = N + 10`."""

from collections import Counter

from rizume.engine.message import Listing, Message
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.phrases import called
from rizume.puzzles.arithmetic.sums import Column, Weights
from rizume.techniques.arithmetic.looking import Way

MOST_ADDENDS = 6  # in a longer column, equal digits are counted instead of listed


def _left(column: Column, live: int, way: Way) -> Listing:
    texts = [str(way[digit]) if digit in way else digit.shown(live) for digit in column.addends]
    if len(texts) > MOST_ADDENDS:
        texts = [text if count == 1 else f"{count}×{text}" for text, count in Counter(texts).items()]
    carry = way.get(column.carry_in, column.carry_in.value(live)) if column.carry_in else 0
    carried = Message("carry.open") if carry is None else carry if way else Message("carry.known", {"value": carry})
    return Listing([*texts, *([carried] if carry != 0 else [])] or [0], "plus")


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
    right = _right(column, live, {})
    key, right = ("makes", right) if right else ("ends", column.digit.shown(live) if column.digit else "0")
    return Message(f"reading.{key}", {"left": _left(column, live, {}), "right": right})


def way_said(column: Column, live: int, way: Way) -> Message:
    return Message("equals", {"left": _left(column, live, way), "right": _right(column, live, way)})


def equation_said(weights: Weights, constant: int) -> Message:
    """The equation with no minus sign in it, and the longer side first."""
    sides, ordered = [], sorted(weights.items(), key=lambda term: bool(term[0].into))
    for sign in 1, -1:
        terms = [times(sign * weight, variable) for variable, weight in ordered if sign * weight > 0]
        sides.append([*terms, *([sign * constant] if sign * constant > 0 else [])] or [0])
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
