"""Numberlink as people save it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Reader, Source, attempt
from rizume.puzzles.numberlink.board import LONGEST_SIDE, Board
from rizume.puzzles.numberlink.puzzle import Numberlink


def _puzzle(lines: list[str], rules: str) -> Numberlink:
    rows = [
        ["" if name == "0" else name for name in (line.split() if " " in line else line.replace(".", "0"))]
        for line in lines
    ]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError(f"row {number} has {len(row)} cells, and row 1 has {len(rows[0])}", "Make them equal")
    return Numberlink(Board.from_rows(rows, rules))


def _fit(source: Source) -> Fit:
    names = [name for line in source.head(LONGEST_SIDE) for name in line.split()]
    counts = Counter(name for name in names if name != "0")
    paired = names and all(map(str.isdecimal, names)) and 2 * list(counts.values()).count(2) > len(counts)
    return Fit.LIKELY if paired else Fit.IF_ASKED


def _read(source: Source, options: Mapping[str, Any]) -> Iterator[Entry]:
    yield attempt(1, _puzzle, source.head(LONGEST_SIDE + 1), options.get("rules", "classic"))


READERS = [Reader("grid", _fit, _read)]
