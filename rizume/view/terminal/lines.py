"""What runs through a terminal's cells: strokes from one to the next, and routes with their arrowheads."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rizume.engine.kinds.picture import Picture, Route
from rizume.engine.kinds.spots import Border, Spot, border
from rizume.view.terminal import lettering, pen
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.pen import Pen
from rizume.view.terminal.surface import Point, ScreenArea, Surface, TextSpan

ROUTE_STYLES = {
    "thin": pen.ROUNDED,
    "wide": pen.HEAVY,
    "dashed": pen.DASHED,
    "dotted": pen.BEADED,
    "double": pen.DOUBLE,
    "pill": pen.DOUBLE,
}
FALLING, RISING, BOTH_DIAGONALS = "╲", "╱", "╳"
#: Where a route meets a diagonal in an empty cell.
KNEE = "•"
#: By the step down and the step across, each from -1.
HEADS = ("↖↑↗", "← →", "↙↓↘")


def draw_strokes(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    strokes = Pen(surface)
    for between, stroke in sorted(picture.strokes.items(), key=lambda one: (bool(one[1].role), not one[1].tint)):
        sign = lettering.stroke_span(stroke, lettered=len(picture.tints) > 1)
        if not stroke.crossed:
            _join(strokes, layout, between, lettering.stroke_style(stroke), sign)
        surface.center(layout.border(between), [sign])


def _join(drawing: Pen, layout: TerminalLayout, between: Border, style: str, look: TextSpan) -> None:
    """From the middle of one cell to that of its neighbor, or to the frame."""
    first, second = (layout.cell(spot) or layout.border(between) for spot in between)
    if first and second:
        (top, left), (bottom, right) = first.middle, second.middle
        start, end = ScreenArea.at(first.middle), ScreenArea.at(second.middle)
        upright = top != bottom
        area = ScreenArea(range(top + 1, bottom), start.xs) if upright else ScreenArea(start.ys, range(left + 1, right))
        drawing.line(area, upright, (start, end), style, look)


def _toward(spot: Spot, goal: Spot) -> Spot:
    """One step down and one across, each -1, 0 or 1."""
    return max(-1, min(1, goal[0] - spot[0])), max(-1, min(1, goal[1] - spot[1]))


def _cell_by_cell(spots: Sequence[Spot]) -> list[Spot]:
    """With the cells between those that are no neighbors."""
    way = list(spots[:1])
    for goal in spots[1:]:
        while way[-1] != goal:
            down, across = _toward(way[-1], goal)
            way.append((way[-1][0] + down, way[-1][1] + across))
    return way


def _look(route: Route) -> TextSpan:
    return TextSpan("", "route", route.role, hue=route.hue)


def _corner_between(layout: TerminalLayout, one: Spot, other: Spot) -> ScreenArea:
    return layout.corner((max(one[0], other[0]), max(one[1], other[1])))


def draw_routes(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    """Those of one style and label join where they meet."""
    pens = {(route.style, route.label): Pen(surface) for route in picture.routes}
    for route in sorted(picture.routes, key=lambda route: bool(route.role)):
        routes = pens[route.style, route.label]
        diagonals = []
        for one, other in pairwise(_cell_by_cell(route.spots)):
            if all(_toward(one, other)):
                diagonals.append((one, other))
            else:
                _join(routes, layout, border(one, other), ROUTE_STYLES.get(route.style, pen.ROUNDED), _look(route))
        for one, other in diagonals:
            _slant(surface, layout, one, other, _look(route))


def _slant(surface: Surface, layout: TerminalLayout, one: Spot, other: Spot, look: TextSpan) -> None:
    down, across = _toward(one, other)
    line, opposite = (FALLING, RISING) if down == across else (RISING, FALLING)
    if corner := _corner_between(layout, one, other):
        is_crossed = surface.at(corner.middle).text in (opposite, BOTH_DIAGONALS)
        surface.fill(corner, look._replace(text=BOTH_DIAGONALS if is_crossed else line))
    for spot, way in (one, 1), (other, -1):
        area = layout.cell(spot)
        surface.center(area, [look._replace(text=KNEE)])
        if len(area.ys) > 1:  # marks will hide the knee, so it reaches into the cell's corner
            y = area.ys[-1] if way * down > 0 else area.ys[0]
            x = area.xs[-1] if way * across > 0 else area.xs[0]
            surface.write((y, x), [look._replace(text=line)])


def draw_heads(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    """Each stands as near to its end as the cell's content lets it."""
    for route in picture.routes:
        way = _cell_by_cell(route.spots)
        if len(way) > 1 and route.start == "head":
            _head(surface, layout, way[1], way[0], _look(route))
        if len(way) > 1 and route.end == "head":
            _head(surface, layout, way[-2], way[-1], _look(route))


def draw_route_labels(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    """Each stands on its line, at the first border or corner that has room for it."""
    for route in picture.routes:
        if not route.label:
            continue
        look = _look(route)._replace(text=route.label, part="shape")
        for y, x in _beside(layout, route):
            points = [(y, x + n) for n in range(len(route.label))]
            if points[-1][1] < surface.width and all(_is_free(surface.at(point)) for point in points):
                surface.write((y, x), [look])
                break


def _is_free(span: TextSpan) -> bool:
    return span.part in ("blank", "rule", "wall", "cage", "route") and span.text not in f"{FALLING}{RISING}{KNEE}"


def _beside(layout: TerminalLayout, route: Route) -> Iterator[Point]:
    """On its straight steps first. A slanting one has a single character, which must stay."""
    steps = list(pairwise(_cell_by_cell(route.spots)))
    for one, other in steps:
        if not all(_toward(one, other)) and (area := layout.border(border(one, other))):
            yield area.middle
    for one, other in steps:
        if all(_toward(one, other)) and (corner := _corner_between(layout, one, other)):
            y, x = corner.middle
            yield from ((y, x + 1), (y, x - len(route.label)))


def _head(surface: Surface, layout: TerminalLayout, before: Spot, end: Spot, look: TextSpan) -> None:
    down, across = _toward(before, end)
    for point in _back(layout, end, before):
        if surface.at(point).part == "route":
            surface.write(point, [look._replace(text=HEADS[down + 1][across + 1])])
            return


def _back(layout: TerminalLayout, end: Spot, before: Spot) -> Iterator[Point]:
    """The points of a route's last step, from its end."""
    if not (layout.cell(end) and layout.cell(before)):
        return
    point, goal = layout.cell(end).middle, layout.cell(before).middle
    down, across = _toward(end, before)
    if down and across:
        yield point
        if corner := _corner_between(layout, end, before):
            yield corner.middle
        return
    while point != goal:
        yield point
        point = point[0] + down, point[1] + across
