"""Text on a PDF page: in the first font that has all its letters, and in the direction of its script."""

import logging
import re
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unicodedata import bidirectional

from rizume.engine.errors import InputError, MissingExtraError, quoted
from rizume.engine.translatable import tr
from rizume.view.pdf.signs import DRAWN, STAND_INS
from rizume.view.pdf.system_fonts import japanese_faces
from rizume.view.scenes.palette import Color
from rizume.view.words import printable

BUILT_IN, BUILT_IN_LETTERS = "helvetica", "cp1252"
POINTS = 72 / 25.4
#: How far a baseline lies below the middle of the line, in ems: as we want it, and as fpdf2 sets a cell.
BASELINE, CELL_BASELINE = 0.36, 0.3
#: What a line does not break within: a word, or one wide character, with the signs that cling to it.
WIDE = "\u2e80-\ud7a3\uf900-\uffee"
UNBROKEN = rf" ?[（「［]*(?:[^ {WIDE}]{{1,24}}|.)[、。，：）」］ーっゃゅょッャュョ]*"


class Typesetter:
    """Lengths are in millimeters."""

    def __init__(self, pdf: Any, own_font: Path | None) -> None:
        self._pdf = pdf
        self._fonts = [BUILT_IN]
        pdf.core_fonts_encoding = BUILT_IN_LETTERS
        pdf.c_margin = 0
        logging.getLogger("fontTools").setLevel(logging.ERROR)
        if own_font:
            try:
                pdf.add_font("own", "", str(own_font))
            except Exception as error:
                cause = tr("this is no font that can be read ({reason})", reason=error)
                raise InputError(cause, tr("Give a TTF or OTF file"), "--font") from None
            self._fonts.insert(0, "own")

    def find_font_for(self, text: str) -> bool:
        """Adds one of the system's Japanese fonts if that is needed. Returns whether the text can now be set."""
        if self._font_for(text):
            return True
        for number, face in enumerate(japanese_faces()):
            font = f"system{number}"
            try:
                self._pdf.add_font(font, "", str(face.path), collection_font_number=face.number)
            except Exception:  # a font of a sort that fpdf2 cannot use; the next may do
                continue
            if self._has(font, text):
                self._fonts.append(font)
                return True
            del self._pdf.fonts[font]  # or it would be embedded
        return False

    def put(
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
        pdf = self._pdf
        given = " ".join(printable(text).split())
        if not given:
            return 0
        text = self._take_font(given, size, bold)
        size *= min(1, room / (pdf.get_string_width(text) or 1))
        pdf.set_font_size(size * POINTS)
        pdf.set_text_color(color)
        width: float = pdf.get_string_width(text)
        if _is_leftward(text):  # only a cell is shaped
            pdf.set_xy(x - width * align, y + size * (BASELINE - CELL_BASELINE - 0.5))
            pdf.cell(width, size, text)
        else:
            pdf.text(x - width * align, y + size * BASELINE, text)
        if text != given:
            self._draw_signs(given, x - width * align, y, size, color)
        return width

    def _draw_signs(self, text: str, left: float, y: float, size: float, color: Color) -> None:
        pdf = self._pdf
        for place, char in enumerate(text):
            if char in DRAWN:
                x = left + pdf.get_string_width(text[:place].translate(STAND_INS))
                with pdf.local_context(line_width=size / 12, draw_color=color):
                    pdf.polyline([(x + across * size, y + down * size) for across, down in DRAWN[char]])

    def wrap(self, text: str, size: float, room: float, bold: bool = False) -> list[str]:
        """The lines of a paragraph. Japanese breaks between any two characters, but not before a closing sign."""
        lines: list[str] = []
        for piece in re.findall(UNBROKEN, re.sub(r"[^\S\xa0]+", " ", printable(text)).strip()):
            if lines and self._width(lines[-1] + piece, size, bold) <= room:
                lines[-1] += piece
            else:
                lines.append(piece.lstrip())
        return lines

    def _width(self, text: str, size: float, bold: bool) -> float:
        text = self._take_font(text.replace("\xa0", " "), size, bold)
        return float(self._pdf.get_string_width(text))

    def _take_font(self, text: str, size: float, bold: bool) -> str:
        """Returns the text as that font can set it."""
        font = self._font_for(text)
        if not font:
            text = text.translate(STAND_INS)
            font = self._font_for(text)
        if not font:
            raise self._no_font(text)
        self._pdf.set_font(font, "B" if bold and font == BUILT_IN else "", size * POINTS)
        is_leftward = _is_leftward(text)
        if is_leftward and not find_spec("uharfbuzz"):
            raise MissingExtraError(tr("Right-to-left text"), "print")
        self._pdf.set_text_shaping(is_leftward)
        return text

    def _font_for(self, text: str) -> str | None:
        return next((font for font in self._fonts if self._has(font, text)), None)

    def _has(self, font: str, text: str) -> bool:
        if font == BUILT_IN:
            return all(char.encode(BUILT_IN_LETTERS, "ignore") for char in text)
        return all(ord(char) in self._pdf.fonts[font].cmap for char in text)

    def _no_font(self, text: str) -> InputError:
        fittest = max(self._fonts, key=lambda font: sum(self._has(font, char) for char in text))
        lacking = next(char for char in text if not self._has(fittest, char))
        cause = tr("the font has no {char!r} for {text}", char=lacking, text=quoted(text))
        return InputError(cause, tr("Name a TTF or OTF file that has it with --font"))


def _is_leftward(text: str) -> bool:
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)
