"""A region is its cells, whatever its letter."""

from rizume.engine.canonical.turns import Feature, frame, least_turn
from rizume.puzzles.star_battle.puzzle import StarBattle


def canonical_form(puzzle: StarBattle) -> object:
    regions = [Feature("region", area) for area in puzzle.areas]
    return puzzle.stars, least_turn([frame(puzzle.grid.height, puzzle.grid.width), *regions])
