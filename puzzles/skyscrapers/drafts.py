"""A random Latin square with all its clues, and as many given heights as it takes."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Self

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect, moved
from rizume.puzzles.common.latin import checked_square, random_square
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.skyscrapers.puzzle import LARGEST_SIDE, SIDES, Skyscrapers, rim
from rizume.puzzles.skyscrapers.views import seen_in


class SkyscrapersDraft(FullyClued):
    """`numbers` has every height and every clue around the square."""

    puzzle: Skyscrapers

    def __init__(self, puzzle: Skyscrapers, numbers: Mapping[Spot, int], placement: Placement) -> None:
        super().__init__(puzzle)
        self._numbers, self._placement = numbers, placement

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """One more height is given, with its images, while there are few. A pattern takes other numbers instead."""
        puzzle, numbers = self.puzzle, self._numbers
        spot = rng.choice(puzzle.spots_of(unsettled))
        if self._placement.pattern is not None:
            numbers = _with_views(_with_cycle_swapped(puzzle.grid, numbers, spot, rng), puzzle.grid)
            shown = list(puzzle.clues)
        elif len(puzzle.givens) < max(2, puzzle.grid.area // 4 - 3):
            shown = [*puzzle.clues, *self._placement.orbit(spot)]
        else:
            return None
        return type(self)(puzzle.with_clues({spot: numbers[spot] for spot in shown}), numbers, self._placement)


def _with_views(heights: Mapping[Spot, int], grid: Rect) -> dict[Spot, int]:
    numbers = dict(heights)
    for side, spots in rim(grid.width).items():
        for spot in spots:
            numbers[spot] = seen_in([heights[cell] for cell in grid.ray(spot, SIDES[side])])
    return numbers


def _with_cycle_swapped(grid: Rect, heights: Mapping[Spot, int], spot: Spot, rng: Random) -> dict[Spot, int]:
    """The cell's height trades places with another, in as few cells as keep the square Latin."""
    one = heights[spot]
    other = rng.choice([height for height in range(1, grid.width + 1) if height != one])
    cycle = [spot]
    for row, column in cycle:
        in_line = [*grid.rows[row], *grid.columns[column]]
        cycle += [cell for cell in in_line if heights[cell] in (one, other) and cell not in cycle]
    return {**heights, **{cell: one + other - heights[cell] for cell in cycle}}


def begin(columns: int, rows: int, options: Options, rng: Random) -> SkyscrapersDraft:
    """A pattern is drawn with the rim, and so are the cells that a count can fill."""
    if "pattern" in options and (columns, rows) == options["pattern"][:2]:
        columns, rows = columns - 2, rows - 2
    grid = checked_square(rows, columns, 3, LARGEST_SIDE)
    framed = Placement.of(columns + 2, rows + 2, options).with_count_checked()
    numbers = _with_views(random_square(grid.width, rng), grid)
    placement = Placement(range(rows), range(columns), framed.symmetry)
    shown = {spot for spot in numbers if spot not in grid}
    if framed.pattern is not None:
        shown = {moved(spot, (-1, -1)) for spot in framed.pattern}
        if not shown <= numbers.keys():
            raise InputError(
                tr("a corner of the rim has no clue"), tr("Draw the square with the rim around it"), "--pattern"
            )
        placement = replace(placement, pattern=frozenset(shown))
    return SkyscrapersDraft(Skyscrapers(grid, {spot: numbers[spot] for spot in shown}), numbers, placement)
