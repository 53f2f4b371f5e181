"""A sudoku's address: at puzz.link, which has square boxes but for a side of 6; or else at f-puzzles."""

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink
from rizume.puzzles.sudoku.layout import Layout, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku

#: At any other side its boxes do not hold each digit once, so the puzzle is not a sudoku as we know it.
SIDES = (4, 6, 9, 16, 25)
SIDES_AT_FPUZZLES = range(3, 17)


def layout_there(side: int) -> Layout:
    if side not in SIDES:
        cause = tr("at a side of {side}, puzz.link's boxes do not have {side} cells", side=side)
        raise InputError(cause, tr("Give the grid itself. Its links hold the sides 4, 6, 9, 16 and 25"))
    return layout(usual_boxes(side), False)


def address(puzzle: Sudoku) -> str | None:
    """Neither site has a place for pencil marks."""
    grid = puzzle.layout
    if puzzle.has_marks:
        return None
    if not (puzzle.is_variant or grid.diagonals) and grid.side in SIDES and grid.boxes == usual_boxes(grid.side):
        return puzzlink.write("sudoku", grid.side, puzzle.digits(puzzle.givens))
    from rizume.puzzles.sudoku.variants.link import link

    return link(puzzle) if grid.side in SIDES_AT_FPUZZLES else None
