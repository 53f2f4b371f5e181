"""Two strong links on one digit, with an end of each in sight of the other. One of the far ends holds.

7 . . 7      Skyscraper: two parallel lines, their near ends level.
|     |      Two-string kite: a row and a column, their near ends in one box.
7     |      Turbot fish: any other pair, such as a line and a box.
  - - 7      Empty rectangle: a line, and a box whose places all lie on one row and one column.
"""

from rizume.engine.kernel.one_digit import KITE, SKYSCRAPER, TURBOT, EmptyRectangles, TwoLinks
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.chains import FoundLink
from rizume.techniques.sudoku.chains import word_chain

SHAPES = {"skyscraper": SKYSCRAPER, "two-string-kite": KITE, "turbot-fish": TURBOT}


def two_links(shape: str) -> Scanner:
    return Scanner(lambda state: TwoLinks(state.puzzle.layout.grid, SHAPES[shape]), _two_links_step)


def _two_links_step(state: State[Sudoku], step: Step, found: list[FoundLink], loops: bool) -> Step:
    """It is told as a shape to see, and walked as a chain."""
    layout = state.puzzle.layout
    step = word_chain(state, step, found, loops)
    start, near, other_near, end = step.chain
    shared = layout.houses_holding(layout.cells(near | other_near))
    if not shared:  # they see each other by an added rule, so there is only the chain to tell
        return step
    shape = {
        "one_house": step.because[0],
        "other_house": step.because[-1],
        "one": start | near,
        "other": other_near | end,
        "near": near | other_near,
        "shared": shared[0],
    }
    return worded(step, "two-links", {**(step.args or {}), **shape}, step.marks)


empty_rectangle = Scanner(lambda state: EmptyRectangles(state.puzzle.layout.grid), word_chain)
