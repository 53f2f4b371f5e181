"""A random wall with no pool, and a number somewhere on each island that it leaves."""

from collections.abc import Collection
from random import Random
from typing import Self

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.rules.adjacency import Adjacency
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.nurikabe.puzzle import Nurikabe

LARGEST_ISLAND = 9
#: At most this share of the islands are 1s, which ask for no thought.
MOST_ONES = 0.25
#: How many cells a change may turn over, and how often it may be begun.
MOST_TURNED, TRIES = 3, 30


class Chart:
    """What makes a set of cells fit to be the land. Sets of cells are masks."""

    def __init__(self, grid: Rect) -> None:
        self.grid, self.adjacency, self.cells = grid, Adjacency(grid.joins), grid.mask(grid.spots)
        self.blocks = [grid.mask(square) for square in grid.squares]
        self.largest = min(LARGEST_ISLAND, grid.area // 4)

    def may_turn(self, land: int, cell: int) -> bool:
        """Whether the wall stays whole and no island gets too large, if a cell changes sides."""
        land ^= 1 << cell
        island = self.adjacency.flood(land & 1 << cell, land)
        return island.bit_count() <= self.largest and len(list(self.adjacency.pieces(self.cells & ~land))) == 1

    def carved(self, land: int, rng: Random) -> int | None:
        """With more land, until no pool is left. Islands grow rather than begin."""
        pools = [block for block in self.blocks if not block & land]
        rng.shuffle(pools)
        for block in pools:
            tick()
            if not block & land:
                shore = self.adjacency.beside(land)
                cells = sorted(bits(block), key=lambda cell: rng.random() - (shore >> cell & 1))
                cell = next((cell for cell in cells if self.may_turn(land, cell)), None)
                if cell is None:
                    return None
                land = self.grown(
                    land | 1 << cell, cell, 0 if shore >> cell & 1 else rng.randrange(1, self.largest), rng
                )
        return land

    def grown(self, land: int, cell: int, more: int, rng: Random) -> int:
        for _ in range(more):
            rim = bits(self.adjacency.beside(self.adjacency.flood(1 << cell, land)))
            if self.may_turn(land, taken := rng.choice(rim)):
                land |= 1 << taken
        return land

    def looks_right(self, land: int) -> bool:
        sizes = [island.bit_count() for island in self.adjacency.pieces(land)]
        return sizes.count(1) <= max(1, MOST_ONES * len(sizes))


class Charted(Draft):
    def __init__(self, chart: Chart, land: int, keep: Collection[int], rng: Random) -> None:
        """An island's number stays in a cell to `keep`, if it has one."""
        self.chart, self.land, self.numbers, clues = chart, land, set[int](), {}
        for island in chart.adjacency.pieces(land):
            cell = rng.choice([cell for cell in bits(island) if cell in keep] or bits(island))
            self.numbers.add(cell)
            clues[chart.grid.spots[cell]] = island.bit_count()
        super().__init__(Nurikabe(chart.grid, clues))

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """A number moves within its island, or a few cells change sides."""
        chart = self.chart
        if (unsure := unsettled & self.land) and rng.random() < 0.5:
            cell = rng.choice(bits(unsure))
            island = chart.adjacency.flood(1 << cell, self.land)
            return type(self)(chart, self.land, self.numbers - set(bits(island)) | {cell}, rng)
        for _ in range(TRIES):
            land = self._turned(rng.choice(bits(unsettled)), rng)
            if land and land != self.land and chart.looks_right(land):
                return type(self)(chart, land, self.numbers, rng)
        return None

    def _turned(self, cell: int, rng: Random) -> int | None:
        chart, land = self.chart, self.land
        near = bits(union(block for block in chart.blocks if block >> cell & 1))
        for each in cell, *rng.sample(near, rng.randrange(MOST_TURNED)):
            if chart.may_turn(land, each):
                land ^= 1 << each
        return chart.carved(land, rng)


def begin(columns: int, rows: int, options: Options, rng: Random) -> Charted | None:
    chart = Chart(checked_rect(rows, columns, smallest=4))
    land = chart.carved(0, rng)
    return Charted(chart, land, (), rng) if land and chart.looks_right(land) else None
