"""A sudoku's address at puzz.link, which has only the usual boxes and no pencil marks."""

from rizume.puzzles.common import puzzlink
from rizume.puzzles.sudoku.layout import usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku


def address(puzzle: Sudoku) -> str | None:
    side = puzzle.layout.side
    if puzzle.layout.diagonals or puzzle.has_marks or puzzle.layout.boxes != usual_boxes(side):
        return None
    return puzzlink.write("sudoku", side, puzzle.digits(puzzle.givens))
