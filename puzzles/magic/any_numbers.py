"""A square of any numbers has no end of candidates, so it gets a window of them.

The window is no rule of the puzzle, and nothing may be concluded from it: the count comes from `lattice.py`, and only
a step that solves an equation for its one unknown is confirmed.
"""

from collections.abc import Sequence
from itertools import islice
from math import isqrt
from random import Random
from typing import NamedTuple

from rizume.puzzles.magic.lattice import Filling, fillings, numbers_in_cells
from rizume.puzzles.magic.lines import SUM_CELL, plain_lines

WIDEST, MOST_EXAMPLES = 100, 10


class Window(NamedTuple):
    numbers: Sequence[int]
    sums: Sequence[int]
    #: The one solution, or some of the endless ones.
    solutions: Sequence[Filling]


def window_of(givens: Sequence[int | None], total: int | None) -> Window:
    blanks = givens.count(None)
    most = max(2, min(MOST_EXAMPLES, WIDEST // max(blanks, 1)))
    solutions = list(islice(fillings(givens, total, Random(0)), most))
    written = solutions or [_line_by_line(givens, total)]
    known = {given for given in givens if given is not None}
    needed = {number for filling in written for number in numbers_in_cells(filling)}
    numbers = _widened(needed | known)
    if not solutions:  # no cell may run out of numbers by chance
        first_spare = max(known, default=0) + 1
        numbers.update(range(first_spare, first_spare + blanks))
    sums = {filling[SUM_CELL] for filling in written if SUM_CELL in filling} or {0}
    return Window(sorted(numbers - known), sorted(_widened(sums)), solutions)


def _widened(numbers: set[int]) -> set[int]:
    """From a round number below them to one above, if that is few enough."""
    low = min(numbers) // 10 * 10
    high = max(numbers) // 10 * 10 + 10
    return set(range(low, high + 1)) if high - low <= WIDEST else numbers


def _line_by_line(givens: Sequence[int | None], total: int | None) -> Filling:
    """What a person writes into an impossible square before it shows."""
    lines = plain_lines(isqrt(len(givens)))
    numbers = list(givens)
    filling: Filling = {}
    while True:
        for line in lines:
            blanks = [cell for cell in line.cells if numbers[cell] is None]
            has = sum(numbers[cell] or 0 for cell in line.cells)
            if total is None and not blanks:
                total = filling[SUM_CELL] = has
                break
            if total is not None and len(blanks) == 1:
                numbers[blanks[0]] = filling[blanks[0]] = total - has
                break
        else:
            return filling
