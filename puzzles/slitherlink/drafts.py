"""A random loop, with a number in every cell."""

from random import Random

from rizume.engine.kinds.source import Options
from rizume.puzzles.common.geometry import DIRECTIONS, checked_rect, moved
from rizume.puzzles.common.lines import random_inside
from rizume.puzzles.common.pencil_draft import FullyClued
from rizume.puzzles.slitherlink.puzzle import Slitherlink


def begin(columns: int, rows: int, options: Options, rng: Random) -> FullyClued:
    grid = checked_rect(rows, columns, smallest=3)
    inside = random_inside(grid, rng)
    clues = {spot: sum((moved(spot, way) in inside) != (spot in inside) for way in DIRECTIONS) for spot in grid.spots}
    return FullyClued(Slitherlink(grid, clues))
