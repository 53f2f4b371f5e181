"""What stands in the cells: their grounds, and over any lines their values, marks and shapes."""

from collections.abc import Iterator

from rizume.engine.kinds.picture import BULB, STAR, Cell, Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.palette import INK, PAPER, PENCIL, ROLE_COLORS, Paint
from rizume.view.scenes.scene import is_only_placed, letter
from rizume.view.vector.layout import LABEL_SIZE, TEXT_SIZE, VectorLayout
from rizume.view.vector.marking import hue_paint, marked, role_paint, shade_paint, tint_paint
from rizume.view.vector.shapes import Box, Disc, Label, Polyline, Shape, ems, plain_signs, star

GRAY = Paint("ink", 0.22)
EMPTY_BOX = "□"


def ground_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    for spot, cell in picture.cells.items():
        yield from _ground(layout.box(spot), cell, picture)


def _ground(box: Box, cell: Cell, picture: Picture) -> Iterator[Shape]:
    if cell.shape == "black" or cell.split:
        yield box._replace(fill=Paint("ink", 0.9))
    elif cell.filled and cell.shade == "paint":
        yield box._replace(fill=hue_paint(cell.hue, picture, PENCIL)._replace(strength=0.25))
        return
    elif cell.filled:
        yield box._replace(fill=hue_paint(cell.hue, picture, PENCIL)._replace(strength=0.45))
    yield from _shading(box, cell)
    x, y = box.middle
    if cell.shape == "square":
        yield Box(x - 0.36, y - 0.36, 0.72, 0.72, GRAY)
    elif cell.shape == "gray-disc":
        yield Disc(x, y, 0.38, GRAY)


def _shading(box: Box, cell: Cell) -> Iterator[Shape]:
    """A stripe for each set that the cell is in, or else the shade of its role."""
    if cell.tints:
        width = box.width / len(cell.tints)
        for number, tint in enumerate(cell.tints):
            yield box._replace(x=box.x + number * width, width=width, fill=tint_paint(tint, 0.2))
    elif cell.shape == "black" and cell.shade in ROLE_COLORS:
        yield box._replace(fill=Paint(cell.shade, 0.3 if cell.shade == "base" else 0.7))  # a wash would not show
    elif cell.shade:
        yield box._replace(fill=shade_paint(cell.shade))


def content_shapes(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    for spot, cell in picture.cells.items():
        box = layout.box(spot)
        yield from _backing(box, cell, picture)
        if cell.text:
            yield from _value(box, cell, picture)
        elif layout.marks:
            yield from _marks(spot, picture, layout)
        elif cell.footnote:
            x, y = box.middle
            yield Label(x, y + 0.28, cell.footnote, min(0.26, 0.85 / ems(cell.footnote)), PENCIL)
        if cell.tints:
            yield from _set_letters(box, cell)


def _backing(box: Box, cell: Cell, picture: Picture) -> Iterator[Shape]:
    """The cell's own shape, or a patch of paper for its text to stand on."""
    x, y = box.middle
    if cell.split:
        yield Polyline(((box.x, box.y), (box.x + box.width, box.y + box.height)), 0.03, PAPER)
        yield Label(x + 0.22, y - 0.2, cell.split[0], 0.34, PAPER, bold=True)
        yield Label(x - 0.22, y + 0.22, cell.split[1], 0.34, PAPER, bold=True)
    elif cell.shape in ("circle", "disc"):
        yield Disc(x, y, 0.38, INK if cell.shape == "disc" else PAPER, 0.045, hue_paint(cell.hue, picture, INK))
    elif cell.filled and cell.role in ROLE_COLORS:  # a badge does not show on a color
        tall = min(0.6, box.height - 0.1)
        patch = Box(box.x + 0.1, y - tall / 2, box.width - 0.2, tall, PAPER)
        yield Disc(x, y, 0.36, PAPER) if box.width == 1 else patch
    elif cell.text and picture.strokes:
        yield Disc(x, y, 0.22, PAPER)


def _value(box: Box, cell: Cell, picture: Picture) -> Iterator[Shape]:
    """Signs that few fonts have are drawn."""
    x, y = box.middle
    paint = role_paint(cell.role, INK)
    if cell.text == EMPTY_BOX:
        yield Box(x - 0.36, y - 0.38, 0.72, 0.76, None, 0.025, paint)
    elif cell.text == STAR:
        yield star((x, y), 0.4, paint)
    elif cell.text == BULB:
        yield Disc(x, y, 0.34, PAPER, 0.06, paint)
    else:
        yield from _text(box, cell, picture)


def _text(box: Box, cell: Cell, picture: Picture) -> Iterator[Shape]:
    """On a board with lines, a value with no shape of its own is the small label at a line's tip."""
    text = plain_signs(cell.text)
    size = _text_size(text, box.width)
    if cell.shape in ("circle", "disc"):
        size *= 0.8
    elif picture.strokes and not cell.given:
        size *= 0.55
    if cell.role not in ROLE_COLORS:
        yield Label(*box.middle, text, size, _text_paint(cell), bold=cell.given)
    elif _is_marked_elsewhere(cell, picture):
        yield Label(*box.middle, text, size, Paint(cell.role), bold=True)
    else:
        yield from marked(box.middle, text, size * 0.9, cell.role)


def _text_size(text: str, room: float) -> float:
    return LABEL_SIZE if room > 1.05 else min(TEXT_SIZE, 0.8 / (ems(text) or 1))


def _text_paint(cell: Cell) -> Paint:
    if cell.shape in ("black", "disc"):
        return PAPER
    return INK if cell.given or cell.filled else PENCIL


def _is_marked_elsewhere(cell: Cell, picture: Picture) -> bool:
    """Then its text only names a region, and a badge would say of the name what is true of a mark."""
    others = (other for other in picture.cells.values() if other.name == cell.name and not other.text)
    return bool(cell.name) and any(mark.role for other in others for mark in other.marks)


def _marks(spot: Spot, picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    cell = picture.cells[spot]
    box = layout.box(spot)
    stands_as_value = is_only_placed(cell) and not picture.arrows
    for mark in cell.marks:
        text = plain_signs(mark.text)
        if stands_as_value:
            yield from marked(box.middle, text, _text_size(text, box.width) * 0.85, mark.role)
            continue
        size = layout.mark_size
        if layout.dimensions.across > 1:
            size /= max(1, ems(text))
        yield from marked(layout.place((spot, mark.slot)), text, size, mark.role, mark.tint)


def _set_letters(box: Box, cell: Cell) -> Iterator[Shape]:
    letters = "".join(map(letter, cell.tints))
    yield Box(box.x - 0.05, box.y - 0.1, 0.15 * len(letters) + 0.04, 0.21, tint_paint(cell.tints[0]))
    yield Label(box.x - 0.03, box.y, letters, 0.21, PAPER, bold=True, align=0)
