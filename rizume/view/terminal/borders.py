"""What runs between a terminal's cells: thin rules, the outlines of cages, walls, and fences from dot to dot.

A cage is a solid outline and is open inside. So where there are cages, walls are heavy and rules are dotted, and a wall
is dashed where a cage reaches across it.
"""

from itertools import product

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Border, Spot, around, border
from rizume.view.terminal import lettering, pen
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.pen import Pen
from rizume.view.terminal.surface import Surface, TextSpan


def draw_borders(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    caged = {between for cage in picture.cages for between, inner in _edges(set(cage.spots)) if inner}
    if picture.dotted:
        for row, column in product(range(picture.height + 1), range(picture.width + 1)):
            surface.fill(layout.corner((row, column)), TextSpan("·", "dot"))
    elif layout.ruled:
        rules = Pen(surface)
        style = pen.DOTTED if picture.cages else pen.LIGHT
        for between in {between for between, _ in _edges(set(picture.cells))} - caged:
            _along(rules, layout, between, style, TextSpan("", "rule"))
    _draw_cages_and_walls(surface, picture, layout, caged)
    _draw_fences(surface, picture, layout)


def _edges(region: set[Spot]) -> list[tuple[Border, bool]]:
    """Those of its cells, each with whether it lies inside."""
    return [(border(spot, other), other in region) for spot in sorted(region) for other in around(spot)]


def _along(drawing: Pen, layout: TerminalLayout, between: Border, style: str, look: TextSpan) -> None:
    first, (row, column) = between
    upright = first[0] == row
    far_end = (row + 1, column) if upright else (row, column + 1)
    ends = layout.corner((row, column)), layout.corner(far_end)
    drawing.line(layout.border(between), upright, ends, style, look)


def _draw_cages_and_walls(surface: Surface, picture: Picture, layout: TerminalLayout, caged: set[Border]) -> None:
    """A wall takes the role of a cage that it bounds."""
    outlines = Pen(surface)
    roles = {}
    for cage in sorted(picture.cages, key=lambda cage: bool(cage.role)):
        for between, inner in _edges(set(cage.spots)):
            if not inner:
                _along(outlines, layout, between, pen.LIGHT, TextSpan("", "cage", cage.role))
                roles[between] = cage.role
    walls = Pen(surface)
    solid = pen.HEAVY if layout.ruled or picture.cages else pen.LIGHT
    for between in sorted(picture.walls, key=lambda wall: (wall not in caged, wall)):
        style = pen.HEAVY_DASHED if between in caged else solid
        _along(walls, layout, between, style, TextSpan("", "wall", roles.get(between, "")))


def _draw_fences(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    fences = Pen(surface)
    for between, stroke in sorted(picture.fences.items(), key=lambda fence: bool(fence[1].role)):
        sign = lettering.stroke_span(stroke, lettered=len(picture.tints) > 1)
        if not stroke.crossed:
            _along(fences, layout, between, lettering.stroke_style(stroke), sign)
        surface.center(layout.border(between), [sign])
