"""What becomes of a calculation if one shown digit is blanked: which is at fault, and which could be spared."""

from collections.abc import Iterator
from dataclasses import replace

from rizume.engine import clock
from rizume.engine.kinds.kind import ClueReport, FindSolutions
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.puzzles.arithmetic.budget import Budget
from rizume.puzzles.arithmetic.layout import BLANK, PaperRow
from rizume.puzzles.arithmetic.puzzle import Arithmetic

WORK_FOR_BLAME = 5_000_000
#: With so many solutions, no one digit is sought that would leave a single one.
MOST_ANSWERS = 1000


def _with_one_blanked(puzzle: Arithmetic) -> Iterator[tuple[Spot, Arithmetic]]:
    """A lone 0 shapes the working, and stays."""
    layout = puzzle.layout
    for index, row in enumerate(layout.rows):
        for place, spot in enumerate(layout.spots(index)):
            clock.tick()
            if row.cells[place].isdigit() and not layout.is_plain_exponent(index) and row.cells != "0":
                blanked = PaperRow(row.cells[:place] + BLANK + row.cells[place + 1 :], row.shift)
                rows = (*layout.rows[:index], blanked, *layout.rows[index + 1 :])
                yield spot, Arithmetic(replace(layout, rows=rows))


def misprints(puzzle: Arithmetic) -> Iterator[tuple[str, str, str]]:
    """Each shown digit that alone stands in the way of a solution: its cell, the digit, and one that would do.

    Raises OutOfTime if trying them all is too much work.
    """
    budget = Budget(WORK_FOR_BLAME)
    for spot, other in _with_one_blanked(puzzle):
        if found := budget.first_solution(other):
            yield spot_name(spot), puzzle.working.cells[spot], other.working.at[spot].shown(found)


def clue_report(puzzle: Arithmetic, found: int, count: FindSolutions) -> ClueReport | None:
    """The setter's report, by counting each variation."""
    if found == 0:
        return ClueReport(suspects=[spot_name(spot) for spot, other in _with_one_blanked(puzzle) if count(other, 2)])
    if found == 1:
        spare = [spot for spot, other in _with_one_blanked(puzzle) if len(count(other, 2)) == 1]
        return ClueReport(redundant=list(map(spot_name, spare)))
    answers = count(puzzle, MOST_ANSWERS)
    if len(answers) == MOST_ANSWERS:
        return None
    once = twice = 0
    for answer in answers:
        twice |= once & answer
        once |= answer
    return ClueReport(fixes=puzzle.names(once & ~twice & puzzle.working.digits))
