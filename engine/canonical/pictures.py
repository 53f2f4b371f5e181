"""The canonical form of a picture, which serves any kind that gives none of its own."""

import re
from collections.abc import Iterator

from rizume.engine.canonical.turns import Feature, frame, least_turn
from rizume.engine.kinds.picture import SLANTS, Cell, Dot, Picture
from rizume.engine.kinds.spots import Border, Spot

#: Each sign that points, with its step down and its step across.
POINTERS = {
    **dict.fromkeys("↑⇧▲△^", (-1, 0)),
    **dict.fromkeys("↓⇩▼▽v", (1, 0)),
    **dict.fromkeys("←⇦◀◁<", (0, -1)),
    **dict.fromkeys("→⇨▶▷>", (0, 1)),
    **{sign: way for way, sign in SLANTS.items()},
}
#: A clue that points is such a sign, alone or with a number.
POINTING = re.compile(rf"([\d?]*) ?([{re.escape(''.join(POINTERS))}]) ?([\d?]*)")
#: On a border these point at the upper or left cell, and those at the other.
AT_FIRST, AT_SECOND = set("<^∧←↑"), set(">v∨→↓")


def picture_form(picture: Picture) -> object:
    return least_turn([frame(picture.height, picture.width), *_clues(picture), *_lines(picture), *_headings(picture)])


def _clues(picture: Picture) -> Iterator[Feature]:
    for spot, cell in picture.cells.items():
        yield from _cell(spot, cell)
    for spot, clue in picture.outside.items():
        yield _text(spot, clue.text)
    for dot, clue in picture.corners.items():
        yield Feature(f"corner {clue.text}", _around(dot))
    for edge, sign in picture.signs.items():
        yield _sign(edge, sign)
    for cage in picture.cages:
        yield Feature(f"cage {cage.label}", cage.spots)


def _cell(spot: Spot, cell: Cell) -> Iterator[Feature]:
    marks = sorted(mark.text for mark in cell.marks)
    yield Feature(f"cell {cell.given, cell.shape, cell.shade, cell.hue, cell.footnote, marks}", [spot])
    if cell.text:
        yield _text(spot, cell.text)
    for text, way in zip(cell.split or (), "→↓", strict=False):
        yield _text(spot, text + way)


def _text(spot: Spot, text: str) -> Feature:
    pointing = POINTING.fullmatch(text)
    if not pointing:
        return Feature(f"text {text}", [spot])
    before, pointer, after = pointing.groups()
    down, across = POINTERS[pointer]
    return Feature(f"pointer {before}{after}", [spot, (spot[0] + down, spot[1] + across)], directed=True)


def _sign(edge: Border, sign: str) -> Feature:
    if sign in AT_FIRST:
        return Feature("inequality", edge, directed=True)
    if sign in AT_SECOND:
        return Feature("inequality", edge[::-1], directed=True)
    return Feature(f"sign {sign}", edge)


def _lines(picture: Picture) -> Iterator[Feature]:
    for edge in picture.walls:
        yield Feature("wall", edge)
    for sort, strokes in ("stroke", picture.strokes), ("fence", picture.fences):
        for edge, stroke in strokes.items():
            yield Feature(f"{sort} {stroke}", edge)
    for ends in picture.links:
        yield Feature("link", ends)
    for start, end in picture.guides:
        yield Feature("guide", [*_around(start), *_around(end)])
    for route in picture.routes:
        look = route.style, route.hue, route.label
        yield Feature(f"route {look, route.start, route.end}", route.spots, directed=True)
        yield Feature(f"route {look, route.end, route.start}", route.spots[::-1], directed=True)


def _headings(picture: Picture) -> Iterator[Feature]:
    """A label belongs to its whole row or column. One that only numbers it is no clue."""
    for row, label in enumerate(picture.row_labels):
        if label != f"r{row + 1}":
            yield Feature(f"heading {label}", [(row, -1), (row, picture.width)])
    for column, label in enumerate(picture.column_labels):
        if label != f"c{column + 1}":
            yield Feature(f"heading {label}", [(-1, column), (picture.height, column)])


def _around(dot: Dot) -> list[Spot]:
    return [(dot[0] - up, dot[1] - back) for up in (0, 1) for back in (0, 1)]
