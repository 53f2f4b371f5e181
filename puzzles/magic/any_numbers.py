"""A square of any numbers has no end of candidates, so it gets a window of them.

The window is no rule of the puzzle, and nothing may be concluded from it: the count comes from `lattice.py`, and only
a step that solves an equation for its one unknown is confirmed.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import isqrt
from random import Random
from typing import NamedTuple

from rizume.puzzles.magic.lattice import Filling, fillings
from rizume.puzzles.magic.lines import SUM_CELL, plain_lines

WIDEST, MOST_EXAMPLES = 100, 10


class Window(NamedTuple):
    numbers: Sequence[int]
    sums: Sequence[int]
    #: The one solution, or some of the endless ones.
    solutions: Sequence[Filling]


def window_of(givens: Sequence[int | None], total: int | None) -> Window:
    most = max(2, min(MOST_EXAMPLES, WIDEST // max(givens.count(None), 1)))
    solutions = list(islice(fillings(givens, total, Random(0)), most))
    written = [pair for filling in solutions or [_line_by_line(givens, total)] for pair in filling.items()]
    known = {given for given in givens if given is not None}
    numbers = {number for cell, number in written if cell != SUM_CELL}
    spare = range(max(known, default=0) + 1, max(known, default=0) + 1 + givens.count(None))
    roomy = _around({*numbers, *known}) or numbers
    if not solutions:  # no cell may run out of numbers by chance
        roomy = {*roomy, *spare}
    sums = {number for cell, number in written if cell == SUM_CELL} or {0}
    return Window(sorted(set(roomy) - known), sorted(_around(sums) or sums), solutions)


def _around(numbers: set[int]) -> Iterable[int] | None:
    """From a round number below them to one above, if that is few enough."""
    low, high = min(numbers) // 10 * 10, max(numbers) // 10 * 10 + 10
    return range(low, high + 1) if high - low <= WIDEST else None


def _line_by_line(givens: Sequence[int | None], total: int | None) -> Filling:
    """What a person writes into an impossible square before it shows."""
    lines, numbers = plain_lines(isqrt(len(givens))), dict(enumerate(givens))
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
