"""puzz.link addresses of grids of numbers. They are decoded, never fetched."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted

ADDRESS = re.compile(r"\?(?P<name>[a-z]+)(?:_edit|_play)?/(?P<flags>(?:[a-z][\w:]*/)*)(\d{1,9})/(\d{1,9})/([^\s&#]*)")
TOKEN = re.compile(r"[0-9a-f]|-[0-9a-f]{2}|\+[0-9a-f]{3}|.")
LONGEST_RUN = 20
LARGEST_SIDE = 1000


class Address(NamedTuple):
    name: str
    flags: list[str]
    width: int
    height: int
    body: str

    def cells(self) -> list[int | None]:
        """Row by row, None for an empty cell."""
        if not (0 < self.width <= LARGEST_SIDE and 0 < self.height <= LARGEST_SIDE):
            raise InputError(f"a board of {self.width}×{self.height} is past the size limit")
        cells: list[int | None] = []
        for token in TOKEN.findall(self.body.rstrip("/")):
            if "g" <= token <= "z":
                cells += [None] * (ord(token) - ord("f"))
            elif token == ".":
                raise InputError("the link has a ? clue, which is not supported")
            elif token[-1] in "0123456789abcdef":
                cells.append(int(token.lstrip("-+"), 16))
            else:
                raise InputError(f"the link holds the unexpected character {quoted(token)}", "Copy it again")
        if len(cells) != self.width * self.height:
            raise InputError(f"the link gives {len(cells)} cells, need {self.width * self.height}", "Copy all of it")
        return cells


def parse(text: str) -> Address | None:
    match = ADDRESS.search(text)
    if not match:
        return None
    return Address(match["name"], match["flags"].split("/")[:-1], int(match[3]), int(match[4]), match[5])


def write(name: str, width: int, cells: Sequence[int]) -> str:
    """0 is an empty cell."""
    body = ""
    for filled, run in groupby(cells, bool):
        numbers = list(run)
        if filled:
            body += "".join(f"{n:x}" if n < 16 else f"-{n:02x}" if n < 256 else f"+{n:03x}" for n in numbers)
        else:
            whole, rest = divmod(len(numbers), LONGEST_RUN)
            body += "z" * whole + (chr(ord("f") + rest) if rest else "")
    return f"https://puzz.link/p?{name}/{width}/{len(cells) // width}/{body}"
