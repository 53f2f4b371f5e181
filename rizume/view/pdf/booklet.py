"""A PDF booklet: the puzzles with their grades, then the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.view.pdf.paper import INK, MARGIN, PENCIL, Paper
from rizume.view.pdf.plotter import Plotter
from rizume.view.vector.drawing import Drawing

#: Columns and rows, by puzzles to a page.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# Millimeters.
HEADING, CAPTION, GUTTER, LARGEST_CELL = 12, 8, 10, 18


class Leaf(NamedTuple):
    """One puzzle of the booklet."""

    puzzle: Drawing
    answer: Drawing | None
    name: str
    grade: str


class Booklet:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper

    def write(self, leaves: Sequence[Leaf]) -> bytes:
        format = self._paper.format
        numbered = list(enumerate(leaves, 1))
        puzzles = [(leaf.puzzle, f"{n}. {leaf.name}".strip(), leaf.grade) for n, leaf in numbered]
        self._pages(puzzles, format.per_page, format.title)
        answers = [(leaf.answer, f"{n}.", "") for n, leaf in numbered if leaf.answer]
        self._pages(answers, 6 if format.per_page > 1 else 4, self._paper.words("export.answers"))
        return self._paper.content()

    def _pages(self, items: Sequence[tuple[Drawing, str, str]], per_page: int, heading: str) -> None:
        pdf, put = self._paper.pdf, self._paper.typesetter.put
        columns, rows = GRIDS[per_page]
        width = (pdf.w - 2 * MARGIN - GUTTER * (columns - 1)) / columns
        height = (pdf.h - 2 * MARGIN - HEADING - GUTTER * (rows - 1)) / rows
        for number, (drawing, name, grade) in enumerate(items):
            if number % per_page == 0:
                self._paper.add_page()
                put(heading, pdf.w / 2, MARGIN + 1, 6, INK, bold=True, room=pdf.w - 2 * MARGIN)
            row, column = divmod(number % per_page, columns)
            left, top = MARGIN + column * (width + GUTTER), MARGIN + HEADING + row * (height + GUTTER)
            unit = min(width / drawing.width, (height - CAPTION) / drawing.height, LARGEST_CELL)
            span = min(width, max(unit * drawing.width, 60))
            start = left + (width - span) / 2
            used = put(grade, start + span, top + 3, 3.4, PENCIL, align=1, room=span / 2)
            put(name, start, top + 3, 3.8, INK, bold=True, align=0, room=span - used - 3)
            corner = left + (width - unit * drawing.width) / 2, top + CAPTION
            Plotter(pdf, self._paper.typesetter, *corner, unit).draw(drawing.shapes())
