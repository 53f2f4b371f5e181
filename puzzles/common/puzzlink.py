"""puzz.link addresses of grids of numbers. They are decoded, never fetched."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import Found
from rizume.engine.patterns import regex
from rizume.engine.translatable import tr

LINK = regex(r"""(?<![^\s,;"'<(])[^\s,;"'<(?]{,200}\?(?P<name>[a-z]+)(?:_edit|_play)?/(?P<rest>[^\s,;"'<>)]*)""")
REST = regex(r"(?P<flags>(?:[a-z][\w:]*/)*)(\d{1,9})/(\d{1,9})/([^&#]*).*")
TOKEN = regex(r"[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}|.")
SENTENCE_ENDS = ".!?。、」"
QUESTION_MARK = -1
LONGEST_RUN = 20
LARGEST_SIDE = 1000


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
        cells: list[int | None] = []
        for token in TOKEN.findall(self.body.rstrip("/")):
            if "g" <= token <= "z":
                cells += [None] * (ord(token) - ord("f"))
            elif token in SENTENCE_ENDS and len(cells) == self.width * self.height:
                continue
            elif token == "." and hides:
                cells.append(QUESTION_MARK)
            elif token == ".":
                raise InputError(tr("a ? clue is not supported"), tr("Give each clue its number"))
            elif token[-1] in "0123456789abcdef":
                cells.append(int(token.lstrip("-+"), 16))
            else:
                cause = tr("the link holds the unexpected character {text}", text=quoted(token))
                raise InputError(cause, tr("Copy all of it"))
        if len(cells) != self.width * self.height:
            cause = tr("the link gives {found} cells, need {need}", found=len(cells), need=self.width * self.height)
            raise InputError(cause, tr("Copy all of it"))
        return cells


def find(names: Collection[str], text: str) -> Found | None:
    """A link to a puzzle of one of these names."""
    match = LINK.search(text) if "?" in text else None
    return Found(match[0]) if match and match["name"] in names else None


def parse(text: str) -> Address:
    link = LINK.fullmatch(text)
    rest = REST.fullmatch(link["rest"]) if link else None
    if not link or not rest:
        raise InputError(tr("the link has no size or no cells"), tr("Copy all of it"))
    return Address(link["name"], rest["flags"].split("/")[:-1], int(rest[2]), int(rest[3]), rest[4])


def _token(number: int) -> str:
    if number == QUESTION_MARK:
        return "."
    return f"{number:x}" if number < 16 else f"-{number:02x}" if number < 256 else f"+{number:03x}"


def write(name: str, width: int, cells: Sequence[int]) -> str:
    """0 is an empty cell."""
    body = ""
    for filled, run in groupby(cells, bool):
        numbers = list(run)
        if filled:
            body += "".join(map(_token, numbers))
        else:
            whole, rest = divmod(len(numbers), LONGEST_RUN)
            body += "z" * whole + (chr(ord("f") + rest) if rest else "")
    return f"https://puzz.link/p?{name}/{width}/{len(cells) // width}/{body}"
