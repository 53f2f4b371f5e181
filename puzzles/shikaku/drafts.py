"""A random division into rectangles, with a number somewhere in each. It changes by moving the numbers."""

from collections.abc import Mapping
from math import sqrt
from random import Random
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.shikaku.puzzle import Shikaku
from rizume.puzzles.shikaku.rectangles import Rectangle

#: On a large board, one more number moves for so many that are unsettled.
NUMBERS_A_MOVE = 25


class Division(Draft):
    puzzle: Shikaku

    def __init__(self, grid: Rect, rectangles: Mapping[Spot, Rectangle]) -> None:
        self.rectangles = rectangles
        super().__init__(Shikaku(grid, {clue: rectangle.area for clue, rectangle in rectangles.items()}))

    def varied(self, unsettled: int, rng: Random) -> Self:
        rectangles, clues = dict(self.rectangles), list(self.puzzle.by_owner(unsettled))
        for clue in rng.sample(clues, rng.randint(1, 1 + len(clues) // NUMBERS_A_MOVE)):
            rectangle = rectangles.pop(clue)
            rectangles[rng.choice([spot for spot in rectangle.spots if spot != clue])] = rectangle
        return type(self)(self.puzzle.grid, rectangles)


def begin(columns: int, rows: int, options: Options, rng: Random) -> Division | None:
    """Each rectangle begins at the first cell that is free. None has a whole side, or one cell, or leaves just one."""
    grid = checked_rect(rows, columns, smallest=4)
    usual = rng.uniform(0.7, 1.2) * grid.area**0.4
    rectangles: dict[Spot, Rectangle] = {}
    depths = [0] * columns
    while (top := min(depths)) < rows:
        left = depths.index(top)
        end = next((column for column in range(left, columns) if depths[column] != top), columns)
        choices = [
            Rectangle(range(top, bottom), range(left, right))
            for bottom in range(top + 1, rows + 1)
            for right in range(left + 1, end + 1)
            if bottom - top < rows and right - left < columns
            if not (top == rows - 1 and right == end - 1) and not (bottom == rows - 1 and right == left + 1)
        ]
        weights = [_weight(rectangle, usual) for rectangle in choices]
        if not any(weights):
            return None
        (rectangle,) = rng.choices(choices, weights)
        rectangles[rng.choice(rectangle.spots)] = rectangle
        depths[left : rectangle.columns.stop] = [rectangle.rows.stop] * len(rectangle.columns)
    return Division(grid, rectangles)


def _weight(rectangle: Rectangle, usual: float) -> float:
    """Those near the usual area are likeliest, and long strips are rare."""
    if not 1 < rectangle.area <= 3 * usual:
        return 0
    short, long = sorted(map(len, rectangle))
    return (min(rectangle.area, usual) / max(rectangle.area, usual)) ** 2 * sqrt(short / long)
