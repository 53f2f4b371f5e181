"""Random sudoku positions of many shapes, with a solution or perhaps without."""

from rizume.engine.bits import bits, mask_of
from rizume.generators.sudoku.digger import Digger
from rizume.puzzles.sudoku.layout import CLASSIC, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku

JIGSAW = "000111 002111 022233 422333 444553 445555"
LAYOUTS = {
    "4": layout(usual_boxes(4)),
    "6": layout(usual_boxes(6)),
    "9": CLASSIC,
    "12": layout(usual_boxes(12)),
    "jigsaw": layout(tuple(map(int, JIGSAW.replace(" ", "")))),
    "diagonals": layout(CLASSIC.boxes, True),
}


def random_sudoku(grid, rng, sound=True, most_marks=3):
    """A few clues, and a few more marks in each other cell. Unless it is `sound`, the solution loses some of them."""
    solution = bits(Digger(grid, rng).full_grid())
    clues = rng.sample(solution, rng.randrange(grid.area // 3))
    kept = solution if sound else rng.sample(solution, grid.area - 2)
    extra = [rng.randrange(grid.side) * grid.area + cell for cell in range(grid.area) for _ in range(most_marks)]
    return Sudoku(grid, mask_of(clues), 0, mask_of(kept + extra))
