"""A line of mixed operations: by the size of its sides, by their last digits, and by writing out a few choices.

AB^2 = ACC      If A is 2 or more, the left side is at least 400 and so begins with more than A: A is 1.
                Of 10^2 to 19^2, only 12^2 = 144 fits 1CC with different digits.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, floor, prod
from typing import Any

from rizume.engine.bits import several
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.equality import EqualEndings, Equality
from rizume.puzzles.arithmetic.expressions import (
    Amount,
    Expression,
    divides,
    exponents,
    last_digits,
    numbers_in,
    span,
    written,
)
from rizume.puzzles.arithmetic.numbers import Number, Variable
from rizume.puzzles.arithmetic.phrases import among
from rizume.techniques.arithmetic.looking import (
    MOST_WAYS,
    Way,
    conclude,
    in_any,
    letters_differ,
    looks_at,
    nothing_fits,
    ruling_out,
    supposed,
    written_in,
)

MOST_CHOICES = 12
#: For the last digits: as many as the times tables have, apart from a digit that is only read off.
MOST_ENDINGS = 100
#: A bound of more digits than this is given as a power of ten.
LONGEST_SHOWN = 24

each_equality = looks_at(lambda puzzle: puzzle.working.equalities)


def _open(variables: Sequence[Variable], live: int) -> list[Variable]:
    return [variable for variable in dict.fromkeys(variables) if several(variable.choice(live))]


def _choices(variables: Sequence[Variable], live: int, most: int) -> list[Way] | None:
    """Every way to fill these in; None if there may be more than so many."""
    if prod(len(variable.values(live)) for variable in variables) > most:
        return None
    ways = (dict(zip(variables, each, strict=True)) for each in product(*(v.values(live) for v in variables)))
    return list(filter(letters_differ, ways))


def _filled(live: int, way: Way) -> int:
    for variable, value in way.items():
        live = supposed(live, variable, value, ())
    return live


def _lone_number(equality: Equality) -> tuple[Number, Expression] | None:
    """A side that is just a number, and the other side."""
    left, right = equality.sides
    return (right, left) if isinstance(right, Number) else (left, right) if isinstance(left, Number) else None


def choices_to_try(equality: Equality, live: int) -> list[Way] | None:
    """If they are few. A side that is just a number needs none, since it can be read off the other."""
    lone = _lone_number(equality)
    digits = [digit for number in numbers_in(lone[1]) for digit in number.digits] if lone else equality.variables
    ways = _choices(_open(digits, live), live, 3 * MOST_CHOICES)
    return ways if ways is not None and len(ways) <= MOST_CHOICES else None


def _completed(equality: Equality, live: int, way: Way) -> Way | None:
    """The way with the digits of the lone number added, if it makes the sides equal."""
    filled, lone = _filled(live, way), _lone_number(equality)
    try:
        if lone is None:
            return None if equality.compared(filled) else way
        value, _ = span(lone[1], filled) or (-1, -1)
    except ZeroDivisionError:
        return None
    digits = written_in([(lone[0], int(value))], filled) if value >= 0 and value == int(value) else None
    if digits is None:
        return None
    whole = {**way, **{digit: digits[digit] for digit in _open(lone[0].digits, live)}}
    return whole if letters_differ(whole) else None


@each_equality
def few_choices(equality: Equality, live: int) -> Iterator[Step | None]:
    """With a dozen choices at most, work each one out."""
    choices = choices_to_try(equality, live)
    if choices is None:
        return
    ways = [way for choice in choices if (way := _completed(equality, live, choice)) is not None]
    told = {"equation": equality.shown(live), "count": len(choices)}
    if not ways:
        yield nothing_fits(live, equality.variables, [equality], "none" if len(choices) != 1 else "one-none", **told)
    elif len(ways) <= MOST_WAYS + 2:
        shown = [equality.shown(_filled(live, way)) for way in ways]
        narrowed = in_any(ways, _open(equality.variables, live))
        yield conclude(live, narrowed, [equality], "text" if len(choices) > 1 else "one", ways=shown, **told)


@each_equality
def equal_endings(equality: Equality, live: int) -> Iterator[Step | None]:
    """The last digits of the numbers alone decide the last digits of each side."""
    lone = _lone_number(equality)
    for last in equality.endings:
        variables = _open(last.variables, live)
        tried = _open(last_digits(lone[1], last.places), live) if lone else variables
        choices = _choices(variables, live, 10 * MOST_ENDINGS)
        if choices is None or prod(len(variable.values(live)) for variable in tried) > MOST_ENDINGS:
            return
        tick()
        known = {variable: variable.values(live)[0] for variable in last.variables}
        ways = [way for way in choices if last.agree({**known, **way}.__getitem__)]
        told = {"equation": equality.shown(live), "look": _endings_said(last, live)}
        if not ways:
            yield nothing_fits(live, [*variables, *equality.variables], [last], "none", **told)
            return
        listed = [", ".join(f"{variable.name} = {way[variable]}" for variable in variables) for way in ways[:MOST_WAYS]]
        say = "text" if len(variables) > 1 and len(ways) <= MOST_WAYS else "many"
        if step := conclude(live, in_any(ways, variables), [last], say, ways=[f"({way})" for way in listed], **told):
            yield step
            return


def _endings_said(last: EqualEndings, live: int) -> Message:
    in_full = [number for side in last.whole.sides for number in exponents(side)]

    def text_of(number: Number) -> str:
        is_needed = len(number) <= last.places or number in in_full
        return number.shown(live) if is_needed else "…" + number.shown(live)[-last.places :]

    left, right = (written(side, text_of) for side in last.whole.sides)
    key = "divided" if any(map(divides, last.whole.sides)) else "plain"
    digits = Message("equal-endings.digit" if last.places == 1 else "equal-endings.digits", {"places": last.places})
    return Message(f"equal-endings.{key}", {"left": left, "right": right, "digits": digits})


@looks_at(lambda puzzle: () if puzzle.working.long_sum else puzzle.working.equalities)
def estimate(equality: Equality, live: int) -> Iterator[Step | None]:
    """A digit is ruled out if one side is then too large for the other, whatever the rest are."""
    variables = _open(equality.variables, live)
    for variable in variables:
        tick()
        failing: dict[int, dict[int, int]] = {}
        for value in variable.values(live):
            then = supposed(live, variable, value, variables)
            try:
                verdict = equality.compared(then)
            except ZeroDivisionError:
                failing.setdefault(0, {})[value] = then
            else:
                if verdict:
                    failing.setdefault(verdict, {})[value] = then
        if failing:
            reasons = [said for verdict, its in failing.items() for said in _too_far(equality, variable, verdict, its)]
            gone = [value for its in failing.values() for value in its]
            told = {"equation": equality.shown(live), "reasons": Listing(reasons, "facts")}
            yield ruling_out(live, variable, gone, equality, "text", **told)


def _too_far(equality: Equality, variable: Variable, verdict: int, cases: dict[int, int]) -> Iterator[Message]:
    """Why these values fail: all together if one pair of bounds serves, or else by the nearest miss."""
    told: dict[str, Any] = {"it": variable.name, "values": among(list(cases))}
    if not verdict:
        yield Message("estimate.by-zero", told)
        return
    large, small = equality.sides if verdict > 0 else equality.sides[::-1]
    bounds = {value: ((span(large, it) or (0, 0))[0], (span(small, it) or (0, 0))[1]) for value, it in cases.items()}
    least, most = min(low for low, _ in bounds.values()), max(high for _, high in bounds.values())
    key = "left" if verdict > 0 else "right"
    if least <= most:
        nearest = min(bounds, key=lambda value: bounds[value][0] - bounds[value][1])
        least, most = bounds[nearest]
        key += "-each"
        told["nearest"] = nearest
    yield Message(f"estimate.{key}", told | _rounded(least, most))


def _rounded(least: Amount, most: Amount) -> dict[str, str]:
    """The two bounds, in as few decimals as keep them apart."""
    if least >= 10**LONGEST_SHOWN > 10 * max(most, -most):
        return {"least": f"10^{LONGEST_SHOWN}", "most": str(ceil(most))}
    for decimals in range(7):
        low, high = floor(least * 10**decimals), ceil(most * 10**decimals)
        if low > high and (not decimals or abs(low) + abs(high) < 10**12):
            texts = [str(end / 10**decimals).removesuffix(".0") if decimals else str(end) for end in (low, high)]
            return {"least": texts[0], "most": texts[1]}
    return {"least": str(least), "most": str(most)}
