"""A random Latin square with all its clues, and as many given heights as it takes."""

from collections.abc import Mapping
from random import Random
from typing import Self

from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.latin import checked_square, random_square
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.skyscrapers.puzzle import LARGEST_SIDE, SIDES, Skyscrapers, rim
from rizume.puzzles.skyscrapers.views import seen_in


def begin(columns: int, rows: int, options: Options, rng: Random) -> "City":
    grid = checked_square(rows, columns, 3, LARGEST_SIDE)
    square = random_square(grid.width, rng)
    clues = {
        spot: seen_in([square[cell] for cell in grid.ray(spot, SIDES[side])])
        for side, spots in rim(grid.width).items()
        for spot in spots
    }
    return City(Skyscrapers(grid, clues), square)


class City(FullyClued):
    puzzle: Skyscrapers

    def __init__(self, puzzle: Skyscrapers, square: Mapping[Spot, int]) -> None:
        super().__init__(puzzle)
        self._square = square

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """One more height is given, while there are few."""
        spot = rng.choice(self.puzzle.spots_of(unsettled))
        if len(self.puzzle.givens) >= max(2, self.puzzle.grid.area // 4 - 3):
            return None
        return type(self)(self.puzzle.with_clues(self.puzzle.clues | {spot: self._square[spot]}), self._square)
