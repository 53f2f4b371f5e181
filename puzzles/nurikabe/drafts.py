"""A random wall with no pool, and a number somewhere on each island that it leaves.

Where their places are asked for, the numbers come first and stay, and their islands grow and shrink.
"""

from collections.abc import Collection
from math import exp
from random import Random
from typing import Self

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Orbit, Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.rules.adjacency import Adjacency
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.nurikabe.puzzle import Nurikabe

LARGEST_ISLAND = 9
#: At most this share of the islands are 1s, which ask for no thought.
MOST_ONES = 0.25
#: How many cells a change may turn over, and how often it may be begun.
MOST_TURNED, TRIES = 3, 30
#: For numbers that stay: their usual share of the cells, and how long and how freely shores move to drain the pools.
NUMBERS_SHARE, MOVES_PER_CELL, WARMTH = 0.15, 30, 0.35


class Landscaper:
    """Shapes the land, which is all that is not wall. Sets of cells are masks."""

    def __init__(self, grid: Rect) -> None:
        self.grid = grid
        self.adjacency = Adjacency(grid.joins)
        self.cells = grid.mask(grid.spots)
        self.blocks = [grid.mask(square) for square in grid.squares]
        self.largest = min(LARGEST_ISLAND, grid.area // 4)

    def may_turn(self, land: int, cell: int) -> bool:
        """Whether the wall stays whole and no island gets too large, if a cell changes sides."""
        land ^= just(cell)
        island = self.adjacency.flood(land & just(cell), land)
        return island.bit_count() <= self.largest and self.is_whole(self.cells & ~land)

    def carved(self, land: int, rng: Random) -> int | None:
        """With more land, until no pool is left. Islands grow rather than begin."""
        pools = [block for block in self.blocks if not block & land]
        rng.shuffle(pools)
        for block in pools:
            tick()
            if not block & land:
                shore = self.adjacency.beside(land)
                cells = sorted(bits(block), key=lambda cell: (not contains(shore, cell), rng.random()))
                cell = next((cell for cell in cells if self.may_turn(land, cell)), None)
                if cell is None:
                    return None
                land |= just(cell)
                if not contains(shore, cell):
                    land = self.grown(land, cell, rng.randrange(1, self.largest), rng)
        return land

    def grown(self, land: int, cell: int, more: int, rng: Random) -> int:
        for _ in range(more):
            rim = bits(self.adjacency.beside(self.adjacency.flood(just(cell), land)))
            taken = rng.choice(rim)
            if self.may_turn(land, taken):
                land |= just(taken)
        return land

    def drained(self, land: int, numbers: int, rng: Random) -> int | None:
        """Shores move at random, seldom so that pools grow, until none is left. Each island keeps its number."""
        pools = self._pools(land)
        for _ in range(MOVES_PER_CELL * self.grid.area):
            if not pools:
                return land
            tick()
            moved = self.with_shore_moved(land, numbers, self.cells, rng)
            more = self._pools(moved) - pools
            if rng.random() < exp(-more / WARMTH):
                land, pools = moved, pools + more
        return None

    def _pools(self, land: int) -> int:
        return sum(not block & land for block in self.blocks)

    def with_shore_moved(self, land: int, numbers: int, among: int, rng: Random) -> int:
        """One of some cells changes sides, if each island then still has one number and the wall is whole."""
        movable = (land | self.adjacency.beside(land)) & ~numbers
        cell = rng.choice(bits((movable & among) or movable))
        moved = land ^ just(cell)
        islands = list(self.adjacency.pieces(moved, touching=just(cell) | self.adjacency.beside(just(cell))))
        has_its_numbers = all((island & numbers).bit_count() == 1 for island in islands)
        return moved if has_its_numbers and self.is_whole(self.cells & ~moved) else land

    def is_whole(self, wall: int) -> bool:
        return len(list(self.adjacency.pieces(wall))) == 1

    def looks_right(self, land: int) -> bool:
        sizes = [island.bit_count() for island in self.adjacency.pieces(land)]
        return sizes.count(1) <= max(1, MOST_ONES * len(sizes))


class NurikabeDraft(Draft):
    def __init__(self, landscaper: Landscaper, land: int, keep: Collection[int], rng: Random) -> None:
        """An island's number stays in a cell to `keep`, if it has one."""
        self.landscaper, self.land = landscaper, land
        self.numbers = set[int]()
        clues = {}
        for island in landscaper.adjacency.pieces(land):
            cell = rng.choice([cell for cell in bits(island) if cell in keep] or bits(island))
            self.numbers.add(cell)
            clues[landscaper.grid.spots[cell]] = island.bit_count()
        super().__init__(Nurikabe(landscaper.grid, clues))

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """A number moves within its island, or a few cells change sides."""
        landscaper = self.landscaper
        unsure = unsettled & self.land
        if unsure and rng.random() < 0.5:
            cell = rng.choice(bits(unsure))
            island = landscaper.adjacency.flood(just(cell), self.land)
            return type(self)(landscaper, self.land, self.numbers - set(bits(island)) | {cell}, rng)
        for _ in range(TRIES):
            land = self._turned(rng.choice(bits(unsettled)), rng)
            if land and land != self.land and landscaper.looks_right(land):
                return type(self)(landscaper, land, self.numbers, rng)
        return None

    def _turned(self, cell: int, rng: Random) -> int | None:
        landscaper, land = self.landscaper, self.land
        near = bits(union(block for block in landscaper.blocks if contains(block, cell)))
        for each in cell, *rng.sample(near, rng.randrange(MOST_TURNED)):
            if landscaper.may_turn(land, each):
                land ^= just(each)
        return landscaper.carved(land, rng)


class PinnedNurikabeDraft(NurikabeDraft):
    def varied(self, unsettled: int, rng: Random) -> Self | None:
        landscaper, numbers = self.landscaper, mask_of(self.numbers)
        moved = self.land
        for _ in range(rng.randint(1, MOST_TURNED)):
            moved = landscaper.with_shore_moved(moved, numbers, unsettled, rng)
        land = landscaper.drained(moved, numbers, rng)
        return type(self)(landscaper, land, self.numbers, rng) if land and land != self.land else None


def begin(columns: int, rows: int, options: Options, rng: Random) -> NurikabeDraft | None:
    landscaper = Landscaper(checked_rect(rows, columns, smallest=4))
    placement = Placement.of(columns, rows, options)
    if not placement.is_free:
        return _around_numbers(landscaper, placement, rng)
    land = landscaper.carved(0, rng)
    return NurikabeDraft(landscaper, land, (), rng) if land and landscaper.looks_right(land) else None


def _around_numbers(landscaper: Landscaper, placement: Placement, rng: Random) -> NurikabeDraft | None:
    grid = landscaper.grid

    def leave_one_wall(spots: set[Spot], orbit: Orbit) -> bool:
        numbers = spots.union(orbit)
        stand_apart = all(numbers.isdisjoint(grid.beside(spot)) for spot in orbit)
        return stand_apart and landscaper.is_whole(landscaper.cells & ~grid.mask(numbers))

    if placement.pattern is not None:
        _check_pattern(landscaper, placement.pattern)
    spots = placement.scattered(round(NUMBERS_SHARE * grid.area), rng, leave_one_wall)
    if spots is None:
        return None
    numbers = grid.mask(spots)
    land = landscaper.drained(numbers, numbers, rng)
    return PinnedNurikabeDraft(landscaper, land, bits(numbers), rng) if land else None


def _check_pattern(landscaper: Landscaper, numbers: frozenset[Spot]) -> None:
    for one, other in landscaper.grid.borders:
        if one in numbers and other in numbers:
            cause = tr("{one} and {other} would be on one island", one=spot_name(one), other=spot_name(other))
            raise InputError(cause, tr("Move one"), "--pattern")
    if not landscaper.is_whole(landscaper.cells & ~landscaper.grid.mask(numbers)):
        raise InputError(tr("these numbers cut the wall in two"), tr("Move one"), "--pattern")
