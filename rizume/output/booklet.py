"""A PDF booklet: the puzzles with their grades, then the answers."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from rizume.engine.errors import InputError, MissingExtraError, quoted
from rizume.output.shapes import INK, PENCIL, Box, Color, Disc, Drawing, Label, Line
from rizume.output.words import Words, printable

#: Columns and rows, by puzzles to a page.
GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
# Millimeters.
MARGIN, HEADING, CAPTION, GUTTER, LARGEST_CELL = 16, 12, 8, 10, 18
POINTS = 72 / 25.4


class Leaf(NamedTuple):
    """One puzzle of the booklet."""

    puzzle: Drawing
    answer: Drawing | None
    name: str
    grade: str


@dataclass(frozen=True)
class Format:
    title: str = ""
    per_page: int = 4
    paper: str = "a4"
    font: Path | None = None


class Booklet:
    def __init__(self, format: Format, words: Words) -> None:
        try:
            from fpdf import FPDF
        except ImportError:
            raise MissingExtraError("--to pdf", "print") from None
        self.format, self.words = format, words
        self.pdf: Any = FPDF(unit="mm", format=format.paper)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(format.title)
        self.pdf.core_fonts_encoding = "cp1252"
        if format.font:
            logging.getLogger("fontTools").setLevel(logging.ERROR)
            try:
                self.pdf.add_font("own", "", str(format.font))
            except Exception as error:
                raise InputError(
                    f"this is no font that can be read ({error})", "Give a TTF or OTF file", "--font"
                ) from None

    def write(self, leaves: Sequence[Leaf]) -> bytes:
        numbered = list(enumerate(leaves, 1))
        puzzles = [(leaf.puzzle, f"{n}. {leaf.name}".strip(), leaf.grade) for n, leaf in numbered]
        self._pages(puzzles, self.format.per_page, self.format.title)
        answers = [(leaf.answer, f"{n}.", "") for n, leaf in numbered if leaf.answer]
        self._pages(answers, 6 if self.format.per_page > 1 else 4, self.words("export.answers"))
        return bytes(self.pdf.output())

    def _pages(self, items: Sequence[tuple[Drawing, str, str]], per_page: int, heading: str) -> None:
        pdf, (columns, rows) = self.pdf, GRIDS[per_page]
        width = (pdf.w - 2 * MARGIN - GUTTER * (columns - 1)) / columns
        height = (pdf.h - 2 * MARGIN - HEADING - GUTTER * (rows - 1)) / rows
        for number, (drawing, name, grade) in enumerate(items):
            if number % per_page == 0:
                pdf.add_page()
                self._text(heading, pdf.w / 2, MARGIN + 1, 6, INK, bold=True, room=pdf.w - 2 * MARGIN)
                self._text(str(pdf.page), pdf.w / 2, pdf.h - MARGIN / 2 - 1, 3.2, PENCIL)
            row, column = divmod(number % per_page, columns)
            left, top = MARGIN + column * (width + GUTTER), MARGIN + HEADING + row * (height + GUTTER)
            unit = min(width / drawing.width, (height - CAPTION) / drawing.height, LARGEST_CELL)
            span = min(width, max(unit * drawing.width, 60))
            start = left + (width - span) / 2
            used = self._text(grade, start + span, top + 3, 3.4, PENCIL, align=1, room=span / 2)
            self._text(name, start, top + 3, 3.8, INK, bold=True, align=0, room=span - used - 3)
            self._draw(drawing, left + (width - unit * drawing.width) / 2, top + CAPTION, unit)

    def _draw(self, drawing: Drawing, left: float, top: float, unit: float) -> None:
        pdf = self.pdf
        for shape in drawing.shapes():
            match shape:
                case Line(x1, y1, x2, y2, width, color, round):
                    cap = "round" if round else "square"
                    with pdf.local_context(line_width=width * unit, draw_color=color, stroke_cap_style=cap):
                        pdf.line(left + x1 * unit, top + y1 * unit, left + x2 * unit, top + y2 * unit)
                case Box(x, y, width, height, fill, outline, color):
                    pdf.set_line_width(outline * unit)
                    pdf.set_draw_color(color)
                    pdf.set_fill_color(fill or INK)
                    pdf.rect(left + x * unit, top + y * unit, width * unit, height * unit, "DF" if fill else "D")
                case Disc(x, y, radius, fill):
                    pdf.set_fill_color(fill)
                    pdf.circle(left + x * unit, top + y * unit, radius * unit, "F")
                case Label(x, y, text, size, color, bold, align):
                    self._text(text, left + x * unit, top + y * unit, size * unit, color, bold, align)

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        bold: bool = False,
        align: float = 0.5,
        room: float = 999,
    ) -> float:
        """Set smaller where it would not fit. `align` runs from 0, left, to 1. Returns its width."""
        pdf, text = self.pdf, " ".join(printable(text).split())
        pdf.set_font("own" if self.format.font else "helvetica", "B" * (bold and not self.format.font), size * POINTS)
        for char in text:
            if not (ord(char) in pdf.current_font.cmap if self.format.font else char.encode("cp1252", "ignore")):
                cause = f"the font has no {char!r} for {quoted(text)}"
                raise InputError(cause, "Name a TTF or OTF file that has it with --font")
        scale = min(1, room / (pdf.get_string_width(text) or 1))
        pdf.set_font_size(size * scale * POINTS)
        pdf.set_text_color(color)
        width: float = pdf.get_string_width(text)
        if text:
            pdf.text(x - width * align, y + size * scale * 0.36, text)
        return width
