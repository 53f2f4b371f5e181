"""All that a number says is which cells have the same."""

from rizume.engine.canonical.turns import alike, least_turn
from rizume.puzzles.hitori.puzzle import Hitori


def canonical_form(puzzle: Hitori) -> object:
    return least_turn(alike(puzzle.clues))
