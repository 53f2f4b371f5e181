"""A picture as shapes, which SVG and PDF then only have to write."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rizume.engine.kinds.picture import (
    BLACK_DOTS,
    BULB,
    SLANTS,
    STAR,
    WHITE_DOTS,
    Cage,
    Cell,
    Clue,
    Picture,
    Route,
    Stroke,
)
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.palette import INK, PAPER, PENCIL, ROLE_COLORS, Paint, hue_name
from rizume.view.scenes.scene import letter
from rizume.view.vector.layout import LABEL_SIZE, TEXT_SIZE, VectorLayout
from rizume.view.vector.marking import arrow_shapes, case_line, marked, shade_paint, tint_paint
from rizume.view.vector.shapes import (
    Dash,
    Disc,
    Label,
    Point,
    Polyline,
    Rectangle,
    Shape,
    cross,
    distance,
    ems,
    head,
    star,
    toward,
)

RULING, GRAY = Paint("ink", 0.35), Paint("ink", 0.22)
#: Notes are set so many ems to a line, under a drawing at least so many cells wide.
NOTE_EMS, NOTES_WIDTH, LEADING = 32, 9, 1.4
#: How far a cage's outline lies inside its cells.
INSET = 0.09
EMPTY_BOX = "□"
#: As a row's label it stands for carries. It is drawn, since few fonts have it.
CARRY = "↰"
#: The width of each style of route, and its dashes.
ROUTES: dict[str, tuple[float, Dash]] = {
    "pill": (0.8, ()),
    "wide": (0.28, ()),
    "double": (0.24, ()),
    "dotted": (0.16, (0.01, 0.19)),
    "dashed": (0.08, (0.16, 0.16)),
    "thin": (0.05, ()),
}
#: Signs that a printer's own fonts lack, as ones that they have.
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉−–○", "0123456789--O")


def _wrapped(note: str, line_ems: int) -> list[str]:
    return textwrap.wrap(note, int(line_ems * len(note) / (ems(note) or 1)), subsequent_indent="  ")


def _paint(role: str, otherwise: Paint) -> Paint:
    return Paint(role) if role in ROLE_COLORS else otherwise


class Drawing:
    """Without a sheet, the picture gets one of its own. The notes stand below it."""

    def __init__(self, picture: Picture, layout: VectorLayout | None = None, notes: Sequence[str] = ()) -> None:
        self.picture, self.layout = picture, layout or VectorLayout([picture])
        self._pills = {spot for route in picture.routes if route.style == "pill" for spot in route.spots}
        self.width = max(self.layout.width, NOTES_WIDTH if notes else 0)
        line_ems = max(NOTE_EMS, len(notes) * 7 // 4)  # a long list is set smaller
        self._note_size = self.width / line_ems
        self._notes = [line for note in notes for line in _wrapped(note, line_ems)]
        self.height = self.layout.height + (len(self._notes) + 0.5) * self._note_size * LEADING * bool(notes)

    def areas(self) -> dict[str, list[Rectangle]]:
        """The cells that bear each name. One that has none bears those of its marks that are words."""
        areas: dict[str, list[Rectangle]] = {}
        for spot, cell in self.picture.cells.items():
            names = [cell.name] if cell.name else [mark.text for mark in cell.marks if not mark.text.isdigit()]
            for name in names:
                areas.setdefault(name, []).append(self.layout.box(spot))
        return areas

    def shapes(self) -> Iterator[Shape]:
        """From the bottom up."""
        picture, layout = self.picture, self.layout
        for (one, other), role in picture.links.items():
            ends = [(layout.middle(spot)[0], layout.dot((spot[0] + 1, 0))[1]) for spot in (one, other)]
            yield Polyline(tuple(ends), 0.08 if role else 0.035, _paint(role, PENCIL))
        frames = [box._replace(height=2 * box.height) for box in map(layout.box, picture.boxes)]
        yield from (frame._replace(fill=PAPER) for frame in frames)
        for spot, cell in picture.cells.items():
            yield from self._ground(layout.box(spot), cell)
        yield from (frame._replace(outline=0.04) for frame in frames)
        yield from (Polyline((layout.dot(start), layout.dot(end)), 0.025, RULING) for start, end in picture.guides)
        yield from self._grid()
        for route in sorted(picture.routes, key=lambda route: (-_look(route)[0], bool(route.role))):
            yield from self._pill(route) if route.style == "pill" else self._route(route)
        for cage in picture.cages:
            yield from self._cage(cage)
        for (one, other), stroke in picture.strokes.items():
            yield from self._stroke(layout.middle(one), layout.middle(other), stroke)
        for between, stroke in picture.fences.items():
            yield from self._stroke(*layout.border(between), stroke, width=0.1)
        yield from self._route_labels()
        yield from self._clues()
        yield from self._arrows()
        for spot, cell in picture.cells.items():
            yield from self._content(spot, cell)
        yield from self._labels()

    def _hue(self, hue: int | None, otherwise: Paint) -> Paint:
        return otherwise if hue is None else Paint(hue_name(hue, self.picture.hue_names))

    def _ground(self, box: Rectangle, cell: Cell) -> Iterator[Shape]:
        if cell.shape == "black" or cell.split:
            yield box._replace(fill=Paint("ink", 0.9))
        elif cell.filled and cell.shade == "paint":
            yield box._replace(fill=self._hue(cell.hue, PENCIL)._replace(strength=0.25))
            return
        elif cell.filled:
            yield box._replace(fill=self._hue(cell.hue, PENCIL)._replace(strength=0.45))
        if cell.tints:
            width = box.width / len(cell.tints)
            for number, tint in enumerate(cell.tints):
                yield box._replace(x=box.x + number * width, width=width, fill=tint_paint(tint, 0.2))
        elif cell.shape == "black" and cell.shade in ROLE_COLORS:
            yield box._replace(fill=Paint(cell.shade, 0.3 if cell.shade == "base" else 0.7))  # a wash would not show
        elif cell.shade:
            yield box._replace(fill=shade_paint(cell.shade))
        x, y = box.x + box.width / 2, box.y + box.height / 2
        if cell.shape == "square":
            yield Rectangle(x - 0.36, y - 0.36, 0.72, 0.72, GRAY)
        elif cell.shape == "gray-disc":
            yield Disc(x, y, 0.38, GRAY)

    def _grid(self) -> Iterator[Shape]:
        picture, layout = self.picture, self.layout
        is_framed = any(min(first) < 0 for first, _ in picture.walls) or not picture.walls
        if picture.dotted:
            for row in range(picture.height + 1):
                yield from (Disc(*layout.dot((row, column)), 0.06, INK) for column in range(picture.width + 1))
        elif picture.ruled and is_framed:  # a written calculation has rule lines, but no grid
            yield from (layout.box(spot)._replace(outline=0.015, paint=RULING) for spot in picture.cells)
        yield from (Polyline(layout.border(between), 0.065) for between in sorted(picture.walls))

    def _route(self, route: Route) -> Iterator[Shape]:
        points = [self.layout.middle(spot) for spot in route.spots]
        (width, dash), is_wide = _look(route), route.style == "wide"
        paint = _paint(route.role, self._hue(route.hue, INK))
        paint = paint._replace(strength=0.25 if is_wide else 0.5 if paint == INK or width > 0.1 else 0.9)
        if route.spots and route.spots[0] in self._pills and len(points) > 1:
            points[0] = toward(points[0], points[1], 0.4)
        bulbs = []
        for end, sort in (0, route.start), (-1, route.end):
            if sort == "bulb":
                bulbs += [Disc(*points[end], 0.38, fill) for fill in (PAPER, paint)]  # paint lets the stem show
            elif sort == "circle":
                yield Disc(*points[end], 0.4, None, 0.05, paint)
            elif sort == "head" and len(points) > 1:
                yield head(points if end else points[::-1], 0.28, paint)
            if sort and len(points) > 1:
                inner = points[-2 if end else 1]
                points[end] = toward(points[end], inner, 0.2 if sort == "head" else 0.4 * (sort != "bulb"))
        if len(points) > 1:
            yield Polyline(tuple(points), width, paint, round=True, dash=dash)
            if route.style == "double":
                yield Polyline(tuple(points), width - 0.1, PAPER, round=True)
        yield from bulbs

    def _pill(self, route: Route) -> Iterator[Shape]:
        points, (width, _) = tuple(map(self.layout.middle, route.spots)), _look(route)
        yield Polyline(points, width + 0.05, _paint(route.role, Paint("ink", 0.5)), round=True)
        yield Polyline(points, width - 0.05, PAPER, round=True)

    def _route_labels(self) -> Iterator[Shape]:
        """Each stands where its line first crosses a border or a corner that is free."""
        picture, layout = self.picture, self.layout
        taken = [_halfway(*map(layout.middle, between)) for between in picture.signs]
        taken += map(layout.dot, picture.corners)
        for route in picture.routes:
            crossings = [_halfway(*map(layout.middle, step)) for step in pairwise(route.spots) if route.label]
            if crossings:
                taken.append(min(crossings, key=lambda point: any(distance(point, one) < 0.1 for one in taken)))
                (x, y), half = taken[-1], ems(route.label) * 0.11 + 0.06
                paint = _paint(route.role, self._hue(route.hue, PENCIL))
                yield Rectangle(x - half, y - 0.12, 2 * half, 0.24, PAPER, 0.02, paint)
                yield Label(x, y, route.label, 0.2, bold=True)

    def _cage(self, cage: Cage) -> Iterator[Shape]:
        """Each side stops short of a corner that turns in, and runs on past one that turns out."""
        inside, paint = set(cage.spots), _paint(cage.role, PENCIL)
        outlined = sorted(inside) if cage.dashed else []
        for row, column in outlined:
            box, (x, y) = self.layout.box((row, column)), self.layout.middle((row, column))
            for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
                if (row + down, column + across) in inside:
                    continue
                ends = []
                for along_down, along_across in (across, down), (-across, -down):
                    beside = row + along_down, column + along_across
                    turns_out = (beside[0] + down, beside[1] + across) in inside
                    past = INSET * turns_out if beside in inside else -INSET
                    end_x = x + across * (box.width / 2 - INSET) + along_across * (box.width / 2 + past)
                    end_y = y + down * (box.height / 2 - INSET) + along_down * (box.height / 2 + past)
                    ends.append((end_x, end_y))
                yield Polyline(tuple(ends), 0.045 if cage.role else 0.02, paint, dash=(0.07, 0.06))
        if cage.label and inside:
            x, y = self.layout.dot(min(inside))
            if not cage.dashed:  # clear of its walls
                x, y = x + 0.03, y + 0.02
            size = 0.22 if self.layout.marks else 0.27  # among marks it is bold instead
            yield Rectangle(x + 0.04, y + 0.04, ems(cage.label) * size + 0.04, size - 0.02, PAPER)
            yield Label(
                x + 0.05, y + 0.03 + size / 2, cage.label, size, _paint(cage.role, INK), self.layout.marks, align=0
            )

    def _stroke(self, start: Point, end: Point, stroke: Stroke, width: float = 0.16) -> Iterator[Shape]:
        """One that the step is about lies on a band of its role."""
        if stroke.crossed:
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            if stroke.role:
                yield Disc(*middle, 0.2, PAPER)
                yield from cross(middle, 0.14, 0.07, _paint(stroke.role, INK))
            elif self.layout.marks:
                yield from cross(middle, 0.06, 0.025, PENCIL)
        elif stroke.tint:
            yield case_line(start, end, width / 2, stroke.tint)
        else:
            if stroke.role in ROLE_COLORS:
                yield Polyline((start, end), width * 2.4, Paint(stroke.role, 0.3), round=True)
            paint = self._hue(stroke.hue, _paint(stroke.role, PENCIL))
            for aside in (0.11, -0.11) if stroke.double else (0,):
                ends = toward(start, end, 0, aside), toward(end, start, 0, -aside)
                yield Polyline(ends, width / 2 if stroke.double else width, paint, round=True)

    def _arrows(self) -> Iterator[Shape]:
        cells, layout = self.picture.cells.items(), self.layout
        badges = [layout.place((spot, m.slot)) for spot, cell in cells for m in cell.marks if m.role or m.tint]
        for arrow in self.picture.arrows:
            yield from arrow_shapes(arrow, layout, badges)

    def _clues(self) -> Iterator[Shape]:
        """Those on edges, on corners and outside."""
        picture, layout = self.picture, self.layout
        for between, sign in picture.signs.items():
            yield from _sign(_halfway(*layout.border(between)), sign, picture.sign_roles.get(between, ""))
        for dot, clue in picture.corners.items():
            paint = _paint(clue.role, INK)
            yield Disc(*layout.dot(dot), 0.28, PAPER, 0.03, paint)
            yield from _in_circle(layout.dot(dot), clue.text, paint)
        for spot, clue in picture.outside.items():
            yield from _outside(layout.box(spot), clue)

    def _content(self, spot: Spot, cell: Cell) -> Iterator[Shape]:
        box, middle = self.layout.box(spot), self.layout.middle(spot)
        yield from self._shape(box, middle, cell)
        if cell.text == EMPTY_BOX:
            yield Rectangle(middle[0] - 0.36, middle[1] - 0.38, 0.72, 0.76, None, 0.025, _paint(cell.role, INK))
        elif cell.text == STAR:
            yield star(middle, 0.4, _paint(cell.role, INK))
        elif cell.text == BULB:
            yield Disc(*middle, 0.34, PAPER, 0.06, _paint(cell.role, INK))
        elif cell.text:
            yield from self._value(middle, box.width, cell)
        elif self.layout.marks:
            alone = [mark.role for mark in cell.marks] == ["set"] and not self.picture.arrows
            for mark in cell.marks:
                text = mark.text.translate(PLAIN)
                size = self.layout.mark_size * min(
                    1, 1.0 / ems(text) if self.layout.dimensions.across > 1 and text else 1
                )
                if alone:  # it stands where its value will
                    yield from marked(middle, text, _text_size(text, box.width) * 0.85, mark.role)
                else:
                    yield from marked(self.layout.place((spot, mark.slot)), text, size, mark.role, mark.tint)
        elif cell.footnote:
            yield Label(middle[0], middle[1] + 0.28, cell.footnote, min(0.26, 0.85 / ems(cell.footnote)), PENCIL)
        if cell.tints:
            letters = "".join(map(letter, cell.tints))
            yield Rectangle(box.x - 0.05, box.y - 0.1, 0.15 * len(letters) + 0.04, 0.21, tint_paint(cell.tints[0]))
            yield Label(box.x - 0.03, box.y, letters, 0.21, PAPER, bold=True, align=0)

    def _shape(self, box: Rectangle, middle: Point, cell: Cell) -> Iterator[Shape]:
        x, y = middle
        if cell.split:
            yield Polyline(((box.x, box.y), (box.x + box.width, box.y + box.height)), 0.03, PAPER)
            yield Label(x + 0.22, y - 0.2, cell.split[0], 0.34, PAPER, bold=True)
            yield Label(x - 0.22, y + 0.22, cell.split[1], 0.34, PAPER, bold=True)
        elif cell.shape in ("circle", "disc"):
            yield Disc(x, y, 0.38, INK if cell.shape == "disc" else PAPER, 0.045, self._hue(cell.hue, INK))
        elif cell.filled and cell.role in ROLE_COLORS:  # a badge does not show on a color
            tall = min(0.6, box.height - 0.1)
            patch = Rectangle(box.x + 0.1, y - tall / 2, box.width - 0.2, tall, PAPER)
            yield Disc(x, y, 0.36, PAPER) if box.width == 1 else patch
        elif cell.text and self.picture.strokes:
            yield Disc(x, y, 0.22, PAPER)

    def _value(self, middle: Point, room: float, cell: Cell) -> Iterator[Shape]:
        """On a board with lines, a value with no shape of its own is the small label at a line's tip."""
        text = cell.text.translate(PLAIN)
        size = _text_size(text, room)
        if cell.shape in ("circle", "disc"):
            size *= 0.8
        elif self.picture.strokes and not cell.given:
            size *= 0.55
        if cell.role in ROLE_COLORS and self._is_marked_elsewhere(cell):
            yield Label(*middle, text, size, Paint(cell.role), bold=True)
        elif cell.role in ROLE_COLORS:
            yield from marked(middle, text, size * 0.9, cell.role)
        else:
            paint = PAPER if cell.shape in ("black", "disc") else INK if cell.given or cell.filled else PENCIL
            yield Label(*middle, text, size, paint, cell.given)

    def _is_marked_elsewhere(self, cell: Cell) -> bool:
        """Then its text only names a region, and a badge would say of the name what is true of a mark."""
        others = (other for other in self.picture.cells.values() if other.name == cell.name and not other.text)
        return bool(cell.name) and any(mark.role for other in others for mark in other.marks)

    def _labels(self) -> Iterator[Shape]:
        layout = self.layout
        paint = PENCIL if layout.numbered else INK
        for row, label in enumerate(layout.row_labels(self.picture)):
            x, y = layout.left / 2, layout.middle((row, 0))[1]
            if label.strip() == CARRY:
                turn = (x + 0.14, y + 0.18), (x + 0.14, y - 0.08), (x - 0.1, y - 0.08)
                yield from (Polyline(turn, 0.035, paint), head([turn[1], (x - 0.24, y - 0.08)], 0.2, paint))
            elif self.picture.narrow_columns:
                yield Label(layout.left - 0.2, y, label, layout.label_size, paint, align=1)
            else:
                yield Label(x, y, label.translate(PLAIN), layout.label_size, paint)
        for column, label in enumerate(layout.column_labels(self.picture)):
            x = layout.middle((0, column))[0]
            if self.picture.narrow_columns:
                yield Label(x, layout.top - 0.2, label, layout.label_size, paint, align=0, upright=True)
            else:
                yield Label(x, 0.28, label, LABEL_SIZE, paint)
        for number, note in enumerate(self._notes, 1):
            yield Label(0, layout.height + number * self._note_size * LEADING, note, self._note_size, align=0)


