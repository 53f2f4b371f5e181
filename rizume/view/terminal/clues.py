"""The text around a terminal's cells: clues on edges, on corners and outside, the labels of cages, rows and columns."""

from rich.cells import cell_len

from rizume.engine.kinds.picture import Picture
from rizume.view.terminal import lettering, needs
from rizume.view.terminal.layout import TerminalLayout, staggered
from rizume.view.terminal.surface import Surface, TextSpan


def draw_clues(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    for cage in picture.cages:
        if cage.label and cage.spots:
            row, column = min(cage.spots)
            if border := layout.border(((row - 1, column), (row, column))):
                taken = needs.overhang(picture, (row, column))
                label = lettering.signed(cage.label, cage.role, len(border.xs) - taken)
                surface.write((border.ys.start, border.xs.start + taken), [TextSpan(label, "clue", cage.role)])
    for between, sign in picture.signs.items():
        surface.center(layout.border(between), [TextSpan(sign, "clue", picture.sign_roles.get(between, ""))])
    for dot, clue in picture.corners.items():
        if corner := layout.corner(dot):
            text = lettering.corner_text(clue)
            y, x = corner.middle
            surface.write((y, x - cell_len(text) // 2), [TextSpan(text, "clue", clue.role)])
    for spot, clue in picture.outside.items():
        area = layout.cell(spot)
        surface.center(area, [TextSpan(lettering.signed(clue.text, clue.role, len(area.xs)), "clue", clue.role)])


def draw_labels(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    """They stand beyond the outside clues."""
    written = lettering.terse if layout.terse else str
    for row, label in enumerate(map(written, picture.row_labels)):
        if area := layout.cell((row, 0)):
            end = layout.margin - sum(layout.before)
            surface.write((area.middle[0], end - cell_len(label)), [TextSpan(label, "label")])
    if picture.narrow_columns:
        for place, label in staggered(layout, picture.column_labels):
            surface.write(place, [TextSpan(label, "label")])
    elif layout.header > layout.above:
        for column, label in enumerate(map(written, picture.column_labels)):
            surface.center(layout.cell((0, column))._replace(ys=range(1)), [TextSpan(label, "label")])
