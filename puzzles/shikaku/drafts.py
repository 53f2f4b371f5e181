"""A random division into rectangles, with a number somewhere in each. It changes by moving the numbers."""

from collections.abc import Mapping
from math import sqrt
from random import Random
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.shikaku.boxes import Box
from rizume.puzzles.shikaku.puzzle import Shikaku

#: On a large board, one more number moves for so many that are unsettled.
NUMBERS_A_MOVE = 25


class Division(Draft):
    puzzle: Shikaku

    def __init__(self, grid: Rect, boxes: Mapping[Spot, Box]) -> None:
        self.boxes = boxes
        super().__init__(Shikaku(grid, {clue: box.area for clue, box in boxes.items()}))

    def varied(self, unsettled: int, rng: Random) -> Self:
        boxes, clues = dict(self.boxes), list(self.puzzle.by_owner(unsettled))
        for clue in rng.sample(clues, rng.randint(1, 1 + len(clues) // NUMBERS_A_MOVE)):
            box = boxes.pop(clue)
            boxes[rng.choice([spot for spot in box.spots if spot != clue])] = box
        return type(self)(self.puzzle.grid, boxes)


def begin(columns: int, rows: int, options: Options, rng: Random) -> Division | None:
    """Each rectangle begins at the first cell that is free. None has a whole side, or one cell, or leaves just one."""
    grid = checked_rect(rows, columns, smallest=4)
    usual = rng.uniform(0.7, 1.2) * grid.area**0.4
    boxes: dict[Spot, Box] = {}
    depths = [0] * columns
    while (top := min(depths)) < rows:
        left = depths.index(top)
        end = next((column for column in range(left, columns) if depths[column] != top), columns)
        choices = [
            Box(range(top, bottom), range(left, right))
            for bottom in range(top + 1, rows + 1)
            for right in range(left + 1, end + 1)
            if bottom - top < rows and right - left < columns
            if not (top == rows - 1 and right == end - 1) and not (bottom == rows - 1 and right == left + 1)
        ]
        weights = [_weight(box, usual) for box in choices]
        if not any(weights):
            return None
        (box,) = rng.choices(choices, weights)
        boxes[rng.choice(box.spots)] = box
        depths[left : box.columns.stop] = [box.rows.stop] * len(box.columns)
    return Division(grid, boxes)


def _weight(box: Box, usual: float) -> float:
    """Those near the usual area are likeliest, and long strips are rare."""
    if not 1 < box.area <= 3 * usual:
        return 0
    short, long = sorted(map(len, box))
    return (min(box.area, usual) / max(box.area, usual)) ** 2 * sqrt(short / long)
