"""An addition, a column at a time. The digits and the carry from the right end in the digit below the line.

  S E N D        Hundreds:  E + carry = N, and E is not N, so the carry is 1.
+ M O R E        Tens:      N + R + carry = E + 10.
M O N E Y        Together E and N cancel: R + carry = 9.
"""

from collections.abc import Iterator
from typing import Any

from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.numbers import Way
from rizume.puzzles.arithmetic.phrases import among, between
from rizume.puzzles.arithmetic.sums import TALL, Addition, Column, ColumnPair
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    narrowings,
    nothing_fits,
)
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.phrases import MOST_ADDENDS, column_said, equation_said, limit, times, way_said
from rizume.techniques.arithmetic.ways import MOST_WAYS, in_any
from rizume.techniques.arithmetic.weighted_sum import WeightedSum

#: The unknowns that two columns may leave.
MOST_LEFT_OF_TWO = 4


@looks_at(lambda puzzle: puzzle.working.columns)
def column(column: Column, live: int) -> Iterator[Step | None]:
    """Few ways are listed. Otherwise the simplest reason that says anything is given."""
    equation = WeightedSum(column.weights, live)
    if len(column.addends) > TALL and len(equation.weights) > MOST_ADDENDS:
        return  # nobody sees anything in so much at once
    ways = equation.ways()
    if ways is not None and len(ways) <= MOST_WAYS:
        say = _listed(column, equation, ways)
        step = conclude(live, in_any(ways, equation.weights if ways else column.variables), [column], say)
        yield _with_column(step, column, live, ways=[way_said(column, live, way) for way in ways])
    elif step := conclude(live, equation.by_extremes(), [column]):
        step.say, args = _extremes(column, live, step)
        yield _with_column(step, column, live, **args)
    elif step := conclude(live, equation.by_totals(), [column]):
        odd = [variable for variable, weight in equation.weights.items() if weight % 2]
        if len(odd) == 1 and [each.variable for each in narrowings(step)] == odd:
            step.say = "parity"
        yield _with_column(step, column, live)
    elif ways:
        letters = [variable.name for variable in equation.weights if variable.differs]
        step = conclude(live, in_any(ways, equation.weights), [column], "differ" if len(letters) > 2 else "pair")
        yield _with_column(step, column, live, letters=letters)


def _listed(column: Column, equation: WeightedSum, ways: list[Way]) -> str:
    """How to say a few ways."""
    if not ways:
        return "none"
    if not column.addends:
        return "lead"
    if len(column.addends) == 1 and not (column.carry_in and equation.values[column.carry_in][-1]):
        return "alone"
    is_known_above = all(variable in (column.carry_out, column.digit) for variable in equation.weights)
    return "known" if is_known_above else "ways"


def _with_column(step: Step | None, column: Column, live: int, **args: Any) -> Step | None:
    if step:
        step.args = {**(step.args or {}), **args, "where": column.where, "reading": column_said(column, live)}
        step.args["digit"] = column.digit.shown(live) if column.digit else 0
    return step


def _extremes(column: Column, live: int, step: Step) -> tuple[str, dict[str, Any]]:
    """How to say what the column can come to, and which of those totals the digit below it allows."""
    parts = [variable.values(live) for variable in (*column.addends, column.carry_in) if variable]
    low = sum(values[0] for values in parts)
    high = sum(values[-1] for values in parts)
    digits = column.digit.values(live) if column.digit else [0]
    carries = column.carry_out.values(live) if column.carry_out else [0]
    totals = [10 * carry + digit for carry in carries for digit in digits if low <= 10 * carry + digit <= high]
    if not totals:
        return "none", {}
    carry = column.carry_out
    if carry and carry.size == 2 and step.set and not (step.set | step.remove) & ~carry.scope:
        if step.set == carry.mask(0):
            return "too-small", {"high": high, "least": 10 + digits[0]}
        return "too-large", {"low": low}
    if len(totals) == high - low + 1:
        return "span", {"span": between(low, high)}
    allowed = among(totals) if len(totals) <= MOST_WAYS else between(totals[0], totals[-1])
    return "extremes" if column.digit else "empty", {"span": between(low, high), "totals": allowed}


@looks_at(lambda puzzle: puzzle.column_pairs)
def two_columns(pair: ColumnPair, live: int) -> Iterator[Step | None]:
    """Where two columns share letters, adding them up or taking one from the other can leave very little."""
    one, other = pair.columns
    equation = WeightedSum(pair.weights, live)
    cancelled = [v.name for v in one.weights if v not in pair.weights and v.is_letter and v.value(live) is None]
    if not cancelled or len(equation.weights) > MOST_LEFT_OF_TWO:
        return
    ways = equation.ways()
    if ways is None:
        return
    args: dict[str, Any] = {
        "one": one.where,
        "first": column_said(one, live),
        "other": other.where,
        "second": column_said(other, live),
        "cancelled": cancelled,
        "rest": equation_said(equation.weights, equation.constant),
    }
    if equation.weights:
        yield conclude(live, in_any(ways, equation.weights), [pair], "text", **args)
    elif not ways:
        yield nothing_fits(live, one.weights, [pair], "text", **args)


def _repeats_letters(addition: Addition) -> bool:
    return len(addition.weights) < len(addition.spots)


@looks_at(lambda puzzle: filter(_repeats_letters, puzzle.working.additions))
def place_values(addition: Addition, live: int) -> Iterator[Step | None]:
    """Add up what each letter is worth in all its places. The lighter ones can offset only so much of a heavy one."""
    equation = WeightedSum(addition.weights, live)
    room = equation.room()
    stated = equation_said(equation.weights, equation.constant)
    for variable, choice in equation.by_extremes():
        weight = equation.weights[variable]
        low, high = sorted(end if weight > 0 else -end for end in room[variable])
        least, most = (abs(end) for end in sorted(equation.reach(variable), key=abs))
        args = {"stated": stated, "term": times(abs(weight), variable), "limit": limit(least, most, low, high)}
        yield conclude(live, [(variable, choice)], [addition], "text", title=addition.title, **args)
