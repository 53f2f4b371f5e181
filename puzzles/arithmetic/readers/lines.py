"""One line of a written calculation: its sign, its cells, and where on the line they stand."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Line
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, MINUS, MOST_DIGITS, OPEN, PLUS, TIMES
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.lines import without_comment

_SPELLINGS = {BLANK: "⬜〇○◯☐▢■.#?", OPEN: "〜…", MINUS: "−–—―─━‐‾￣", TIMES: "✕✖", ")": "⟌"}
_PLAIN = {ord(spelling): sign for sign, spellings in _SPELLINGS.items() for spelling in spellings}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufe0e\ufe0f"))
RULE_LINE = re.compile(r"[-_ー=+ ]*")
SIGNED = re.compile(r" *([-+×=ー]) *\)?")
WORDS = re.compile(r"[^\W\d][a-z]+[:,]? +\w|[#□] +[^\W\d][a-z]|: *$|^ *//")
#: The number of an equation in a list. In `1. + 2 = .4` the point is a blank.
NUMBERING = re.compile(r"^ *\(?\d{1,4}[.)] +(?=[\w□*?#.~]{2}.*[=＝]|[^\W\dxX].*[=＝])")
TERM = r"[\w□~*]+"
EQUATION = re.compile(rf"({TERM}(?:[-+×÷/]{TERM})*)==?({TERM}(?:[-+×÷/]{TERM})*)")


class Written(NamedTuple):
    """A number on a line. `columns` are the indexes of its cells there, and `*` is still as typed."""

    line: Line
    cells: str
    columns: tuple[int, ...] = ()
    sign: str = ""

    def fault(self, cause: str, remedy: str = "") -> InputError:
        return InputError(cause, remedy, self.line.place)

    @property
    def rest(self) -> "Written":
        return self._replace(cells=self.cells[1:], columns=self.columns[1:])


def tidy(line: Line) -> Line:
    text = without_comment(line.text.translate(_INVISIBLE).expandtabs()).rstrip()
    return Line(line.number, NUMBERING.sub("", text))


def plain(text: str) -> str:
    """With one spelling for each sign, and every character still in its place."""
    return narrow(text).translate(_PLAIN)


def is_rule(text: str) -> bool:
    return RULE_LINE.fullmatch(plain(text)) is not None


def is_remark(text: str) -> bool:
    """A title or a comment."""
    text = narrow(text[:200])
    return WORDS.search(text) is not None and (text.lstrip().startswith(("#", "//")) or not re.search("[+×=]", text))


def is_heading(lines: Sequence[Line]) -> bool:
    """Whether the first line is a title of one word: the others have no such letters, and do not need it."""
    word, rest = lines[0].text.strip(), "".join(line.text for line in lines[1:])
    below = plain(lines[1].text) if rest else ""
    if len(word) < 2 or not word.isalpha() or (SIGNED.match(below) and not is_rule(below)):
        return False
    if word.istitle():
        return len(word) > 2 and not any(sign.islower() and sign != "x" for sign in rest)
    has_no_case = word.lower() == word.upper()
    return has_no_case and bool(rest) and ")" not in below and not any(map(str.isalpha, rest))


def numbers(line: Line) -> list[Written]:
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
        raise number.fault("a number is missing beside the sign")
    for cell in number.cells[: MOST_DIGITS + 1]:
        if not (cell.isalpha() or cell in "0123456789*" + BLANK + OPEN):
            raise number.fault(f"{quoted(cell)} is no digit, letter or blank", "Write a blank as □, *, ., # or ?")
    if len(number.cells) > MOST_DIGITS + spare:
        raise number.fault(f"a number has {len(number.cells):,} digits, and the limit is {MOST_DIGITS}")
    if OPEN in number.cells[1 + spare :]:
        raise number.fault("~ stands inside a number", "Put it first: it stands for any further digits at the left")
    return number


def equation(text: str) -> tuple[str, str] | None:
    """The two sides of a calculation on one line, without spaces, and with × wherever * or x means it."""
    text = plain(text).strip()
    if "=" not in text[1:]:
        return None
    if not re.search(r"[-+×÷/]", text):
        text, spaced = re.subn(r"(?<=[^ =]) +[*xX] +(?=[^ =])", TIMES, text, count=1)
        for sign in "" if spaced else "x*":
            if text.count(sign) == 1 and TIMES not in text:
                text = re.sub(rf"(?<=[^=])[{sign}](?=[^=])", TIMES, text)
    match = EQUATION.fullmatch(text.replace(" ", ""))
    return (match[1].replace("/", DIVIDED), match[2].replace("/", DIVIDED)) if match else None
