"""A number of one letter or blank may be 0 if that alone gives a solution. It then stands as a condition."""

from contextlib import suppress
from dataclasses import replace

from rizume.engine import clock
from rizume.puzzles.arithmetic.budget import Budget
from rizume.puzzles.arithmetic.conditions import LoneZero
from rizume.puzzles.arithmetic.layout import DIVIDED, TIMES, PaperLayout
from rizume.puzzles.arithmetic.puzzle import Arithmetic

#: What reading a puzzle may spend on this.
WORK_FOR_ZERO = 10_000_000


def with_zero_if_needed(layout: PaperLayout) -> Arithmetic:
    strict = Arithmetic(layout)
    if not _could_hold_a_zero(layout):
        return strict
    lenient = Arithmetic(replace(layout, conditions=(*layout.conditions, LoneZero())), as_typed=layout)
    if lenient.working.leading_zeros == strict.working.leading_zeros:
        return strict
    budget = Budget(WORK_FOR_ZERO)
    with suppress(clock.OutOfTime):
        found = budget.first_solution(lenient)
        if found and found & strict.working.leading_zeros and not budget.first_solution(strict):
            return lenient
    clock.tick()  # in case it was the user's limit that came
    return strict


def _could_hold_a_zero(layout: PaperLayout) -> bool:
    """Nothing is divided by 0, and a factor of 0 needs a product of one digit."""
    if layout.operator == DIVIDED or (layout.operator == TIMES and len(layout.rows[-1].cells) > 1):
        return False
    return any(len(row.cells) == 1 and not row.cells.isdigit() for row in layout.rows)
