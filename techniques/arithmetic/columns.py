"""An addition, a column at a time. The digits and the carry from the right end in the digit below the line.

  S E N D        Hundreds:  E + carry = N, and E is not N, so the carry is 1.
+ M O R E        Tens:      N + R + carry = E + 10.
M O N E Y        Together E and N cancel: R + carry = 9.
"""

from collections.abc import Iterator
from typing import Any

from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.phrases import among, between
from rizume.puzzles.arithmetic.sums import TALL, Addition, Column, ColumnPair
from rizume.techniques.arithmetic.balance import Equation
from rizume.techniques.arithmetic.looking import MOST_WAYS, Way, conclude, in_any, limit, looks_at, nothing_fits
from rizume.techniques.arithmetic.phrases import MOST_ADDENDS, column_said, equation_said, times, way_said


@looks_at(lambda puzzle: puzzle.working.columns)
def column(column: Column, live: int) -> Iterator[Step | None]:
    """Few ways are listed. Otherwise the simplest reason that says anything is given."""
    equation = Equation(column.weights, live)
    if len(column.addends) > TALL and len(equation.weights) > MOST_ADDENDS:
        return  # nobody sees anything in so much at once
    ways = equation.ways()
    if ways is not None and len(ways) <= MOST_WAYS:
        say = _listed(column, equation, ways)
        step = conclude(live, in_any(ways, equation.weights if ways else column.variables), [column], say)
        yield _told(step, column, live, ways=[way_said(column, live, way) for way in ways])
    elif step := conclude(live, equation.by_extremes(), [column]):
        step.say, told = _extremes(column, live, step)
        yield _told(step, column, live, **told)
    elif step := conclude(live, equation.by_totals(), [column]):
        odd = [variable for variable, weight in equation.weights.items() if weight % 2]
        step.say = "parity" if [found.variable for found in (step.args or {})["found"]] == odd[:1] == odd else "text"
        yield _told(step, column, live)
    elif ways:
        letters = [variable.name for variable in equation.weights if variable.differs]
        step = conclude(live, in_any(ways, equation.weights), [column], "differ" if len(letters) > 2 else "pair")
        yield _told(step, column, live, letters=letters)


def _listed(column: Column, equation: Equation, ways: list[Way]) -> str:
    if not ways:
        return "none"
    if not column.addends:
        return "lead"
    if len(column.addends) == 1 and not (column.carry_in and equation.values[column.carry_in][-1]):
        return "alone"
    return (
        "known"
        if all(variable is column.carry_out or variable is column.digit for variable in equation.weights)
        else "ways"
    )


def _told(step: Step | None, column: Column, live: int, **args: Any) -> Step | None:
    if step:
        step.args = {**(step.args or {}), **args, "where": column.where, "reading": column_said(column, live)}
        step.args["digit"] = column.digit.shown(live) if column.digit else 0
    return step


def _extremes(column: Column, live: int, step: Step) -> tuple[str, dict[str, Any]]:
    """How to say what the column can come to, and which of those totals the digit below it allows."""
    parts = [variable.values(live) for variable in (*column.addends, column.carry_in) if variable]
    low, high = (sum(values[end] for values in parts) for end in (0, -1))
    digits, carries = (variable.values(live) if variable else [0] for variable in (column.digit, column.carry_out))
    totals = [10 * carry + digit for carry in carries for digit in digits if low <= 10 * carry + digit <= high]
    if not totals:
        return "none", {}
    carry = column.carry_out
    if carry and carry.size == 2 and step.set and not (step.set | step.remove) & ~carry.scope:
        nothing = step.set >> carry.first & 1
        return ("too-small", {"high": high, "least": 10 + digits[0]}) if nothing else ("too-large", {"low": low})
    if len(totals) == high - low + 1:
        return "span", {"span": between(low, high)}
    fitting = among(totals) if len(totals) <= MOST_WAYS else between(totals[0], totals[-1])
    return "extremes" if column.digit else "empty", {"span": between(low, high), "totals": fitting}


@looks_at(lambda puzzle: puzzle.column_pairs)
def two_columns(pair: ColumnPair, live: int) -> Iterator[Step | None]:
    """Where two columns share letters, adding them up or taking one from the other can leave very little."""
    equation, (one, other) = Equation(pair.weights, live), pair.columns
    cancelled = [v.name for v in one.weights if v not in pair.weights and v.is_letter and v.value(live) is None]
    ways = equation.ways() if cancelled and len(equation.weights) <= 4 else None
    if ways is not None:
        told: dict[str, Any] = {
            "one": one.where,
            "first": column_said(one, live),
            "other": other.where,
            "second": column_said(other, live),
        }
        told |= {"cancelled": cancelled, "rest": equation_said(equation.weights, equation.constant)}
        if equation.weights:
            yield conclude(live, in_any(ways, equation.weights), [pair], "text", **told)
        elif not ways:
            yield nothing_fits(live, one.weights, [pair], "text", **told)


def _repeats_letters(addition: Addition) -> bool:
    return len(addition.weights) < len(addition.spots)


@looks_at(lambda puzzle: filter(_repeats_letters, puzzle.working.additions))
def place_values(addition: Addition, live: int) -> Iterator[Step | None]:
    """Add up what each letter is worth in all its places. The lighter ones can offset only so much of a heavy one."""
    equation = Equation(addition.weights, live)
    room, stated = equation.room(), equation_said(equation.weights, equation.constant)
    for variable, choice in equation.by_extremes():
        weight = equation.weights[variable]
        low, high = sorted(end if weight > 0 else -end for end in room[variable])
        least, most = (abs(end) for end in sorted(equation.reach(variable), key=abs))
        told = {"stated": stated, "term": times(abs(weight), variable), "limit": limit(least, most, low, high)}
        yield conclude(live, [(variable, choice)], [addition], "text", title=addition.title, **told)
