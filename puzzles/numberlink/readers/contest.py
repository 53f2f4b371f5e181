"""The files of the DA Symposium's Algorithm Design Contest: a size, then each pair as two points (x, y) from 0."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.source import Entry, Fit, Line, Options, Source, attempt
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.numberlink.board import MOST_PAIRS, check_size
from rizume.puzzles.numberlink.readers.grid import from_labels

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.numberlink.puzzle import Numberlink

NUMBER = r"\s*([0-9]{1,9})\s*"
POINT = rf"\({NUMBER},{NUMBER}(?:,\s*1\s*)?\)"
SIZE = regex(rf"SIZE{NUMBER}[X×]{NUMBER}(?:[X×]{NUMBER})?", re.IGNORECASE)
COUNT = regex(rf"LINE_NUM{NUMBER}", re.IGNORECASE)
PAIR = regex(rf"LINE\s*#{NUMBER}{POINT}[-\s]*{POINT}", re.IGNORECASE)
STATEMENT = regex(r"(LINE|VIA)\s*[#_\d]|.*\(\s*\d+\s*,", re.IGNORECASE)


def fit(source: Source) -> Fit:
    first = source.peek()
    if first is None or not SIZE.fullmatch(narrow(first.text[:100]).strip()):
        return Fit.NO
    return Fit.SURE if any(narrow(text[:100]).strip().upper().startswith("LINE") for text in source.head(6)) else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    """Up to a line that is none of its own. What is left out by that makes the count of pairs wrong."""
    lines: list[Line] = []
    for number, raw in source.ahead():
        text = narrow(raw).strip()
        if not text or text.startswith("#"):
            continue
        if lines and not STATEMENT.match(text):
            break
        source.skip_through(number)
        if len(lines) <= MOST_PAIRS + 2:
            lines.append(Line(number, text))
    yield attempt(lines[0].number, _puzzle, lines, options)


def _puzzle(lines: Sequence[Line], options: Options) -> Numberlink:
    width, height, *layers = map(int, re.findall("[0-9]+", lines[0].text))
    if layers not in ([], [1]):
        raise InputError(tr("the board has {count} layers", count=layers[0]), tr("Only flat boards are supported"))
    check_size(height, width)
    rows = [[""] * width for _ in range(height)]
    stated = None
    pairs = 0
    for line in lines[1:]:
        if count := COUNT.fullmatch(line.text):
            stated = int(count[1])
        else:
            _write_pair(rows, line)
            pairs += 1
    if stated not in (None, pairs) and pairs <= MOST_PAIRS:
        cause = tr("LINE_NUM is {stated}, but {found} pairs follow", stated=stated, found=pairs)
        raise InputError(cause, tr("Check that the file is whole"))
    return from_labels(rows, options)


def _write_pair(rows: list[list[str]], line: Line) -> None:
    pair = PAIR.fullmatch(line.text)
    if not pair:
        cause = tr("cannot read {text}", text=quoted(line.text))
        raise InputError(cause, tr("Write a pair as LINE#1 (0,0)-(3,1)"), line.place)
    label, *points = map(int, pair.groups())
    for x, y in points[:2], points[2:]:
        if y >= len(rows) or x >= len(rows[y]):
            cause = tr("({x},{y}) is outside the board", x=x, y=y)
            raise InputError(cause, tr("Count from 0, across first"), line.place)
        if rows[y][x]:
            cause = tr("({x},{y}) is an end of line {label} already", x=x, y=y, label=rows[y][x])
            raise InputError(cause, tr("Correct one"), line.place)
        rows[y][x] = str(label)
