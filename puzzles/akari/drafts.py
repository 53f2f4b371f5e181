"""Walls that by default survive a half turn, bulbs that light the rest, and a number on every wall."""

from collections.abc import Collection, Hashable, Sequence
from random import Random
from typing import Self

from rizume.engine.bits import bits
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.akari.puzzle import Akari
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.pencil import UNKNOWN

#: The share of the cells that are walls at first, and at most.
FEWEST_WALLS, MOST_WALLS = 0.17, 0.28


class AkariDraft(Draft):
    """The `plain` walls have lost their numbers."""

    def __init__(
        self, grid: Rect, placement: Placement, walls: set[Spot], bulbs: set[Spot], plain: Collection[Hashable] = ()
    ) -> None:
        self.grid, self.placement = grid, placement
        self.walls, self.bulbs, self.plain = walls, bulbs, plain
        clues = {wall: UNKNOWN if wall in plain else len(bulbs.intersection(grid.beside(wall))) for wall in walls}
        super().__init__(Akari(grid, clues))

    def varied(self, unsettled: int, rng: Random) -> Self:
        """A bulb goes there, or a wall with its images. Where walls are many, others make way."""
        grid, placement = self.grid, self.placement
        spot = rng.choice(grid.spots_in(unsettled))
        walls, first = self.walls, [spot]
        if placement.pattern is None and (spot in self.bulbs or rng.random() < 0.5):
            walls, first = walls.union(placement.orbit(spot)), []
            if len(walls) > MOST_WALLS * grid.area:
                walls = walls.difference(placement.orbit(rng.choice(sorted(self.walls))))
        bulbs = _lighting(grid, walls, first + sorted(self.bulbs), rng)
        return type(self)(grid, placement, walls, bulbs, self.plain)

    def spare(self) -> Sequence[Hashable]:
        return [wall for wall in sorted(self.walls) if wall not in self.plain]

    def without(self, clues: Collection[Hashable]) -> Self:
        return type(self)(self.grid, self.placement, self.walls, self.bulbs, {*self.plain, *clues})


def _lighting(grid: Rect, walls: set[Spot], wanted: Sequence[Spot], rng: Random) -> set[Spot]:
    """The wanted bulbs, as far as they can stay. Further ones stand beside as many walls as they can."""
    board = Akari(grid, dict.fromkeys(walls, UNKNOWN))
    others = grid.spots_in(board.white)
    others.sort(key=lambda spot: rng.uniform(0, 2) - len(walls.intersection(grid.beside(spot))))
    bulbs, dark = set(), set(bits(board.white))
    for spot in *wanted, *others:
        if grid.number(spot) in dark:
            bulbs.add(spot)
            dark.difference_update(bits(board.lit_from[grid.number(spot)]))
    return bulbs


def begin(columns: int, rows: int, options: Options, rng: Random) -> AkariDraft | None:
    grid = checked_rect(rows, columns, smallest=3)
    fewest_numbers = Placement.of(columns, rows, options).possible_counts()[0]
    placement = Placement.of(columns, rows, options, usual="turn")
    walls = set(placement.pattern or ())
    while placement.pattern is None and len(walls) < max(FEWEST_WALLS * grid.area, fewest_numbers):
        walls.update(placement.orbit(rng.choice(grid.spots)))
    bulbs = _lighting(grid, walls, [], rng)
    return AkariDraft(grid, placement, walls, bulbs) if bulbs else None
