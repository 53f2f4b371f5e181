"""A sudoku's address at puzz.link, which has no pencil marks, and square boxes but for a side of 6."""

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink
from rizume.puzzles.sudoku.layout import Layout, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku

#: At any other side its boxes do not hold each digit once, so the puzzle is not a sudoku as we know it.
SIDES = (4, 6, 9, 16, 25)


def layout_there(side: int) -> Layout:
    if side not in SIDES:
        cause = tr("at a side of {side}, puzz.link's boxes do not have {side} cells", side=side)
        raise InputError(cause, tr("Give the grid itself. Its links hold the sides 4, 6, 9, 16 and 25"))
    return layout(usual_boxes(side), False)


def address(puzzle: Sudoku) -> str | None:
    side = puzzle.layout.side
    if (
        puzzle.is_variant
        or puzzle.layout.diagonals
        or puzzle.has_marks
        or side not in SIDES
        or puzzle.layout.boxes != usual_boxes(side)
    ):
        return None
    return puzzlink.write("sudoku", side, puzzle.digits(puzzle.givens))
