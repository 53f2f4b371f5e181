"""How a step looks on paper and on the page. Every role and tint has a shape of its own, so none rests on color."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist

from rizume.engine.kinds.picture import Arrow, Picture
from rizume.view.scenes.palette import PAPER, PENCIL, ROLE_COLORS, Paint, hue_name
from rizume.view.scenes.scene import CONCLUSIONS, KEPT_IN_A_CASE
from rizume.view.vector.layout import VectorLayout
from rizume.view.vector.shapes import Box, Dash, Disc, Label, Point, Polyline, Shape, ems, head, toward

#: The dashes of each case's lines, by its tint.
DASHES: tuple[Dash, ...] = ((), (0.16, 0.08), (0.02, 0.08), (0.28, 0.08), (0.08, 0.08))
WEAK: Dash = (0.09, 0.08)
#: How far an arrow bends from the straight line, as a share of its length and at most.
BEND, MOST_BEND = 0.12, 0.45
WASH = 0.2
#: Of the thin lines between cells.
RULING = Paint("ink", 0.35)


def role_paint(role: str, otherwise: Paint) -> Paint:
    return Paint(role) if role in ROLE_COLORS else otherwise


def hue_paint(hue: int | None, picture: Picture, otherwise: Paint) -> Paint:
    return otherwise if hue is None else Paint(hue_name(hue, picture.hue_names))


def tint_paint(tint: int, strength: float = 1) -> Paint:
    return Paint(f"tint-{tint}", strength)


def shade_paint(shade: str) -> Paint:
    """Of a cell's ground."""
    if shade not in ROLE_COLORS:
        return Paint("ink", 0.1)
    return Paint(shade, 0.25 if shade == "broken" else 0.14)


def tint_dash(tint: int) -> Dash:
    return DASHES[(tint - 1) % len(DASHES)]


def case_line(start: Point, end: Point, width: float, tint: int) -> Polyline:
    """One that a case draws. It is never solid, as the lines that stand are."""
    return Polyline((start, end), width, tint_paint(tint), True, tint_dash(tint + 1) or (0.1, 0.2))


def marked(middle: Point, text: str, size: float, role: str = "", tint: int = 0) -> Iterator[Shape]:
    """A candidate or a value, in the badge of its role. What a case writes in has the ring of that case."""
    x, y = middle
    if role not in ROLE_COLORS and not tint:
        yield Label(x, y, text, size, PENCIL)
        return
    if tint and role not in KEPT_IN_A_CASE:
        role = ""
    paint = tint_paint(tint) if tint and role not in CONCLUSIONS else Paint(role)
    tall = size * 0.62
    wide = max(tall, ems(text) * size / 2 + size * 0.15)
    solid = role in ("set", "suppose")
    yield from _badge(middle, wide, tall, role, paint if solid else paint._replace(strength=WASH), paint)
    yield Label(x, y, text, size, PAPER if solid else paint, bold=True)
    if role == "remove":
        yield Polyline(
            ((x - wide * 0.8, y + tall * 0.8), (x + wide * 0.8, y - tall * 0.8)), size * 0.07, paint, round=True
        )


def _badge(middle: Point, wide: float, tall: float, role: str, fill: Paint, paint: Paint) -> Iterator[Shape]:
    x, y = middle
    outline = tall * 0.12
    if role in ("suppose", "pivot"):
        reach = tall * 1.3
        flat = wide - tall  # a word stretches the diamond
        right = (x + flat, y - reach), (x + flat + reach, y), (x + flat, y + reach)
        left = (x - flat, y + reach), (x - flat - reach, y), (x - flat, y - reach)
        yield Polyline((*right, *left), outline, paint, fill=fill)
    elif role == "link":
        yield Polyline(((x - wide * 0.7, y + tall * 0.85), (x + wide * 0.7, y + tall * 0.85)), tall * 0.2, paint)
    elif role in ("base", "cover", "broken") or wide > tall * 1.3:
        bordered = role not in ("cover", "remove", "off")
        yield Box(x - wide * 0.9, y - tall * 0.9, wide * 1.8, tall * 1.8, fill, outline if bordered else 0, paint)
    elif role == "off":
        yield Disc(x, y, wide, None, outline, paint, (tall * 0.35, tall * 0.3))
    else:
        yield Disc(x, y, wide, fill, 0 if role == "remove" else outline, paint)


def arrow_shapes(arrow: Arrow, layout: VectorLayout, badges: Sequence[Point]) -> Iterator[Shape]:
    """Between the nearest marks of its two ends."""
    ends = product(map(layout.place, arrow.start), map(layout.place, arrow.end))
    start, end = min(ends, key=lambda pair: dist(*pair))
    others = [badge for badge in badges if badge not in (start, end)]
    return arrow_between(start, end, arrow.style, arrow.tint, layout.mark_size * 0.62, others)


def arrow_between(
    start: Point, end: Point, style: str, tint: int, margin: float, avoided: Sequence[Point] = ()
) -> Iterator[Shape]:
    paint, dash = _arrow_look(style, tint)

    pull = _pull(start, end, margin, avoided)
    start, end = toward(start, pull, margin), toward(end, pull, margin)
    points = [_on_curve(start, pull, end, step / 8) for step in range(9)]
    reach = min(0.17, dist(start, end) * 0.5 + 0.02)
    shaft = [point for point in points if dist(point, end) > reach * 0.7] or [start]
    shaft.append(toward(end, shaft[-1], reach * 0.7))
    yield Polyline(tuple(shaft), 0.045 if style == "strong" else 0.03, paint._replace(strength=0.85), True, dash)
    yield head([shaft[-1], end], reach, paint)


def _arrow_look(style: str, tint: int) -> tuple[Paint, Dash]:
    if tint:
        return tint_paint(tint), tint_dash(tint)
    if style == "weak":
        return Paint("off"), WEAK
    return Paint("on"), ()


def _pull(start: Point, end: Point, margin: float, avoided: Sequence[Point]) -> Point:
    """An arrow bends, so that it does not run over the marks in line with its ends. A very short one goes round.

    It bends to the left, unless it then runs over more of the avoided points than it does to the right.
    """
    length = dist(start, end)
    bend = 2.6 * margin if length < 3.5 * margin else min(BEND * length, MOST_BEND) + margin
    near = [point for point in avoided if dist(start, point) + dist(point, end) < length + bend + margin]

    def run_over(pull: Point) -> int:
        samples = int(length / margin) + 2 if near else 0
        curve = [_on_curve(start, pull, end, step / samples) for step in range(1, samples)]
        return sum(any(dist(point, other) < 1.2 * margin for other in curve) for point in near)

    return min((toward(start, end, length / 2, aside) for aside in (bend, -bend)), key=run_over)


def _on_curve(start: Point, pull: Point, end: Point, share: float) -> Point:
    """Of a quadratic Bézier curve."""
    a, b, c = (1 - share) ** 2, 2 * share * (1 - share), share**2
    return a * start[0] + b * pull[0] + c * end[0], a * start[1] + b * pull[1] + c * end[1]
