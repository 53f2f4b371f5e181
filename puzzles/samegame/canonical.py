"""Tiles fall down and close up to the left, so a board is not turned. Only its colors can be others."""

from rizume.puzzles.samegame.puzzle import SameGame


def canonical_form(puzzle: SameGame) -> object:
    as_they_appear = list(dict.fromkeys(puzzle.colors))
    return puzzle.width, [as_they_appear.index(color) for color in puzzle.colors]
