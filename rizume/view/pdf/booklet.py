"""A PDF booklet: the puzzles with their grades and rules, then the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.view.pdf.paper import INK, MARGIN, PENCIL, Paper
from rizume.view.pdf.plotter import Plotter
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.shapes import Box

#: Columns and rows, by puzzles to a page.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# Millimeters.
HEADING, CAPTION, GUTTER, GAP, INDENT, LARGEST_CELL = 12, 7, 10, 2.5, 3, 18
HEADING_SIZE, NAME_SIZE, GRADE_SIZE = 6, 3.8, 3.4
#: The least width of a panel with only a caption, and of one with text too.
NARROWEST, NARROWEST_WITH_TEXT = 50, 84
#: The size of rules and notes, by puzzles to a page.
TEXT_SIZES = {1: 3.8, 2: 3.4, 4: 3.0, 6: 2.8}
LEADING = 1.35
#: Text is set smaller until it leaves the drawing this share of the room, or all that it needs.
DRAWING_SHARE, SMALLER = 0.5, 0.95
#: Notes that would need smaller type than this share their lines instead.
SMALLEST_LIST, RUN_IN = 2.4, " | "


class Panel(NamedTuple):
    """A puzzle or an answer, as it stands on a page: a caption, the drawing, the rules and then the notes."""

    drawing: Drawing
    name: str = ""
    grade: str = ""
    instructions: str = ""
    notes: Sequence[str] = ()


class _SetText(NamedTuple):
    size: float
    width: float
    #: Each with its indent.
    lines: Sequence[tuple[float, str]]

    @property
    def height(self) -> float:
        return GAP + len(self.lines) * self.size * LEADING if self.lines else 0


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
        pdf = self._paper.pdf
        size = TEXT_SIZES[per_page]
        width = pdf.w - 2 * MARGIN
        top: float = MARGIN + HEADING
        self._paper.add_page()
        self._typesetter.put(heading, pdf.w / 2, MARGIN + 1, HEADING_SIZE, INK, bold=True, room=width)
        if len(panels) > 1 and len({panel.instructions for panel in panels}) == 1:
            shared = self._set(panels[0].instructions, [], size, width)
            self._put(shared, pdf.w / 2, top - GAP, align=0.5)
            top += shared.height
            panels = [panel._replace(instructions="") for panel in panels]
        boxes = _boxes(Box(MARGIN, top, width, pdf.h - MARGIN - top), per_page)
        for panel, box in zip(panels, boxes, strict=False):
            self._add_panel(panel, box, size)

    def _add_panel(self, panel: Panel, box: Box, size: float) -> None:
        drawing = panel.drawing
        text, unit = self._fitted(panel, size, box.width, box.height - CAPTION)
        middle = box.x + box.width / 2
        left = middle - text.width / 2
        top = box.y + CAPTION
        put = self._typesetter.put
        used = put(panel.grade, left + text.width, box.y + 3, GRADE_SIZE, PENCIL, align=1, room=text.width / 2)
        put(panel.name, left, box.y + 3, NAME_SIZE, INK, bold=True, align=0, room=text.width - used - GAP)
        Plotter(self._paper.pdf, self._typesetter, middle - unit * drawing.width / 2, top, unit).draw(drawing.shapes())
        self._put(text, left, top + unit * drawing.height + GAP)

    def _fitted(self, panel: Panel, size: float, width: float, height: float) -> tuple[_SetText, float]:
        """Its text, and the size of a cell. The text is only as wide as the drawing, where there is room."""
        drawing = panel.drawing
        unit = min(width / drawing.width, LARGEST_CELL)
        room = height - min(unit * drawing.height, DRAWING_SHARE * height)
        notes = panel.notes
        if self._set(panel.instructions, notes, SMALLEST_LIST, width).height > room:
            notes = [RUN_IN.join(notes)]
        text = self._set(panel.instructions, notes, size, width)
        while text.height > room:
            text = self._set(panel.instructions, notes, text.size * SMALLER, width)
        unit = min(unit, (height - text.height) / drawing.height)
        snug = min(width, max(unit * drawing.width, NARROWEST_WITH_TEXT if text.lines else NARROWEST))
        narrow = self._set(panel.instructions, notes, text.size, snug)
        if narrow.height > room:
            return text, unit
        return narrow, min(unit, (height - narrow.height) / drawing.height)

    def _set(self, instructions: str, notes: Sequence[str], size: float, width: float) -> _SetText:
        """In a list of notes, one that runs on is indented."""
        indent = INDENT if len(notes) > 1 else 0
        lines: list[tuple[float, str]] = [(0, line) for line in self._typesetter.wrap(instructions, size, width)]
        for note in notes:
            wrapped = self._typesetter.wrap(note, size, width - indent)
            lines += [(indent if number else 0, line) for number, line in enumerate(wrapped)]
        return _SetText(size, width, lines)

    def _put(self, text: _SetText, x: float, top: float, align: float = 0) -> None:
        for number, (indent, line) in enumerate(text.lines):
            middle = top + (number + 0.5) * text.size * LEADING
            self._typesetter.put(line, x + indent, middle, text.size, INK, align=align, room=text.width - indent)


def _boxes(area: Box, per_page: int) -> list[Box]:
    columns, rows = GRIDS[per_page]
    width = (area.width - GUTTER * (columns - 1)) / columns
    height = (area.height - GUTTER * (rows - 1)) / rows
    return [
        Box(area.x + column * (width + GUTTER), area.y + row * (height + GUTTER), width, height)
        for row in range(rows)
        for column in range(columns)
    ]
