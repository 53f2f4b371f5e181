"""A picture as shapes, which SVG and PDF then only have to write."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import product

from rizume.engine.kinds.picture import Picture
from rizume.view.scenes.palette import INK, PAPER
from rizume.view.vector import cells, clues, lines
from rizume.view.vector.layout import VectorLayout
from rizume.view.vector.marking import RULING, arrow_shapes
from rizume.view.vector.shapes import Box, Disc, Label, Polyline, Shape, ems

#: Notes are set so many ems to a line, under a drawing at least so many cells wide.
NOTE_EMS, NOTES_WIDTH = 32, 9
LEADING = 1.4


class Drawing:
    """Without a layout, the picture gets one of its own. The notes stand below it."""

    def __init__(self, picture: Picture, layout: VectorLayout | None = None, notes: Sequence[str] = ()) -> None:
        self.picture = picture
        self.layout = layout or VectorLayout([picture])
        self.width = max(self.layout.width, NOTES_WIDTH if notes else 0)
        line_ems = max(NOTE_EMS, len(notes) * 7 // 4)  # a long list is set smaller
        self._note_size = self.width / line_ems
        self._notes = [line for note in notes for line in _wrapped(note, line_ems)]
        self.height = self.layout.height
        if notes:
            self.height += (len(self._notes) + 0.5) * self._note_size * LEADING

    def areas(self) -> dict[str, list[Box]]:
        """The cells that bear each name. One that has none bears those of its marks that are words."""
        areas: dict[str, list[Box]] = {}
        for spot, cell in self.picture.cells.items():
            names = [cell.name] if cell.name else [mark.text for mark in cell.marks if not mark.text.isdigit()]
            for name in names:
                areas.setdefault(name, []).append(self.layout.box(spot))
        return areas

    def shapes(self) -> Iterator[Shape]:
        """From the bottom up."""
        picture = self.picture
        layout = self.layout
        frames = [box._replace(height=2 * box.height) for box in map(layout.box, picture.boxes)]
        yield from lines.link_shapes(picture, layout)
        yield from (frame._replace(fill=PAPER) for frame in frames)
        yield from cells.ground_shapes(picture, layout)
        yield from (frame._replace(outline=0.04) for frame in frames)
        yield from _grid(picture, layout)
        yield from lines.route_shapes(picture, layout)
        yield from clues.cage_shapes(picture, layout)
        yield from lines.stroke_shapes(picture, layout)
        yield from lines.route_label_shapes(picture, layout)
        yield from clues.clue_shapes(picture, layout)
        yield from _arrows(picture, layout)
        yield from cells.content_shapes(picture, layout)
        yield from clues.label_shapes(picture, layout)
        for number, note in enumerate(self._notes, 1):
            yield Label(0, layout.height + number * self._note_size * LEADING, note, self._note_size, align=0)


def _wrapped(note: str, line_ems: int) -> list[str]:
    return textwrap.wrap(note, int(line_ems * len(note) / (ems(note) or 1)), subsequent_indent="  ")


def _grid(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    for start, end in picture.guides:
        yield Polyline((layout.dot(start), layout.dot(end)), 0.025, RULING)
    is_framed = any(min(first) < 0 for first, _ in picture.walls) or not picture.walls
    if picture.dotted:
        for dot in product(range(picture.height + 1), range(picture.width + 1)):
            yield Disc(*layout.dot(dot), 0.06, INK)
    elif picture.ruled and is_framed:  # a written calculation has rule lines, but no grid
        for spot in picture.cells:
            yield layout.box(spot)._replace(outline=0.015, paint=RULING)
    for between in sorted(picture.walls):
        yield Polyline(layout.border(between), 0.065)


def _arrows(picture: Picture, layout: VectorLayout) -> Iterator[Shape]:
    badges = []
    for spot, cell in picture.cells.items():
        badges += [layout.place((spot, mark.slot)) for mark in cell.marks if mark.role or mark.tint]
    for arrow in picture.arrows:
        yield from arrow_shapes(arrow, layout, badges)
