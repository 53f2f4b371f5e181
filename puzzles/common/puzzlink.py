"""puzz.link addresses. They are decoded, never fetched."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby
from math import ceil
from string import ascii_lowercase, digits
from typing import NamedTuple, TypeVar

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Found
from rizume.engine.regex import regex
from rizume.engine.translatable import tr

LINK = regex(r"""(?<![^\s,;"'<(])[^\s,;"'<(?]{,200}\?(?P<name>[a-z]+)(?:_edit|_play)?/(?P<rest>[^\s,;"'<>)]*)""")
REST = regex(r"(?P<flags>(?:[a-z][\w:]*/)*)(\d{1,9})/(\d{1,9})/([^&#]*).*")
TOKEN = regex(r"[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}|.")
SENTENCE_ENDS = ".!?。、」"
QUESTION_MARK = -1
LONGEST_RUN = 20
LARGEST_SIDE = 1000
BASE_36 = digits + ascii_lowercase
COPY_ALL = tr("Copy all of it")
T = TypeVar("T")


class Address(NamedTuple):
    name: str
    flags: list[str]
    width: int
    height: int
    body: str

    def cells(self, hides: bool = False) -> list[int | None]:
        """Row by row, None for an empty cell. If the kind `hides` numbers, a `?` is QUESTION_MARK."""
        if not (0 < self.width <= LARGEST_SIDE and 0 < self.height <= LARGEST_SIDE):
            raise InputError(
                tr("a board of {width}×{height} is past the size limit", width=self.width, height=self.height)
            )
        body = Body(self.body)
        cells = body.at_least(self.width * self.height, hides)
        if body.rest:
            cells += body.at_least(None, hides)
        return _counted(cells, self.width * self.height)


def _counted(cells: list[T], need: int) -> list[T]:
    if len(cells) != need:
        raise InputError(tr("the link gives {found} cells, need {need}", found=len(cells), need=need), COPY_ALL)
    return cells


def unexpected(text: str) -> InputError:
    return InputError(tr("the link holds the unexpected character {text}", text=quoted(text)), COPY_ALL)


class Body:
    """What follows the size, taken from the left."""

    def __init__(self, text: str) -> None:
        self._text = text.rstrip("/")
        self._at = 0

    @property
    def rest(self) -> str:
        """Without the end of a sentence that the link stands in."""
        return self._text[self._at :].rstrip(SENTENCE_ENDS + "/")

    def take(self, count: int) -> str:
        """So many characters."""
        self._at += count
        if self._at > len(self._text):
            raise InputError(tr("the link ends too soon"), COPY_ALL)
        return self._text[self._at - count : self._at]

    def end(self) -> None:
        if self.rest:
            raise InputError(tr("{text} follows the end of the board", text=quoted(self.rest)), tr("Check its size"))

    def at_least(self, count: int | None, hides: bool = False) -> list[int | None]:
        """Numbers in hex, until there are so many or more, or to its end."""
        cells: list[int | None] = []
        while (count is None or len(cells) < count) and (match := TOKEN.match(self._text, self._at)):
            token = self.take(len(match[0]))
            if "g" <= token <= "z":
                cells += [None] * (ord(token) - ord("f"))
            elif token == "." and hides:
                cells.append(QUESTION_MARK)
            elif token == ".":
                raise InputError(tr("a ? clue is not supported"), tr("Give each clue its number"))
            elif token[-1] in "0123456789abcdef":
                cells.append(int(token.lstrip("-+"), 16))
            else:
                raise unexpected(token)
        return cells

    def numbers(self, count: int, hides: bool = False) -> list[int | None]:
        """Just so many, with None for a blank. If the kind `hides` numbers, a `?` is QUESTION_MARK."""
        return _counted(self.at_least(count, hides), count)

    def small(self, count: int) -> list[int | None]:
        """Numbers up to 4, each of which may stand for one or two blanks after it too. A `.` is QUESTION_MARK."""
        cells: list[int | None] = []
        while len(cells) < count and self._at < len(self._text):
            token = self.take(1)
            if "g" <= token <= "z":
                cells += [None] * (ord(token) - ord("f"))
            elif token in "0123456789abcde":
                blanks, number = divmod(int(token, 16), 5)
                cells += [number, *[None] * blanks]
            elif token == ".":
                cells.append(QUESTION_MARK)
            else:
                raise unexpected(token)
        return _counted(cells[:count], count)

    def packed(self, count: int, base: int, each: int) -> list[int]:
        """Digits of a base, so many to a character, the highest first."""
        found: list[int] = []
        for token in self.take(ceil(count / each)):
            if token not in BASE_36[: base**each]:
                raise unexpected(token)
            found += [BASE_36.index(token) // base**place % base for place in reversed(range(each))]
        return found[:count]


def find(names: Collection[str], text: str) -> Found | None:
    """A link to a puzzle of one of these names."""
    match = LINK.search(text) if "?" in text else None
    return Found(match[0]) if match and match["name"] in names else None


def parse(text: str) -> Address:
    link = LINK.fullmatch(text)
    rest = REST.fullmatch(link["rest"]) if link else None
    if not link or not rest:
        raise InputError(tr("the link has no size or no cells"), COPY_ALL)
    return Address(link["name"], rest["flags"].split("/")[:-1], int(rest[2]), int(rest[3]), rest[4])


def _token(number: int) -> str:
    if number == QUESTION_MARK:
        return "."
    if number < 16:
        return f"{number:x}"
    return f"-{number:02x}" if number < 256 else f"+{number:03x}"


def _blanks(count: int) -> str:
    whole, rest = divmod(count, LONGEST_RUN)
    return "z" * whole + (chr(ord("f") + rest) if rest else "")


def as_hex(cells: Sequence[int | None]) -> str:
    text = ""
    for cell, run in groupby(cells):
        length = len(list(run))
        text += _blanks(length) if cell is None else _token(cell) * length
    return text


def as_small(cells: Sequence[int | None]) -> str:
    def with_blanks(match: re.Match[str]) -> str:
        return f"{int(match[1]) + 5 * len(match[2]):x}"

    plain = "".join(" " if cell is None else _token(cell) for cell in cells)
    return re.sub(" +", lambda run: _blanks(len(run[0])), re.sub("([0-4])( {,2})", with_blanks, plain))


def as_packed(values: Sequence[int], base: int, each: int) -> str:
    chunks = ([*values[at : at + each], *[0] * each][:each] for at in range(0, len(values), each))
    return "".join(BASE_36[int("".join(map(str, chunk)), base)] for chunk in chunks)


def link(name: str, width: int, height: int, body: str) -> str:
    """A last `/` keeps a last `.` from passing for the end of a sentence."""
    return f"https://puzz.link/p?{name}/{width}/{height}/{body}" + ("" if body[-1:].isalnum() else "/")


def write(name: str, width: int, cells: Sequence[int]) -> str:
    """0 is an empty cell."""
    return link(name, width, len(cells) // width, as_hex([cell or None for cell in cells]))
