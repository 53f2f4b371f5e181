"""What runs through and between the cells: strokes, fences, routes with their ends and labels, and a graph's links."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist

from rizume.engine.kinds.picture import Picture, Route, Stroke
from rizume.view.scenes.palette import INK, PAPER, PENCIL, ROLE_COLORS, Paint
from rizume.view.vector.layout import VectorLayout
from rizume.view.vector.marking import case_line, hue_paint, role_paint
from rizume.view.vector.shapes import Box, Dash, Disc, Label, Point, Polyline, Shape, cross, ems, halfway, head, toward

#: The width of each style of route, and its dashes.
ROUTES: dict[str, tuple[float, Dash]] = {
    "pill": (0.8, ()),
    "wide": (0.28, ()),
    "double": (0.24, ()),
    "dotted": (0.16, (0.01, 0.19)),
    "dashed": (0.08, (0.16, 0.16)),
    "thin": (0.05, ()),
}
#: How far short of its cell's middle a route stops, by what stands at that end.
SHORT_OF_END = {"": 0.0, "bulb": 0.0, "head": 0.2}
CIRCLE_RADIUS = 0.4
STROKE_WIDTH, FENCE_WIDTH = 0.16, 0.1


def link_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    """Each runs between the middles of two boxes, which are two cells tall."""
    for spots, role in picture.links.items():
        ends = [(layout.middle((row, column))[0], layout.dot((row + 1, 0))[1]) for row, column in spots]
        yield Polyline(tuple(ends), 0.08 if role else 0.035, role_paint(role, PENCIL))


def route_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    """The widest lie lowest."""
    pills = {spot for route in picture.routes if route.style == "pill" for spot in route.spots}
    for route in sorted(picture.routes, key=lambda route: (-_look(route)[0], bool(route.role))):
        points = [layout.middle(spot) for spot in route.spots]
        if route.style == "pill":
            yield from _pill(route, points)
            continue
        if len(points) > 1 and route.spots[0] in pills:
            points[0] = toward(points[0], points[1], CIRCLE_RADIUS)
        yield from _route(route, points, _route_paint(route, picture))


def _look(route: Route) -> tuple[float, Dash]:
    return ROUTES.get(route.style, ROUTES["thin"])


def _route_paint(route: Route, picture: Picture) -> Paint:
    paint = role_paint(route.role, hue_paint(route.hue, picture, INK))
    if route.style == "wide":
        return paint._replace(strength=0.25)
    width, _ = _look(route)
    return paint._replace(strength=0.5 if paint == INK or width > 0.1 else 0.9)


def _pill(route: Route, points: list[Point]) -> Iterator[Shape]:
    width, _ = _look(route)
    yield Polyline(tuple(points), width + 0.05, role_paint(route.role, Paint("ink", 0.5)), round=True)
    yield Polyline(tuple(points), width - 0.05, PAPER, round=True)


def _route(route: Route, points: list[Point], paint: Paint) -> Iterator[Shape]:
    width, dash = _look(route)
    is_line = len(points) > 1
    bulbs = []
    for end, inner, ending in (0, 1, route.start), (-1, -2, route.end):
        if ending == "bulb":
            bulbs += [Disc(*points[end], 0.38, fill) for fill in (PAPER, paint)]  # paint lets the stem show
        elif ending == "circle":
            yield Disc(*points[end], CIRCLE_RADIUS, None, 0.05, paint)
        elif ending == "head" and is_line:
            yield head([points[inner], points[end]], 0.28, paint)
        if is_line:
            points[end] = toward(points[end], points[inner], SHORT_OF_END.get(ending, CIRCLE_RADIUS))
    if is_line:
        yield Polyline(tuple(points), width, paint, round=True, dash=dash)
    if is_line and route.style == "double":
        yield Polyline(tuple(points), width - 0.1, PAPER, round=True)
    yield from bulbs


def route_label_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    """Each stands where its line first crosses a border or a corner that is free."""
    taken = [halfway(*map(layout.middle, between)) for between in picture.signs]
    taken += map(layout.dot, picture.corners)

    def is_taken(point: Point) -> bool:
        return any(dist(point, other) < 0.1 for other in taken)

    for route in picture.routes:
        if not route.label or len(route.spots) < 2:
            continue
        crossings = [halfway(*map(layout.middle, step)) for step in pairwise(route.spots)]
        x, y = min(crossings, key=is_taken)
        taken.append((x, y))
        half = ems(route.label) * 0.11 + 0.06
        paint = role_paint(route.role, hue_paint(route.hue, picture, PENCIL))
        yield Box(x - half, y - 0.12, 2 * half, 0.24, PAPER, 0.02, paint)
        yield Label(x, y, route.label, 0.2, bold=True)


def stroke_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    """Those from cell to cell, and then the fences."""
    lines = [
        ((layout.middle(one), layout.middle(other)), stroke, STROKE_WIDTH)
        for (one, other), stroke in picture.strokes.items()
    ]
    lines += [(layout.border(between), stroke, FENCE_WIDTH) for between, stroke in picture.fences.items()]
    for (start, end), stroke, width in lines:
        if stroke.crossed:
            yield from _crossed_out(halfway(start, end), stroke.role, layout.marks)
        elif stroke.tint:
            yield case_line(start, end, width / 2, stroke.tint)
        else:
            yield from _drawn(start, end, stroke, width, picture)


def _crossed_out(middle: Point, role: str, with_marks: bool) -> Iterator[Shape]:
    if role:
        yield Disc(*middle, 0.2, PAPER)
        yield from cross(middle, 0.14, 0.07, role_paint(role, INK))
    elif with_marks:
        yield from cross(middle, 0.06, 0.025, PENCIL)


def _drawn(start: Point, end: Point, stroke: Stroke, width: float, picture: Picture) -> Iterator[Shape]:
    """One that the step is about lies on a band of its role."""
    if stroke.role in ROLE_COLORS:
        yield Polyline((start, end), width * 2.4, Paint(stroke.role, 0.3), round=True)
    paint = hue_paint(stroke.hue, picture, role_paint(stroke.role, PENCIL))
    if not stroke.double:
        yield Polyline((start, end), width, paint, round=True)
        return
    for aside in 0.11, -0.11:
        ends = toward(start, end, 0, aside), toward(end, start, 0, -aside)
        yield Polyline(ends, width / 2, paint, round=True)
