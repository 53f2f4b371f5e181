"""A random division into rectangles, with a number somewhere in each. It changes by moving the numbers.

Where their places are asked for, the numbers come first and stay, and the rectangles around them change.
"""

from collections.abc import Iterator, Mapping
from itertools import count, islice, takewhile
from math import prod, sqrt
from random import Random
from typing import Self

from rizume.engine.clock import tick
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.shikaku.puzzle import Shikaku
from rizume.puzzles.shikaku.rectangles import Rectangle

#: On a large board, one more number moves for so many that are unsettled.
NUMBERS_A_MOVE = 25
#: How many rectangles are divided anew at once, and how often each is before a draft is tried.
MOST_REDIVIDED, STIRS = 6, 3
MOST_DIVISIONS = 50
#: The weight of a rectangle that a free division would never have, such as a single cell.
UNWANTED = 0.002


class ShikakuDraft(Draft):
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


class PinnedShikakuDraft(ShikakuDraft):
    def varied(self, unsettled: int, rng: Random) -> Self:
        clue = rng.choice(list(self.puzzle.by_owner(unsettled)))
        return type(self)(self.puzzle.grid, _redivided(self.puzzle.grid, self.rectangles, clue, rng))


def begin(columns: int, rows: int, options: Options, rng: Random) -> ShikakuDraft | None:
    grid = checked_rect(rows, columns, smallest=4)
    usual = rng.uniform(0.7, 1.2) * grid.area**0.4
    placement = Placement.of(columns, rows, options)
    if placement.is_free:
        return _free_division(grid, usual, rng)
    clues = placement.scattered(round(grid.area / usual), rng, lambda cells, orbit: True)
    if clues is None:
        return None
    rectangles = _cut(Rectangle(range(rows), range(columns)), sorted(clues), rng)
    for clue in rng.choices(sorted(clues), k=STIRS * len(clues)):
        tick()
        rectangles = _redivided(grid, rectangles, clue, rng)
    return PinnedShikakuDraft(grid, rectangles)


def _cut(rectangle: Rectangle, clues: list[Spot], rng: Random) -> dict[Spot, Rectangle]:
    """Straight across, again and again, until each part has one of the numbers. That can always be done."""
    if len(clues) == 1:
        return {clues[0]: rectangle}
    rows, columns = (sorted(set(places)) for places in zip(*clues, strict=True))
    if rng.randrange(len(rows) + len(columns) - 2) < len(rows) - 1:
        row = rng.randint(rows[0] + 1, rows[-1])
        parts = (
            rectangle._replace(rows=range(rectangle.rows.start, row)),
            rectangle._replace(rows=range(row, rectangle.rows.stop)),
        )
    else:
        column = rng.randint(columns[0] + 1, columns[-1])
        parts = (
            Rectangle(rectangle.rows, range(rectangle.columns.start, column)),
            Rectangle(rectangle.rows, range(column, rectangle.columns.stop)),
        )
    rectangles = {}
    for part in parts:
        rectangles.update(_cut(part, [clue for clue in clues if clue[0] in part.rows and clue[1] in part.columns], rng))
    return rectangles


def _redivided(grid: Rect, rectangles: Mapping[Spot, Rectangle], clue: Spot, rng: Random) -> dict[Spot, Rectangle]:
    """The rectangle of a number and some beside it share out their cells anew, evenly if they can."""
    around = {other for spot in rectangles[clue].spots for other in grid.beside(spot)}
    beside = [
        other for other, rectangle in rectangles.items() if other != clue and around.intersection(rectangle.spots)
    ]
    clues = {clue, *rng.sample(beside, min(len(beside), MOST_REDIVIDED - 1))}
    cells = {spot for each in clues for spot in rectangles[each].spots}
    divisions = list(islice(_divisions(cells, clues), MOST_DIVISIONS))
    weights = [
        prod(_weight(rectangle, grid.area / len(rectangles)) + UNWANTED for rectangle in its.values())
        for its in divisions
    ]
    return {**rectangles, **rng.choices(divisions, weights)[0]}


def _divisions(cells: set[Spot], clues: set[Spot]) -> Iterator[dict[Spot, Rectangle]]:
    """Of some cells, into rectangles that have one of the numbers each."""
    if not cells:
        yield {}
        return
    top, left = min(cells)
    for bottom in takewhile(lambda row: (row, left) in cells, count(top)):
        for right in count(left):
            rectangle = Rectangle(range(top, bottom + 1), range(left, right + 1))
            owners = clues.intersection(rectangle.spots)
            if len(owners) > 1 or not cells.issuperset(rectangle.spots):
                break
            for owner in owners:
                yield from ({owner: rectangle, **rest} for rest in _divisions(cells.difference(rectangle.spots), clues))


def _free_division(grid: Rect, usual: float, rng: Random) -> ShikakuDraft | None:
    """Each rectangle begins at the first cell that is free. None has a whole side, or one cell, or leaves just one."""
    rows, columns = grid.height, grid.width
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
    return ShikakuDraft(grid, rectangles)


def _weight(rectangle: Rectangle, usual: float) -> float:
    """Those near the usual area are likeliest, and long strips are rare."""
    if not 1 < rectangle.area <= 3 * usual:
        return 0
    short, long = sorted(map(len, rectangle))
    return (min(rectangle.area, usual) / max(rectangle.area, usual)) ** 2 * sqrt(short / long)
