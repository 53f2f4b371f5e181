"""A PDF booklet: the puzzles with their grades and rules, then the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.view.pdf.paper import INK, MARGIN, PENCIL, Paper
from rizume.view.pdf.plotter import Plotter
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.shapes import Rectangle

#: Columns and rows, by puzzles to a page.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# Millimeters.
HEADING, CAPTION, GUTTER, GAP, LARGEST_CELL = 12, 7, 10, 2, 18
HEADING_SIZE, NAME_SIZE, GRADE_SIZE = 6, 3.8, 3.4
#: The size of rules and notes, by puzzles to a page.
TEXT_SIZES = {1: 3.8, 2: 3.4, 4: 3.0, 6: 2.8}
LEADING = 1.35
#: Text is set smaller until it leaves the picture this share of the room, or all that it needs.
PICTURE_SHARE, SMALLER = 0.5, 0.95


class Panel(NamedTuple):
    """A puzzle or an answer, as it stands on a page."""

    drawing: Drawing
    name: str = ""
    grade: str = ""
    #: The rules stand above the drawing, and the notes below it.
    instructions: str = ""
    notes: Sequence[str] = ()


class _Text(NamedTuple):
    """A panel's words, broken into lines."""

    size: float
    above: Sequence[str]
    below: Sequence[str]

    def height_of(self, lines: Sequence[str]) -> float:
        return len(lines) * self.size * LEADING + GAP if lines else 0

    @property
    def height(self) -> float:
        return self.height_of(self.above) + self.height_of(self.below)


class Booklet:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._typesetter = paper.typesetter

    def write(self, puzzles: Sequence[Panel], answers: Sequence[Panel]) -> bytes:
        format = self._paper.format
        self._add_pages(puzzles, format.per_page, format.title)
        self._add_pages(answers, 6 if format.per_page > 1 else 4, self._paper.words("export.answers"))
        return self._paper.content()

    def _add_pages(self, panels: Sequence[Panel], per_page: int, heading: str) -> None:
        for first in range(0, len(panels), per_page):
            self._add_page(panels[first : first + per_page], per_page, heading)

    def _add_page(self, panels: Sequence[Panel], per_page: int, heading: str) -> None:
        """Rules that several puzzles all share are printed once, at the top."""
        pdf, size = self._paper.pdf, TEXT_SIZES[per_page]
        width = pdf.w - 2 * MARGIN
        top: float = MARGIN + HEADING
        self._paper.add_page()
        self._typesetter.put(heading, pdf.w / 2, MARGIN + 1, HEADING_SIZE, INK, bold=True, room=width)
        if len(panels) > 1 and len({panel.instructions for panel in panels}) == 1:
            shared = _Text(size, self._wrapped([panels[0].instructions], size, width), [])
            self._put_lines(shared.above, MARGIN, top, size, width)
            top += shared.height
            panels = [panel._replace(instructions="") for panel in panels]
        boxes = _boxes(Rectangle(MARGIN, top, width, pdf.h - MARGIN - top), per_page)
        for panel, box in zip(panels, boxes, strict=False):
            self._add_panel(panel, box, size)

    def _add_panel(self, panel: Panel, box: Rectangle, size: float) -> None:
        drawing, put = panel.drawing, self._typesetter.put
        used = put(panel.grade, box.x + box.width, box.y + 3, GRADE_SIZE, PENCIL, align=1, room=box.width / 2)
        put(panel.name, box.x, box.y + 3, NAME_SIZE, INK, bold=True, align=0, room=box.width - used - 3)
        top, height = box.y + CAPTION, box.height - CAPTION
        unit = min(box.width / drawing.width, LARGEST_CELL)
        text = self._fitted(panel, size, box.width, height - min(unit * drawing.height, PICTURE_SHARE * height))
        unit = min(unit, (height - text.height) / drawing.height)
        self._put_lines(text.above, box.x, top, text.size, box.width)
        top += text.height_of(text.above)
        left = box.x + (box.width - unit * drawing.width) / 2
        Plotter(self._paper.pdf, self._typesetter, left, top, unit).draw(drawing.shapes())
        self._put_lines(text.below, box.x, top + unit * drawing.height + GAP, text.size, box.width)

    def _fitted(self, panel: Panel, size: float, width: float, height: float) -> _Text:
        while True:
            above = self._wrapped([panel.instructions], size, width)
            text = _Text(size, above, self._wrapped(panel.notes, size, width))
            if text.height <= height:
                return text
            size *= SMALLER

    def _wrapped(self, paragraphs: Sequence[str], size: float, width: float) -> list[str]:
        return [line for paragraph in paragraphs for line in self._typesetter.wrap(paragraph, size, width)]

    def _put_lines(self, lines: Sequence[str], left: float, top: float, size: float, width: float) -> None:
        for number, line in enumerate(lines):
            self._typesetter.put(line, left, top + (number + 0.5) * size * LEADING, size, INK, align=0, room=width)


def _boxes(area: Rectangle, per_page: int) -> list[Rectangle]:
    columns, rows = GRIDS[per_page]
    width = (area.width - GUTTER * (columns - 1)) / columns
    height = (area.height - GUTTER * (rows - 1)) / rows
    return [
        Rectangle(area.x + column * (width + GUTTER), area.y + row * (height + GUTTER), width, height)
        for row in range(rows)
        for column in range(columns)
    ]
