"""Pointing and claiming: a digit whose places in one house all lie in a second house uses that one up.

    7 7 . | - - - | - - -      The box has its 7 in the top row, so the rest of the row has none: pointing.
    . . . |                    From a line into a box, it is claiming.
    . . . |

The *direct* forms need no pencil marks: what they rule out leaves the digit one place in a third house.
"""

from rizume.engine.kernel.basics import Intersections
from rizume.engine.kernel.board import Scan
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku


def _intersections(from_box: bool, direct: bool) -> Scanner:
    def scan(state: State[Sudoku]) -> Scan:
        layout = state.puzzle.layout
        boxes = range(layout.side)
        lines = range(layout.side, len(layout.houses))
        houses = boxes if from_box else lines
        return Intersections(layout.grid, houses.start, houses.stop, direct)

    return Scanner(scan, _direct_step if direct else _step)


def _step(state: State[Sudoku], step: Step, house: int, cover: int) -> Step:
    marks = {"base": step.because[0].scope & state.live}
    return worded(step, args={"cover": state.puzzle.layout.houses[cover]}, marks=marks)


def _direct_step(state: State[Sudoku], step: Step, house: int, cover: int, other: int) -> Step:
    houses = state.puzzle.layout.houses
    source, target = step.because
    marks = {"base": source.scope & state.live, "cover": target.scope & state.live & ~step.set}
    return worded(step, args={"house": houses[house], "line": houses[cover], "other": houses[other]}, marks=marks)


pointing = _intersections(from_box=True, direct=False)
claiming = _intersections(from_box=False, direct=False)
direct_pointing = _intersections(from_box=True, direct=True)
direct_claiming = _intersections(from_box=False, direct=True)
