"""Variables and their values as pieces of a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.bits import just, several
from rizume.engine.message import Listing, Message
from rizume.puzzles.arithmetic.conditions import is_long_run
from rizume.puzzles.arithmetic.numbers import Variable, members


class NarrowedChoice(NamedTuple):
    """A variable's choice before and after a step."""

    variable: Variable
    before: int
    after: int


def called(variable: Variable) -> Message | str:
    return Message("carry.into", {"column": variable.into}) if variable.into else variable.name


def between(low: int, high: int) -> Message | Listing:
    if high - low in (0, 1):
        return Listing(range(low, high + 1), "or")
    return Message("between", {"low": low, "high": high})


def among(values: Sequence[int]) -> Message | Listing:
    """Like "3, 5 or 7", or "between 2 and 8"."""
    return between(values[0], values[-1]) if is_long_run(values) else Listing(values, "or")


def fact(key: str, variable: Variable, choice: int) -> Message:
    values = members(choice)
    if variable.into and key == "is" and not several(choice):
        return Message("carry.none" if choice == just(0) else "carry.some", {"column": variable.into, "value": values})
    return Message(f"fact.{key}", {"it": called(variable), "values": among(values) if key == "is" else values})


def narrowings_said(found: Sequence[NarrowedChoice]) -> Listing:
    """What is left of each variable, or what it loses where that is shorter to say. Settled digits come first."""
    if not found[0].after:
        return Listing([Message("fact.none", {"it": called(found[0].variable)})])
    facts = []
    for variable, before, after in sorted(found, key=lambda one: (several(one.after), bool(one.variable.into))):
        left = members(after)
        lost = before ^ after
        is_short = len(left) <= max(lost.bit_count(), 3) or (is_long_run(left) and several(lost))
        facts.append(fact("is", variable, after) if is_short else fact("is-not", variable, lost))
    return Listing(facts, "facts")
