"""What stands around the cells: cages, clues on edges, on corners and outside, and the labels of rows and columns."""

from collections.abc import Iterator
from itertools import product

from rizume.engine.kinds.picture import BLACK_DOTS, SLANTS, WHITE_DOTS, Cage, Clue, Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.palette import INK, PAPER, PENCIL, ROLE_COLORS, Paint
from rizume.view.vector.layout import LABEL_SIZE, VectorLayout
from rizume.view.vector.marking import marked, role_paint
from rizume.view.vector.shapes import Box, Disc, Label, Point, Polyline, Shape, ems, halfway, head, plain_signs, toward

#: How far a cage's outline lies inside its cells.
INSET = 0.09
#: As a row's label it stands for carries. It is drawn, since few fonts have it.
CARRY = "↰"
#: A step down and one across, toward each side of a cell.
SIDES = (-1, 0), (1, 0), (0, -1), (0, 1)


def cage_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    for cage in picture.cages:
        if cage.dashed:
            yield from _cage_outline(cage, layout)
        if cage.label and cage.spots:
            yield from _cage_label(cage, layout)


def _cage_outline(cage: Cage, layout: VectorLayout) -> Iterator[Shape]:
    inside = set(cage.spots)
    width = 0.045 if cage.role else 0.02
    for (row, column), (down, across) in product(sorted(inside), SIDES):
        if (row + down, column + across) not in inside:
            ends = _cage_side(inside, (row, column), down, across, layout)
            yield Polyline(tuple(ends), width, role_paint(cage.role, PENCIL), dash=(0.07, 0.06))


def _cage_side(inside: set[Spot], spot: Spot, down: int, across: int, layout: VectorLayout) -> Iterator[Point]:
    """Its two ends. It stops short of a corner that turns in, and runs on past one that turns out."""
    box = layout.box(spot)
    x, y = box.middle
    for along_down, along_across in (across, down), (-across, -down):
        row, column = spot[0] + along_down, spot[1] + along_across
        if (row, column) not in inside:
            past = -INSET
        elif (row + down, column + across) in inside:
            past = INSET
        else:
            past = 0
        yield (
            x + across * (box.width / 2 - INSET) + along_across * (box.width / 2 + past),
            y + down * (box.height / 2 - INSET) + along_down * (box.height / 2 + past),
        )


def _cage_label(cage: Cage, layout: VectorLayout) -> Iterator[Shape]:
    """Among marks it is smaller, and bold instead."""
    x, y = layout.dot(min(cage.spots))
    if not cage.dashed:  # clear of its walls
        x, y = x + 0.03, y + 0.02
    size = 0.22 if layout.marks else 0.27
    paint = role_paint(cage.role, INK)
    yield Box(x + 0.04, y + 0.04, ems(cage.label) * size + 0.04, size - 0.02, PAPER)
    yield Label(x + 0.05, y + 0.03 + size / 2, cage.label, size, paint, bold=layout.marks, align=0)


def clue_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    """Those on edges, on corners and outside."""
    for between, sign in picture.signs.items():
        yield from _sign(halfway(*layout.border(between)), sign, picture.sign_roles.get(between, ""))
    for dot, clue in picture.corners.items():
        paint = role_paint(clue.role, INK)
        yield Disc(*layout.dot(dot), 0.28, PAPER, 0.03, paint)
        yield from _in_circle(layout.dot(dot), clue.text, paint)
    for spot, clue in picture.outside.items():
        yield from _outside(layout.box(spot), clue)


def _sign(point: Point, sign: str, role: str) -> Iterator[Shape]:
    """One that a step reads has a ring."""
    if role in ROLE_COLORS:
        yield Disc(*point, 0.21, PAPER, 0.04, Paint(role))
    for dots, fill, ink in (WHITE_DOTS, PAPER, INK), (BLACK_DOTS, INK, PAPER):
        if len(sign) == 1 and sign in dots:
            number = dots.index(sign)
            yield Disc(*point, 0.14 if number else 0.11, fill, 0.03)
            if number:
                yield Label(*point, str(number), 0.22 if number < 10 else 0.17, ink, bold=True)
            return
    yield from (Disc(*point, 0.17, PAPER), Label(*point, sign, LABEL_SIZE, bold=True))


def _in_circle(point: Point, text: str, paint: Paint) -> Iterator[Shape]:
    """More than two digits or words take two lines."""
    x, y = point
    parts = list(text) if text.isdigit() else text.split()
    joiner = "" if text.isdigit() else " "
    lines = [joiner.join(parts[:2]), joiner.join(parts[2:])] if len(parts) > 2 else [text]
    size = min(0.28 if len(lines) == 1 else 0.22, 0.48 / (max(map(ems, lines)) or 1))
    for number, line in enumerate(lines):
        yield Label(x, y + (number - (len(lines) - 1) / 2) * size * 0.9, line, size, paint)


def _outside(box: Box, clue: Clue) -> Iterator[Shape]:
    """One that points along a diagonal has its arrow in that corner."""
    text = clue.text
    middle = box.middle
    size = min(0.45, 0.62 / (ems(text) or 1))
    for (down, across), slant in SLANTS.items():
        if text.endswith(slant):
            x, y = middle[0] + across * box.width / 2, middle[1] + down * box.height / 2
            start, tip, middle = ((x - across * far, y - down * far) for far in (0.28, 0.05, 0.5))
            paint = role_paint(clue.role, INK)
            yield Polyline((start, toward(tip, start, 0.1)), 0.03, paint)
            yield head([start, tip], 0.16, paint)
            text = text.removesuffix(slant)
            size = 0.34
    if clue.role:
        yield from marked(middle, text, size, clue.role)
    else:
        yield Label(*middle, text, size, bold=True)


def label_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    paint = PENCIL if layout.numbered else INK
    for row, label in enumerate(layout.row_labels(picture)):
        x, y = layout.left / 2, layout.middle((row, 0))[1]
        if label.strip() == CARRY:
            yield from _carry_arrow(x, y, paint)
        elif picture.narrow_columns:
            yield Label(layout.left - 0.2, y, label, layout.label_size, paint, align=1)
        else:
            yield Label(x, y, plain_signs(label), layout.label_size, paint)
    for column, label in enumerate(layout.column_labels(picture)):
        x = layout.middle((0, column))[0]
        if picture.narrow_columns:
            yield Label(x, layout.top - 0.2, label, layout.label_size, paint, align=0, upright=True)
        else:
            yield Label(x, 0.28, label, LABEL_SIZE, paint)


def _carry_arrow(x: float, y: float, paint: Paint) -> Iterator[Shape]:
    knee = x + 0.14, y - 0.08
    yield Polyline(((x + 0.14, y + 0.18), knee, (x - 0.1, y - 0.08)), 0.035, paint)
    yield head([knee, (x - 0.24, y - 0.08)], 0.2, paint)
