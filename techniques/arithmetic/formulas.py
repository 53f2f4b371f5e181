"""A line of mixed operations, by writing out a few choices: for its digits, or only for the last ones.

1B^2 = 1CC      Of 10^2 to 19^2, only 12^2 = 144 fits 1CC with different digits.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.equality import EqualEndings, Equality
from rizume.puzzles.arithmetic.expressions import (
    Expression,
    digits_in,
    divides,
    exponents,
    last_digits,
    span,
    written,
)
from rizume.puzzles.arithmetic.numbers import Number, Variable, Way, letters_differ
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    nothing_fits,
)
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.ways import MOST_WAYS, in_any, supposed, written_in

MOST_CHOICES = 12
#: For the last digits: as many as the times tables have, apart from a digit that is only read off.
MOST_ENDINGS = 100

each_equality = looks_at(lambda puzzle: puzzle.working.equalities)


def _open(variables: Sequence[Variable], live: int) -> list[Variable]:
    return [variable for variable in dict.fromkeys(variables) if variable.is_open(live)]


def _choices(variables: Sequence[Variable], live: int, most: int) -> list[Way] | None:
    """Every way to fill these in; None if there may be more than so many."""
    if prod(variable.count(live) for variable in variables) > most:
        return None
    ways = (dict(zip(variables, each, strict=True)) for each in product(*(v.values(live) for v in variables)))
    return list(filter(letters_differ, ways))


def _filled(live: int, way: Way) -> int:
    for variable, value in way.items():
        live = supposed(live, variable, value)
    return live


def _lone_number(equality: Equality) -> tuple[Number, Expression] | None:
    """A side that is just a number, and the other side."""
    left, right = equality.sides
    if isinstance(right, Number):
        return right, left
    return (left, right) if isinstance(left, Number) else None


def choices_to_try(equality: Equality, live: int) -> list[Way] | None:
    """If they are few. A side that is just a number needs none, since it can be read off the other."""
    lone = _lone_number(equality)
    digits = digits_in(lone[1]) if lone else equality.variables
    ways = _choices(_open(digits, live), live, 3 * MOST_CHOICES)
    return ways if ways is not None and len(ways) <= MOST_CHOICES else None


def _completed(equality: Equality, live: int, way: Way) -> Way | None:
    """The way with the digits of the lone number added, if it makes the sides equal."""
    filled = _filled(live, way)
    lone = _lone_number(equality)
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
    args = {"equation": equality.shown(live), "count": len(choices)}
    if not ways:
        yield nothing_fits(live, equality.variables, [equality], "none" if len(choices) != 1 else "one-none", **args)
    elif len(ways) <= MOST_WAYS + 2:
        shown = [equality.shown(_filled(live, way)) for way in ways]
        narrowed = in_any(ways, _open(equality.variables, live))
        yield conclude(live, narrowed, [equality], "text" if len(choices) > 1 else "one", ways=shown, **args)


@each_equality
def equal_endings(equality: Equality, live: int) -> Iterator[Step | None]:
    """The last digits of the numbers alone decide the last digits of each side."""
    lone = _lone_number(equality)
    for last in equality.endings:
        variables = _open(last.variables, live)
        tried = _open(last_digits(lone[1], last.places), live) if lone else variables
        choices = _choices(variables, live, 10 * MOST_ENDINGS)
        if choices is None or prod(variable.count(live) for variable in tried) > MOST_ENDINGS:
            return
        tick()
        known = {variable: variable.values(live)[0] for variable in last.variables}
        ways = [way for way in choices if last.agree({**known, **way}.__getitem__)]
        args = {"equation": equality.shown(live), "look": _endings_said(last, live)}
        if not ways:
            yield nothing_fits(live, [*variables, *equality.variables], [last], "none", **args)
            return
        listed = [", ".join(f"{variable.name} = {way[variable]}" for variable in variables) for way in ways[:MOST_WAYS]]
        say = "text" if len(variables) > 1 and len(ways) <= MOST_WAYS else "many"
        if step := conclude(live, in_any(ways, variables), [last], say, ways=[f"({way})" for way in listed], **args):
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
