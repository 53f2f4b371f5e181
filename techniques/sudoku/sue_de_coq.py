"""Sue de Coq: cells where a line crosses a box, with two digits too many, and helpers in both houses.

1234 1234 . | . 12 .      The crossing can spare only one of 1 and 2 for the line's helper, and one of 3 and 4
.    .    . |             for the box's. Four cells hold four digits, each at most once, so each exactly once:
34   .    . |             1 and 2 go from the rest of the line, and 3 and 4 from the rest of the box.
"""

from rizume.engine.bits import mask_of
from rizume.engine.kernel.wings import SueDeCoq
from rizume.engine.kinds.picture import as_sets
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.phrases import count_said
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import MOST_RULES

MOST_HELPERS = 4


def _step(
    state: State[Sudoku], step: Step, line: int, box: int, middle: list[int], of_line: list[int], of_box: list[int]
) -> Step:
    """From the cells of the crossing, and the helpers of either house."""
    layout = state.puzzle.layout
    crossing, in_line, in_box = (layout.in_cells(mask_of(cells)) & state.live for cells in (middle, of_line, of_box))
    line_digits, box_digits = layout.digits_in(in_line), layout.digits_in(in_box)
    free = crossing & ~layout.in_cells(layout.all_cells, line_digits + box_digits)
    leaves = {
        "of_line": count_said(len(line_digits) - len(of_line)),
        "of_box": count_said(len(box_digits) - len(of_box)),
        "free": free,
    }
    args = {
        "line": layout.houses[line],
        "box": layout.houses[box],
        "line_takes": count_said(len(of_line)),
        "box_takes": count_said(len(of_box)),
        "leaves": Message("sue-de-coq.leaves-free" if free else "sue-de-coq.leaves", leaves),
        "in_line": in_line | free,
        "in_box": in_box | free,
    }
    marks = {"pivot": crossing, "base": in_line, "cover": in_box, **as_sets([crossing, in_line, in_box])}
    return worded(step, args=args, marks=marks)


sue_de_coq = Scanner(lambda state: SueDeCoq(state.puzzle.layout.grid, MOST_HELPERS, MOST_RULES), _step)
