"""One line of a written calculation: its sign, its cells, and where on the line they stand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Line
from rizume.engine.regex import regex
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


class TypedNumber(NamedTuple):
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
    def rest(self) -> "TypedNumber":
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
def numbers(line: Line) -> Sequence[TypedNumber]:
    """The number on a line; or a divisor, with the sign `)`, and its dividend."""
    text = plain(line.text)
    sign = ""
    start, end = 0, len(text)
    if before := SIGNED.match(text):
        sign = before[1].replace("ー", MINUS).replace("=", "")
        start = before.end()
    elif text[-1:] in (PLUS, MINUS, TIMES):
        sign = text[-1]
        end -= 1
    if (bracket := text.find(")", start)) >= 0:
        return [_number(line, text, start, bracket, ")"), _number(line, text, bracket + 1, end, "")]
    return [_number(line, text, start, end, sign)]


def _number(line: Line, text: str, start: int, end: int, sign: str) -> TypedNumber:
    cells = text[start:end].replace(" ", "")
    number = checked(TypedNumber(line, cells, (), sign), spare=1)
    return number._replace(columns=tuple(column for column in range(start, end) if text[column] != " "))


def checked(number: TypedNumber, spare: int = 0) -> TypedNumber:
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
