"""A Latin square, with as many cells shaded as can be. Each shaded cell then repeats a number of its row or column."""

from collections.abc import Mapping
from math import dist
from random import Random
from typing import Self

from rizume.engine.bits import bits, just
from rizume.engine.clock import tick
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.engine.rules.adjacency import Adjacency
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.hitori.puzzle import Hitori


class HitoriDraft(Draft):
    puzzle: Hitori

    def __init__(self, puzzle: Hitori, shaded: int) -> None:
        super().__init__(puzzle)
        self.shaded = shaded

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """A shaded cell repeats another number."""
        grid, clues = self.puzzle.grid, self.puzzle.clues
        spot = rng.choice(grid.spots_in((unsettled & self.shaded) or self.shaded))
        nearness = 0.3 if unsettled == self.puzzle.start.open else 0.8  # where logic stops, it wants a way in
        number = _repeat(grid, clues, self.shaded, spot, rng, nearness)
        return type(self)(Hitori(grid, clues | {spot: number}), self.shaded)


def _repeat(grid: Rect, numbers: Mapping[Spot, int], shaded: int, spot: Spot, rng: Random, nearness: float) -> int:
    """`nearness` is the chance of a pair or a sandwich, which are the easy ways in."""
    twins = grid.spots_in(grid.mask([*grid.rows[spot[0]], *grid.columns[spot[1]]]) & ~shaded)
    near = {numbers[twin] for twin in twins if dist(twin, spot) <= 2}
    is_near = rng.random() < nearness
    return numbers[rng.choice([twin for twin in twins if (numbers[twin] in near) == is_near] or twins)]


def _shaded(grid: Rect, rng: Random) -> int:
    """If one more cell could be shaded, that would be a second solution."""
    adjacency, cells = Adjacency(grid.joins), grid.mask(grid.spots)
    shaded = 0
    for cell in rng.sample(bits(cells), grid.area):
        tick()
        more = shaded | just(cell)
        if not adjacency.beside(just(cell)) & shaded and len(list(adjacency.pieces(cells & ~more))) == 1:
            shaded = more
    return shaded


def begin(columns: int, rows: int, options: Options, rng: Random) -> HitoriDraft:
    grid, side = checked_rect(rows, columns, smallest=3), max(rows, columns)
    down, across, digits = (rng.sample(range(side), side) for _ in range(3))
    numbers = {(row, column): digits[(down[row] + across[column]) % side] + 1 for row, column in grid.spots}
    shaded = _shaded(grid, rng)
    nearness = rng.choice([0, 0.5])
    repeats = {spot: _repeat(grid, numbers, shaded, spot, rng, nearness) for spot in grid.spots_in(shaded)}
    return HitoriDraft(Hitori(grid, numbers | repeats), shaded)
