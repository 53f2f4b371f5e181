"""The text around a terminal's cells: clues on edges, on corners and outside, the labels of cages, rows and columns."""

from rich.cells import cell_len

from rizume.engine.kinds.picture import Picture
from rizume.view import lettering, needs
from rizume.view.geometry import Geometry, staggered
from rizume.view.surface import Span, Surface


def draw_clues(surface: Surface, picture: Picture, geometry: Geometry) -> None:
    for cage in picture.cages:
        if cage.label and cage.spots:
            row, column = min(cage.spots)
            if border := geometry.border(((row - 1, column), (row, column))):
                taken = needs.overhang(picture, (row, column))
                label = lettering.signed(cage.label, cage.role, len(border.xs) - taken)
                surface.write((border.ys.start, border.xs.start + taken), [Span(label, "clue", cage.role)])
    for between, sign in picture.signs.items():
        surface.center(geometry.border(between), [Span(sign, "clue", picture.sign_roles.get(between, ""))])
    for dot, clue in picture.corners.items():
        if corner := geometry.corner(dot):
            text, (y, x) = lettering.corner_text(clue), corner.middle
            surface.write((y, x - cell_len(text) // 2), [Span(text, "clue", clue.role)])
    for spot, clue in picture.outside.items():
        area = geometry.cell(spot)
        surface.center(area, [Span(lettering.signed(clue.text, clue.role, len(area.xs)), "clue", clue.role)])


def draw_labels(surface: Surface, picture: Picture, geometry: Geometry) -> None:
    """They stand beyond the outside clues."""
    written = lettering.terse if geometry.terse else str
    for row, label in enumerate(map(written, picture.row_labels)):
        if area := geometry.cell((row, 0)):
            end = geometry.margin - sum(geometry.before)
            surface.write((area.middle[0], end - cell_len(label)), [Span(label, "label")])
    if picture.narrow_columns:
        for place, label in staggered(geometry, picture.column_labels):
            surface.write(place, [Span(label, "label")])
    elif geometry.header > geometry.above:
        for column, label in enumerate(map(written, picture.column_labels)):
            surface.center(geometry.cell((0, column))._replace(ys=range(1)), [Span(label, "label")])
