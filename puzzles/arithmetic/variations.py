"""Calculations that differ a little from a given one: where a number is 0, or one shown digit is another."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from rizume.engine import clock
from rizume.engine.kinds.kind import Clues, Count
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.puzzles.arithmetic.conditions import LoneZero
from rizume.puzzles.arithmetic.counting import solutions
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, TIMES, Layout, Row
from rizume.puzzles.arithmetic.puzzle import Arithmetic

#: The time that reading a puzzle may spend on whether it needs a 0.
SECONDS_FOR_ZERO = 10
#: With so many solutions, no one digit is sought that would leave a single one.
MOST_ANSWERS = 1000


def _first_solution(puzzle: Arithmetic) -> int | None:
    return next(solutions(puzzle), None)


def _could_hold_a_zero(layout: Layout) -> bool:
    """Nothing is divided by 0, and a factor of 0 needs a product of one digit."""
    if layout.operator == DIVIDED or (layout.operator == TIMES and len(layout.rows[-1].cells) > 1):
        return False
    return any(len(row.cells) == 1 and not row.cells.isdigit() for row in layout.rows)


def with_zero_if_needed(layout: Layout) -> Arithmetic:
    """A number of one letter or blank may be 0 if that alone gives a solution. It then stands as a condition."""
    strict = Arithmetic(layout)
    if not _could_hold_a_zero(layout):
        return strict
    lenient = Arithmetic(replace(layout, conditions=(*layout.conditions, LoneZero())), as_typed=layout)
    if lenient.working.leading_zeros != strict.working.leading_zeros:
        with suppress(clock.OutOfTime), clock.limit(SECONDS_FOR_ZERO):
            found = _first_solution(lenient)
            if found and found & strict.working.leading_zeros and not _first_solution(strict):
                return lenient
    clock.tick()
    return strict


def _with_one_blanked(puzzle: Arithmetic) -> Iterator[tuple[Spot, Arithmetic]]:
    """A lone 0 shapes the working, and stays."""
    layout = puzzle.layout
    for index, row in enumerate(layout.rows):
        for place, spot in enumerate(layout.spots(index)):
            clock.tick()
            if row.cells[place].isdigit() and not layout.is_plain_exponent(index) and row.cells != "0":
                blanked = Row(row.cells[:place] + BLANK + row.cells[place + 1 :], row.shift)
                rows = (*layout.rows[:index], blanked, *layout.rows[index + 1 :])
                yield spot, Arithmetic(replace(layout, rows=rows))


def misprints(puzzle: Arithmetic) -> Iterator[tuple[str, str, str]]:
    """Each shown digit that alone stands in the way of a solution: its cell, the digit, and one that would do."""
    for spot, other in _with_one_blanked(puzzle):
        if found := _first_solution(other):
            yield spot_name(spot), puzzle.working.cells[spot], other.working.at[spot].shown(found)


def clue_report(puzzle: Arithmetic, found: int, count: Count) -> Clues | None:
    """The setter's report, by counting each variation."""
    if found == 0:
        return Clues(suspects=[spot_name(spot) for spot, other in _with_one_blanked(puzzle) if count(other, 2)])
    if found == 1:
        spare = [spot for spot, other in _with_one_blanked(puzzle) if len(count(other, 2)) == 1]
        return Clues(redundant=list(map(spot_name, spare)))
    answers = count(puzzle, MOST_ANSWERS)
    if len(answers) == MOST_ANSWERS:
        return None
    once = twice = 0
    for answer in answers:
        once, twice = once | answer, twice | once & answer
    return Clues(fixes=puzzle.names(once & ~twice & puzzle.working.digits))
