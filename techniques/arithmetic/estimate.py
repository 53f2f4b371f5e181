"""A line of mixed operations, by the size of its sides.

AB^2 = ACC      If A is 2 or more, the left side is at least 400 and so begins with more than A: A is 1.
"""

from collections.abc import Iterator, Mapping
from math import ceil, floor
from typing import Any

from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.equality import Equality
from rizume.puzzles.arithmetic.expressions import Amount, Expression, span
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.phrases import among
from rizume.techniques.arithmetic.conclusions import ruling_out
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.ways import supposed

#: A bound of more digits than this is given as a power of ten.
LONGEST_SHOWN = 24


@looks_at(lambda puzzle: () if puzzle.working.long_sum else puzzle.working.equalities)
def estimate(equality: Equality, live: int) -> Iterator[Step | None]:
    """A digit is ruled out if one side is then too large for the other, whatever the rest are."""
    variables = [variable for variable in equality.variables if variable.is_open(live)]
    for variable in variables:
        tick()
        failing: dict[str, dict[int, int]] = {}  # by their fault: the values, each with what it leaves live
        for value in variable.values(live):
            then = supposed(live, variable, value, variables)
            if fault := _fault(equality, then):
                failing.setdefault(fault, {})[value] = then
        if failing:
            reasons = [_reason(equality, variable, fault, cases) for fault, cases in failing.items()]
            gone = [value for cases in failing.values() for value in cases]
            args = {"equation": equality.shown(live), "reasons": Listing(reasons, "facts")}
            yield ruling_out(live, variable, gone, equality, "text", **args)


def _fault(equality: Equality, live: int) -> str:
    """The side that is too large, or that there is a division by 0. Empty if the sides may yet be equal."""
    try:
        return {1: "left", -1: "right", 0: ""}[equality.compared(live)]
    except ZeroDivisionError:
        return "by-zero"


def _reason(equality: Equality, variable: Variable, fault: str, cases: Mapping[int, int]) -> Message:
    """Why these values fail: all together if one pair of bounds serves, or else by the nearest miss."""
    args: dict[str, Any] = {"it": variable.name, "values": among(list(cases))}
    if fault == "by-zero":
        return Message("estimate.by-zero", args)
    large, small = equality.sides if fault == "left" else equality.sides[::-1]
    lows = {value: _bounds(large, then)[0] for value, then in cases.items()}
    highs = {value: _bounds(small, then)[1] for value, then in cases.items()}
    least, most = min(lows.values()), max(highs.values())
    if least > most:
        return Message(f"estimate.{fault}", args | _rounded(least, most))
    nearest = min(cases, key=lambda value: lows[value] - highs[value])
    return Message(f"estimate.{fault}-each", args | {"nearest": nearest} | _rounded(lows[nearest], highs[nearest]))


def _bounds(side: Expression, live: int) -> tuple[Amount, Amount]:
    bounds = span(side, live)
    assert bounds, "the sides have been compared"
    return bounds


def _rounded(least: Amount, most: Amount) -> dict[str, str]:
    """The two bounds, in as few decimals as keep them apart."""
    if least >= 10**LONGEST_SHOWN > 10 * max(most, -most):
        return {"least": f"10^{LONGEST_SHOWN}", "most": str(ceil(most))}
    if floor(least) > ceil(most):
        return {"least": str(floor(least)), "most": str(ceil(most))}
    for decimals in range(1, 7):
        scale = 10**decimals
        low, high = floor(least * scale), ceil(most * scale)
        if low > high and abs(low) + abs(high) < 10**12:
            return {"least": str(low / scale).removesuffix(".0"), "most": str(high / scale).removesuffix(".0")}
    return {"least": str(least), "most": str(most)}
