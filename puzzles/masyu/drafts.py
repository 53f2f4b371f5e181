"""A random loop, with every pearl that it can bear. It is the outline of some of the squares between the cells."""

from math import exp
from random import Random
from typing import Self

from rizume.engine.bits import bits
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import DIRECTIONS, Direction, Rect, checked_rect, moved
from rizume.puzzles.common.lines import may_flip, random_inside
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

#: A loop that fills the board with pearls leaves little in doubt. None is a cell that it passes with no pearl.
WORTH = {BLACK: 5.0, WHITE: 2.0, None: 0.7}
FLIPS_PER_SQUARE, WARMTH = 12, 1.5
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


def _pearls(inside: set[Spot], cells: list[Spot]) -> dict[Spot, str | None]:
    """For those of the cells that the loop passes."""
    return {cell: _pearl(inside, cell, ways) for cell in cells if (ways := _ways_out(inside, cell))}


def _worth_around(inside: set[Spot], square: Spot) -> float:
    near = [moved(square, (down, across)) for down in range(-1, 3) for across in range(-1, 3)]
    return sum(map(WORTH.__getitem__, _pearls(inside, near).values()))


def _reshape(inside: set[Spot], square: Spot, rng: Random) -> None:
    """Puts a square on the loop's other side. That is seldom kept if it costs pearls."""
    if may_flip(inside, square):
        before = _worth_around(inside, square)
        inside ^= {square}
        if rng.random() > exp((_worth_around(inside, square) - before) / WARMTH):
            inside ^= {square}


class Necklace(FullyClued):
    def __init__(self, grid: Rect, inside: set[Spot]) -> None:
        super().__init__(Masyu(grid, {cell: color for cell, color in _pearls(inside, grid.spots).items() if color}))
        self._inside, self._bearable = inside, set(self.puzzle.clues)

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """The pearls that were taken away stay away."""
        grid, inside = self.puzzle.grid, set(self._inside)
        cell, _ = grid.borders[rng.choice(bits(unsettled))]
        near = Rect(grid.height - 1, grid.width - 1).touching(cell)
        for square in rng.choices(near, k=len(near)):
            _reshape(inside, square, rng)
        if inside == self._inside:
            return None
        return type(self)(grid, inside).without(self._bearable - self.puzzle.clues.keys())


def begin(columns: int, rows: int, options: Options, rng: Random) -> Necklace:
    grid = checked_rect(rows, columns, smallest=4)
    squares = Rect(rows - 1, columns - 1)
    inside = random_inside(squares, rng)
    for square in rng.choices(squares.spots, k=FLIPS_PER_SQUARE * squares.area):
        _reshape(inside, square, rng)
    return Necklace(grid, inside)
