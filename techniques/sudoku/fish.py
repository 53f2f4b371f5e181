"""Fish: n lines that have a digit only in n crossing lines use those up.

. 7 . . 7 .      base
. - . . - .      Each base line has one 7, and no two share a column. So both columns have their 7
. 7 . . 7 .      base      in a base line, and nowhere else.
"""

from functools import lru_cache

from rizume.engine.bits import bits, mask_of
from rizume.engine.kernel.board import Scan
from rizume.engine.kernel.one_digit import FinnedFish
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.phrases import all_said, houses_said
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.locked import Plane
from rizume.techniques.sudoku.subsets import locked_in

MOST_FIN_LINES = 2  # fins share a box, and a cover passes through it too


@lru_cache(maxsize=16)
def _lines_by_lines(layout: Layout) -> list[Plane]:
    """For each digit, rows against columns and columns against rows."""
    rows, columns = layout.families["row"], layout.families["col"]
    planes = []
    for along, across in (rows, columns), (columns, rows):
        for digit in range(layout.side):
            bases = [line.groups[digit] for line in along]
            covers = [line.groups[digit] for line in across]
            planes.append(Plane(bases, covers, digit=digit + 1))
    return planes


def fish(size: int) -> Scanner:
    """One that holds a smaller fish is left to that."""
    if size == 2:
        return locked_in(_lines_by_lines, size, "text", _corners)
    return locked_in(_lines_by_lines, size, "fish", _lines, minimal=True)


def _lines(state: State[Sudoku], step: Step) -> dict[str, object]:
    """The covers as a choice, and those of them that lose the digit somewhere."""
    covers = (step.args or {})["covers"]
    cleared = [cover for cover in covers if cover.scope & step.remove]
    return {**_nouns(step), "choice": houses_said(covers, "or"), "cleared": cleared}


def _nouns(step: Step) -> dict[str, object]:
    """For a base line and for a cover."""
    along, across = ("row", "col") if sort_of(step.because[0]) == "row" else ("col", "row")
    return {"along": Message(f"line.{along}"), "across": Message(f"line.{across}")}


def _corners(state: State[Sudoku], step: Step) -> dict[str, object]:
    """An X-Wing's digit takes two opposite ones."""
    first, second, third, fourth = bits(scope_of(step.because) & state.live)
    return {**_lines(state, step), "one_way": mask_of([first, fourth]), "other_way": mask_of([second, third])}


def finned_fish(size: int) -> Scanner:
    """Places of the base lines outside the covers are *fins*. Either a fin holds or the fish does."""
    return Scanner(lambda state: _finned(state.puzzle.layout, size), _finned_step)


@lru_cache(maxsize=64)  # a board remembers by the scan where it has found nothing
def _finned(layout: Layout, size: int) -> Scan:
    return FinnedFish(layout.grid, size, MOST_FIN_LINES)


def _finned_step(state: State[Sudoku], step: Step, covers: list[int], fin_cells: list[int]) -> Step:
    layout = state.puzzle.layout
    digit = layout.digit(step.remove)
    fins = layout.on(digit, mask_of(fin_cells))
    lines = [layout.houses[cover] for cover in covers]
    args = {"digit": digit + 1, "covers": lines, "all": all_said(len(lines)), **_nouns(step)}
    return worded(step, "finned", args, {"base": scope_of(step.because) & state.live & ~fins, "pivot": fins})