def _look(route: Route) -> tuple[float, Dash]:
    return ROUTES.get(route.style, ROUTES["thin"])


def _halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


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
    (x, y), parts = point, list(text) if text.isdigit() else text.split()
    joiner = "" if text.isdigit() else " "
    lines = [joiner.join(parts[:2]), joiner.join(parts[2:])] if len(parts) > 2 else [text]
    size = min(0.28 if len(lines) == 1 else 0.22, 0.48 / (max(map(ems, lines)) or 1))
    for number, line in enumerate(lines):
        yield Label(x, y + (number - (len(lines) - 1) / 2) * size * 0.9, line, size, paint)


def _outside(box: Rectangle, clue: Clue) -> Iterator[Shape]:
    """One that points along a diagonal has its arrow in that corner."""
    text, middle = clue.text, (box.x + box.width / 2, box.y + box.height / 2)
    size = min(0.45, 0.62 / (ems(text) or 1))
    for (down, across), slant in SLANTS.items():
        if text.endswith(slant):
            corner = middle[0] + across * box.width / 2, middle[1] + down * box.height / 2
            start, tip, middle = ((corner[0] - across * far, corner[1] - down * far) for far in (0.28, 0.05, 0.5))
            text, size, paint = text.removesuffix(slant), 0.34, _paint(clue.role, INK)
            yield from (Polyline((start, toward(tip, start, 0.1)), 0.03, paint), head([start, tip], 0.16, paint))
    if clue.role:
        yield from marked(middle, text, size, clue.role)
    else:
        yield Label(*middle, text, size, bold=True)


def _text_size(text: str, room: float) -> float:
    return LABEL_SIZE if room > 1.05 else min(TEXT_SIZE, 0.8 / (ems(text) or 1))
