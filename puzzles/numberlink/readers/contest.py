"""The files of the DA Symposium's Algorithm Design Contest: a size, then each pair as two points (x, y) from 0."""

import re
from collections.abc import Iterator, Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.numberlink.board import MOST_PAIRS, check_size
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.readers.cells import from_labels

NUMBER = r"\s*([0-9]{1,9})\s*"
POINT = rf"\({NUMBER},{NUMBER}(?:,\s*1\s*)?\)"
SIZE = re.compile(rf"SIZE{NUMBER}[X×]{NUMBER}(?:[X×]{NUMBER})?", re.IGNORECASE)
COUNT = re.compile(rf"LINE_NUM{NUMBER}", re.IGNORECASE)
PAIR = re.compile(rf"LINE\s*#{NUMBER}{POINT}[-\s]*{POINT}", re.IGNORECASE)


def _statements(source: Source) -> Iterator[Line]:
    lines = (Line(number, narrow(text).strip()) for number, text in source)
    return (line for line in lines if line.text and not line.text.startswith("#"))


def fit(source: Source) -> Fit:
    lines = [narrow(text[:100]).strip() for text in source.head(6)]
    sized = any(map(SIZE.fullmatch, lines)) and any(text.upper().startswith("LINE") for text in lines)
    return Fit.SURE if sized else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    lines: list[Line] = []
    for line in _statements(source):
        if SIZE.fullmatch(line.text):
            if lines:
                yield attempt(lines[0].number, _puzzle, lines, options)
            lines = [line]
        elif 0 < len(lines) <= MOST_PAIRS + 2:
            lines.append(line)
    if lines:
        yield attempt(lines[0].number, _puzzle, lines, options)


def _puzzle(lines: Sequence[Line], options: Options) -> Numberlink:
    width, height, *layers = map(int, re.findall("[0-9]+", lines[0].text))
    if layers not in ([], [1]):
        raise InputError(f"the board has {layers[0]} layers", "Only flat boards are supported")
    check_size(height, width)
    rows, stated, pairs = [[""] * width for _ in range(height)], None, 0
    for line in lines[1:]:
        if count := COUNT.fullmatch(line.text):
            stated = int(count[1])
        elif pair := PAIR.fullmatch(line.text):
            label, *points = map(int, pair.groups())
            pairs += 1
            for x, y in points[:2], points[2:]:
                if x >= width or y >= height:
                    raise InputError(f"({x},{y}) is outside the board", "Count from 0, across first", line.place)
                if rows[y][x]:
                    raise InputError(f"({x},{y}) is an end of line {rows[y][x]} already", "Correct one", line.place)
                rows[y][x] = str(label)
        else:
            raise InputError(f"cannot read {quoted(line.text)}", "Write a pair as LINE#1 (0,0)-(3,1)", line.place)
    if stated not in (None, pairs) and pairs <= MOST_PAIRS:
        raise InputError(f"LINE_NUM is {stated}, but {pairs} pairs follow", "Check that the file is whole")
    return from_labels(rows, options)
