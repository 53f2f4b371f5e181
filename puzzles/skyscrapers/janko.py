"""Finding Janko's text: a header, four lines of clues, and the square. Every text is asked, so this imports little."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from rizume.engine.kinds.source import Fit, Line, Source
from rizume.engine.regex import regex
from rizume.puzzles.common.characters import narrow

#: The rows, the columns, the greatest height, and any other rules.
HEADER = regex(r"([0-9]{1,9}) \1 ([0-9]{1,9})((?: [A-Za-z]+)*)")
SIDES = 4
MOST_LINES = 60


def cells_of(line: Line) -> list[str]:
    return re.findall(r"[^\s,;|\"]+", narrow(line.text))


def header_of(line: Line) -> re.Match[str] | None:
    return HEADER.fullmatch(" ".join(cells_of(line))) if len(line.text) < 200 else None


def lines_below(source: Source, side: int) -> list[Line]:
    """Up to a title. Blank lines and comments may stand between them."""
    written: Iterator[Line] = (line for line in source.ahead() if cells_of(line) and line.text.lstrip()[0] != "#")
    rows = takewhile(lambda line: not re.search(r"[^\W\d_]{2}", line.text), islice(written, 1, MOST_LINES))
    return list(islice(rows, SIDES + side))


def fit(source: Source) -> Fit:
    """Other kinds have such a header too, but just a square below it."""
    first = source.peek()
    header = header_of(first) if first else None
    if header is None:
        return Fit.NO
    side = int(header[1])
    rows = list(map(cells_of, lines_below(source, side)))
    if not rows or (not header[3] and side != len(rows[0]) == 5):  # the top of a plain 3×3, with no corners
        return Fit.NO
    is_whole = len(rows) == SIDES + side and all(len(row) == side for row in rows)
    return Fit.SURE if is_whole and any("-" in row for row in rows[SIDES:]) else Fit.IF_ASKED
