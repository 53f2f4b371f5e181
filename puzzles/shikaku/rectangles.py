"""Rectangles of cells, and those that a number could have."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot, spot_name
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN


class Rectangle(NamedTuple):
    rows: range
    columns: range

    @property
    def area(self) -> int:
        return len(self.rows) * len(self.columns)

    @property
    def spots(self) -> list[Spot]:
        return list(product(self.rows, self.columns))

    def covers(self, spot: Spot) -> bool:
        return spot[0] in self.rows and spot[1] in self.columns

    @property
    def name(self) -> str:
        return f"{spot_name((self.rows[0], self.columns[0]))}:{spot_name((self.rows[-1], self.columns[-1]))}"


def shared(spans: Iterable[range]) -> range:
    starts, stops = zip(*((span.start, span.stop) for span in spans), strict=True)
    return range(max(starts), min(stops))


def overlap(rectangles: Iterable[Rectangle]) -> Rectangle:
    """The cells that are in all of them."""
    return Rectangle(*map(shared, zip(*rectangles, strict=True)))


def rectangles_for(clue: Spot, clues: Mapping[Spot, int], grid: Rect) -> Iterator[Rectangle]:
    """Those with its number of cells and no other number."""
    row, column = clue
    area = clues[clue]
    tallest = grid.height if area == UNKNOWN else area
    above = _room(clue, range(row, max(-1, row - tallest), -1), clues, grid)
    below = _room(clue, range(row, min(grid.height, row + tallest)), clues, grid)
    for top, bottom in product(reversed(above), below):
        rows = range(top, bottom + 1)
        if area != UNKNOWN and area % len(rows):
            continue
        room = shared([above[top], below[bottom]])
        widths = range(1, len(room) + 1) if area == UNKNOWN else [area // len(rows)]
        for width in widths:
            for left in range(max(room.start, column - width + 1), min(column, room.stop - width) + 1):
                yield Rectangle(rows, range(left, left + width))


def _room(clue: Spot, rows: range, clues: Mapping[Spot, int], grid: Rect) -> dict[int, range]:
    """For each row that it can grow to, the columns that are free of other numbers all the way there."""
    found = {}
    _, column = clue
    room = range(grid.width)
    for row in rows:
        others = [other for other in room if (row, other) in clues and (row, other) != clue]
        if column in others:
            break
        start = max((other + 1 for other in others if other < column), default=room.start)
        stop = min((other for other in others if other > column), default=room.stop)
        found[row] = room = range(start, stop)
    return found
