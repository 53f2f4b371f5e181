"""An empty PDF with its fonts, for the booklet and the walkthrough to write on."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rizume.engine.errors import MissingExtraError
from rizume.engine.translatable import tr
from rizume.view.pdf.typesetter import Typesetter
from rizume.view.scenes.palette import color
from rizume.view.words import Words, printable

INK, PENCIL = color("ink"), color("pencil")
#: In millimeters.
MARGIN = 16


@dataclass(frozen=True)
class Format:
    title: str = ""
    per_page: int = 4
    paper: str = "a4"
    font: Path | None = None


class Paper:
    """`words` are those that its fonts can print, and all that is written on it must be in their language."""

    def __init__(self, format: Format, words: Words) -> None:
        try:
            from fpdf import FPDF
        except ImportError:
            raise MissingExtraError("--to pdf", "print") from None
        self.format = format
        self.words = words
        self.pdf: Any = FPDF(unit="mm", format=format.paper)
        self.pdf.set_auto_page_break(False)
        self.pdf.set_title(printable(format.title))
        self.typesetter = Typesetter(self.pdf, format.font)
        if not self.typesetter.find_font_for(words("export.answers")):
            note = tr("no Japanese font was found, so the PDF is in English. Install one, or name one with --font.")
            logging.getLogger("rizume").warning("rizume: %s", words.say(note))
            self.words = Words()

    def add_page(self) -> None:
        """With its number at the foot."""
        pdf = self.pdf
        pdf.add_page()
        self.typesetter.put(str(pdf.page), pdf.w / 2, pdf.h - MARGIN / 2 - 1, 3.2, PENCIL)

    def content(self) -> bytes:
        return bytes(self.pdf.output())
