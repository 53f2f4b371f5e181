"""A random loop, with every pearl that it can bear. It is the outline of some of the squares between the cells."""

from collections.abc import Collection, Hashable
from math import exp
from random import Random
from typing import Self

from rizume.engine.bits import bits
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import DIRECTIONS, Direction, Rect, checked_rect, moved
from rizume.puzzles.common.lines import may_flip, random_inside
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

#: A loop that fills the board with pearls leaves little in doubt. None is a cell that it passes with no pearl.
WORTH = {BLACK: 5.0, WHITE: 2.0, None: 0.7}
FLIPS_PER_SQUARE, WARMTH = 12, 1.5
#: On top of that, for a pearl where the pattern or the symmetry wants one; and how often the loop is then gone over.
WANTED, PASSES = 8.0, 4
#: For each way out of a cell: the squares on its two sides, from the square at the cell's lower right.
BANKS = [((-1, -1), (-1, 0)), ((-1, 0), (0, 0)), ((0, -1), (0, 0)), ((-1, -1), (0, -1))]


def _ways_out(inside: set[Spot], cell: Spot) -> list[Direction]:
    banks = zip(DIRECTIONS, BANKS, strict=True)
    return [way for way, (one, other) in banks if (moved(cell, one) in inside) != (moved(cell, other) in inside)]


def _pearl(inside: set[Spot], cell: Spot, ways: list[Direction]) -> str | None:
    goes_on = all(way in _ways_out(inside, moved(cell, way)) for way in ways)
    if moved(ways[0], ways[1]) == (0, 0):
        return None if goes_on else WHITE
    return BLACK if goes_on else None


def _passed(inside: set[Spot], cells: list[Spot]) -> dict[Spot, str | None]:
    """Those of the cells that the loop passes, each with the pearl that it could have."""
    return {cell: _pearl(inside, cell, ways) for cell in cells if (ways := _ways_out(inside, cell))}


def _bearable(grid: Rect, inside: set[Spot]) -> dict[Spot, str]:
    return {cell: pearl for cell, pearl in _passed(inside, grid.spots).items() if pearl}


def _wanted(grid: Rect, placement: Placement, inside: set[Spot]) -> Collection[Spot]:
    """The pattern, or the cells of which the symmetry has most images on pearls already."""
    if placement.pattern is not None or placement.symmetry == "none":
        return placement.pattern or ()
    pearls = _bearable(grid, inside).keys()
    return {spot for orbit in placement.orbits(grid.spots) if 2 * len(pearls & orbit) >= len(orbit) for spot in orbit}


def _worth_around(inside: set[Spot], square: Spot, wanted: Collection[Spot]) -> float:
    near = [moved(square, (down, across)) for down in range(-1, 3) for across in range(-1, 3)]
    passed = _passed(inside, near)
    as_wanted = [cell for cell, pearl in passed.items() if pearl and cell in wanted]
    return sum(map(WORTH.__getitem__, passed.values())) + WANTED * len(as_wanted)


def _reshape(inside: set[Spot], square: Spot, wanted: Collection[Spot], rng: Random) -> None:
    """Puts a square on the loop's other side. That is seldom kept if it costs pearls."""
    if may_flip(inside, square):
        before = _worth_around(inside, square, wanted)
        inside ^= {square}
        if rng.random() > exp((_worth_around(inside, square, wanted) - before) / WARMTH):
            inside ^= {square}


class MasyuDraft(FullyClued):
    def __init__(self, grid: Rect, placement: Placement, inside: set[Spot]) -> None:
        pearls = _bearable(grid, inside)
        self._placement, self._inside = placement, inside
        self._placed = placement.kept_of(pearls)
        super().__init__(Masyu(grid, {cell: pearls[cell] for cell in self._placed}))

    @property
    def has_its_pattern(self) -> bool:
        return self._placement.pattern in (None, self._placed)

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """The pearls that were taken away stay away."""
        grid, inside = self.puzzle.grid, set(self._inside)
        cell, _ = grid.borders[rng.choice(bits(unsettled))]
        near = Rect(grid.height - 1, grid.width - 1).touching(cell)
        wanted = _wanted(grid, self._placement, inside)
        for square in rng.choices(near, k=len(near)):
            _reshape(inside, square, wanted, rng)
        if inside == self._inside:
            return None
        changed = type(self)(grid, self._placement, inside)
        taken_away: Collection[Hashable] = self._placed - self.puzzle.clues.keys()
        return changed.without(taken_away) if changed.has_its_pattern else None


def begin(columns: int, rows: int, options: Options, rng: Random) -> MasyuDraft | None:
    grid = checked_rect(rows, columns, smallest=4)
    placement = Placement.of(columns, rows, options).with_count_checked()
    squares = Rect(rows - 1, columns - 1)
    inside = random_inside(squares, rng)
    for _ in range(PASSES):
        wanted = _wanted(grid, placement, inside)
        for square in rng.choices(squares.spots, k=FLIPS_PER_SQUARE * squares.area // PASSES):
            _reshape(inside, square, wanted, rng)
    draft = MasyuDraft(grid, placement, inside)
    return draft if draft.has_its_pattern else None
