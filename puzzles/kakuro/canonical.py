"""A sum belongs to its run, at whichever end it is printed. So the black cells are left out."""

from rizume.engine.canonical.turns import Feature, least_turn
from rizume.puzzles.kakuro.puzzle import Kakuro


def canonical_form(puzzle: Kakuro) -> object:
    cells = [Feature(f"cell {puzzle.givens.get(spot)}", [spot]) for spot in puzzle.cells]
    runs = [Feature(f"sum {run.total}", run.spots) for run in puzzle.stretches() if run.spots and run.total > 0]
    return least_turn([*cells, *runs])
