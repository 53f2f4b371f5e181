"""A random loop, with a number in every cell, or in those of the pattern."""

from collections.abc import Iterable
from random import Random
from typing import Self

from rizume.engine.bits import union
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import DIRECTIONS, Rect, checked_rect, moved
from rizume.puzzles.common.lines import may_flip, random_inside
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.slitherlink.puzzle import Slitherlink

MOST_FLIPS = 3


class SlitherlinkDraft(FullyClued):
    puzzle: Slitherlink

    def __init__(self, grid: Rect, inside: set[Spot], numbered: Iterable[Spot]) -> None:
        self._inside = inside
        super().__init__(Slitherlink(grid, {spot: self._sides_on_loop(spot) for spot in numbered}))

    def _sides_on_loop(self, spot: Spot) -> int:
        return sum((moved(spot, way) in self._inside) != (spot in self._inside) for way in DIRECTIONS)

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """A few cells around an unsettled one go to the loop's other side. The same cells have numbers."""
        grid, inside = self.puzzle.grid, set(self._inside)
        center = rng.choice(self._cells_beside(unsettled) or grid.spots)
        near = [center, *grid.touching(center)]
        flips = rng.randint(1, MOST_FLIPS)
        for spot in rng.sample(near, len(near)):
            if flips and may_flip(inside, spot):
                inside ^= {spot}
                flips -= 1
        return type(self)(grid, inside, self.puzzle.clues) if inside != self._inside else None

    def _cells_beside(self, candidates: int) -> list[Spot]:
        puzzle = self.puzzle
        return [spot for spot in puzzle.grid.spots if union(puzzle.sides(spot).values()) & candidates]


def begin(columns: int, rows: int, options: Options, rng: Random) -> SlitherlinkDraft:
    grid = checked_rect(rows, columns, smallest=3)
    placement = Placement.of(columns, rows, options).with_count_checked()
    return SlitherlinkDraft(grid, random_inside(grid, rng), placement.kept_of(grid.spots))
