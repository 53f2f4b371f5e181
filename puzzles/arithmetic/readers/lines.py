"""One line of a written calculation: its sign, its cells, and where on the line they stand."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Line
from rizume.engine.patterns import regex
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import BLANK, MINUS, MOST_DIGITS, OPEN, PLUS, TIMES
from rizume.puzzles.common.characters import narrow

_SPELLINGS = {BLANK: "⬜〇○◯☐▢■.#?", OPEN: "〜…", MINUS: "−–—―─━‐‾￣", TIMES: "✕✖", ")": "⟌"}
_PLAIN: dict[int, str | None] = {
    ord(spelling): sign for sign, spellings in _SPELLINGS.items() for spelling in spellings
}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufe0e\ufe0f"))
_PLAIN |= _INVISIBLE
RULE_LINE = regex(r"[-_ー=+ ]*")
SIGNED = regex(r" *([-+×=ー]) *\)?")
#: Digits or blanks in threes, as large numbers are printed.
THOUSANDS = regex(r"[\d□*]{1,3}( [\d□*]{3})+")
#: Any sign for a blank but the point.
OTHER_BLANK = regex(r"[□⬜〇○◯☐▢■#_]|\?(?!$)|\*\*|\d\*(?![\d ])|(?<![\w ])\*\d")
DECIMAL = regex(r"[^.]+\.([^.]+)")


class Written(NamedTuple):
    """A number on a line. `columns` are the indexes of its cells there, and `*` is still as typed."""

    line: Line
    cells: str
    columns: tuple[int, ...] = ()
    sign: str = ""

    def fault(self, cause: str, remedy: str = "") -> InputError:
        return InputError(cause, remedy, self.line.place)

    @property
    def text(self) -> str:
        """Its cells with the spaces between them."""
        return plain(self.line.text)[self.columns[0] : self.columns[-1] + 1] if self.columns else self.cells

    @property
    def rest(self) -> "Written":
        return self._replace(cells=self.cells[1:], columns=self.columns[1:])


def tidy(line: Line) -> Line:
    return Line(line.number, line.text.translate(_INVISIBLE).expandtabs().rstrip())


@lru_cache(maxsize=512)
def plain(text: str) -> str:
    """With one spelling for each sign, and every character still in its place."""
    return narrow(text).translate(_PLAIN)


def is_rule(text: str) -> bool:
    return RULE_LINE.fullmatch(plain(text)) is not None


@lru_cache(maxsize=512)
def numbers(line: Line) -> Sequence[Written]:
    """The number on a line; or a divisor, with the sign `)`, and its dividend."""
    text, sign = plain(line.text), ""
    start, end = 0, len(text)
    if before := SIGNED.match(text):
        sign, start = before[1].replace("ー", MINUS).replace("=", ""), before.end()
    elif text[-1:] in (PLUS, MINUS, TIMES):
        sign, end = text[-1], end - 1
    if (bracket := text.find(")", start)) >= 0:
        return [_number(line, text, start, bracket, ")"), _number(line, text, bracket + 1, end, "")]
    return [_number(line, text, start, end, sign)]


def _number(line: Line, text: str, start: int, end: int, sign: str) -> Written:
    cells = text[start:end].replace(" ", "")
    number = checked(Written(line, cells, (), sign), spare=1)
    return number._replace(columns=tuple(column for column in range(start, end) if text[column] != " "))


def checked(number: Written, spare: int = 0) -> Written:
    """`spare` leaves room for a cell that may yet turn out to be the times sign."""
    if not number.cells:
        raise number.fault(tr("a number is missing beside the sign"))
    for cell in number.cells[: MOST_DIGITS + 1]:
        if not (cell.isalpha() or cell in "0123456789*" + BLANK + OPEN):
            cause = tr("{text} is no digit, letter or blank", text=quoted(cell))
            raise number.fault(cause, tr("Write a blank as □, _, *, ., # or ?"))
    if len(number.cells) > MOST_DIGITS + spare:
        cause = tr("a number has {found:,} digits, and the limit is {most}", found=len(number.cells), most=MOST_DIGITS)
        raise number.fault(cause)
    if OPEN in number.cells[1 + spare :]:
        remedy = tr("Put it first: it stands for any further digits at the left")
        raise number.fault(tr("~ stands inside a number"), remedy)
    return number


def is_evenly_spaced(number: str) -> bool:
    """Packed, or with a space after every cell or every three."""
    words = number.split()
    return len(words) < 2 or all(len(word) == 1 for word in words) or THOUSANDS.fullmatch(number.strip()) is not None


def without_stop(text: str, before: str) -> str:
    """A last `.` or `?` is a blank only where the puzzle has others like it, or no other unknown."""
    if ellipsis := re.search(r"(?<=[^-+×÷/= .．?？])(?:[.．]{3}|…|[?？]{2,})$", text):
        return _without_ellipsis(text, before[: len(before) + 1 - len(ellipsis[0])], ellipsis.start())
    stop = narrow(text[-1:])
    if stop not in (".", "?") or stop in narrow(before) or not plain(text[:-1]).rpartition("=")[2].strip():
        return text
    has_blanks = BLANK in plain(before) or re.search(r"_|\*\*|\d\*|\*\d", before)
    if not (has_blanks or any(map(str.isalpha, before.replace("x", "")))):
        return text
    if stop == "?" and not has_blanks:
        cause = tr("the last ? may be a blank, or a question mark")
        raise InputError(cause, tr("Write a blank as □, or take the question mark away"))
    return text[:-1]


def _without_ellipsis(text: str, before: str, start: int) -> str:
    if narrow(text[-1]) in narrow(before):
        return text
    if OTHER_BLANK.search(narrow(before)):
        return text[:start]
    if not any(map(str.isalpha, before)):
        return text
    cause = tr("the last {text} may be blanks, or only punctuation", text=quoted(text[start:]))
    raise InputError(cause, tr("Write a blank as □, or take the punctuation away"))


def refuse_points(typed: Sequence[str]) -> None:
    """In these numbers a point is no blank if another sign is, or if it stands as a decimal point would."""
    texts = [narrow(text).replace(" ", "") for text in typed]
    decimals = [DECIMAL.fullmatch(text) for text in texts]
    places = {len(decimal[1]) if decimal else 0 for decimal in decimals}
    is_aligned = len(places) == 1 and 0 not in places
    pointed = next((decimal[0] for decimal in decimals if decimal), "")
    is_among_letters = any(map(str.isalpha, "".join(texts))) and re.search(r"\d\.\d", pointed)
    if pointed and (is_aligned or is_among_letters or any(map(OTHER_BLANK.search, texts))):
        cause = tr("the point in {text} may be a blank, a decimal point, or end a list's number", text=quoted(pointed))
        remedy = tr("Write a blank as □, leave out decimal points, and put a space after a list's number")
        raise InputError(cause, remedy)


def with_x_as_meant(rows: list[Written], is_worked: bool) -> list[Written]:
    """Where x is the only letter, it fills the rows of a long multiplication or division as a blank does."""
    letters = {cell for row in rows for cell in row.cells if cell.isalpha()}
    if letters not in ({"x"}, {"X"}) or sum(row.cells.lower().count("x") for row in rows) < 2:
        return rows
    if is_worked:
        return [row._replace(cells=re.sub("[xX]", BLANK, row.cells)) for row in rows]
    if any(BLANK in row.cells or "*" in row.cells for row in rows):
        return rows
    cause = tr("x may be a blank, or a letter that is the same digit everywhere")
    raise rows[0].fault(cause, tr("Write a blank as □, or use another letter"))
