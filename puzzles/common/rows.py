"""Grids of short cells as people type them: plain, boxed or from a spreadsheet, among titles and comments."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, pairwise
from typing import NamedTuple, TypeVar

from rizume.engine.errors import InputError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Entry, Line, Options, Read, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.lines import LINES_TO_LOOK_AT, REMARK, UNDERLINE, tidied

BARS = str.maketrans(dict.fromkeys("│┃║", "|"))
RULE = re.compile(r"(?=.*(?:--|==|\+-|-\+|[─━═]))[-=+|:\s\u2500-\u257f]+|```.*")
OPERATOR = re.compile(r"^\s*[×+]\s*[\w*.□]|^[\s\w*.□]+\)\s*[\d*.□A-Z]{2}")
LONGEST_ROW = 2000  # characters


T = TypeVar("T")


class Row(NamedTuple):
    #: Where an error should point: "line 3".
    place: str
    cells: list[str]
    line: int = 0


#: Tells a row from a title. It may split the cells further.
Sift = Callable[[list[str]], list[str] | None]


def fields(text: str, separator: str) -> list[str]:
    """A spreadsheet's cells, without their quotes or the `.0` of a whole number."""
    return [re.sub(r"(?<=\d)\.0+$", "", cell.strip().strip("\"'").strip()) for cell in text.split(separator)]


def _split(text: str) -> list[str]:
    for separator in "\t,;":
        if separator in text and "|" not in text:
            return fields(text, separator)
    parts = text.strip().removeprefix("|").removesuffix("|").split("|")
    return [cell for part in parts for cell in part.split() or [""]]


def is_cut(above: Sequence[Row], below: Sequence[Row]) -> bool:
    """Whether these are one grid: a lone row belongs to the rows of its width that are one line away."""
    if min(len(above), len(below)) != 1:
        return False
    return below[0].line == above[-1].line + 2 and len(below[0].cells) == len(above[-1].cells)


def without_margins(rows: list[Row], is_blank: Callable[[str], bool]) -> list[list[Row]]:
    """The grids among a spreadsheet's empty rows and outer columns, if every blank in them is written with a sign."""
    used = [column for row in rows for column, cell in enumerate(row.cells) if cell]
    inner = slice(min(used, default=0), max(used, default=0) + 1)
    runs = groupby(rows, lambda row: any(row.cells))
    grids = [[row._replace(cells=row.cells[inner]) for row in run] for written, run in runs if written]
    cells = [cell for grid in grids for row in grid for cell in row.cells]
    return grids if all(cells) and any(map(is_blank, cells)) else [rows]


def blocks(lines: Iterable[Line], sift: Sift, most: int, square: bool = False) -> Iterator[list[Row]]:
    """The grids of a text, parted by titles, blank lines and bare rules. One with more rows than `most` is cut.

    A `square` goes on past blank lines until it is as high as it is wide.
    """
    grid: list[Row] = []
    for rows in _paragraphs(lines, sift, most, square):
        if not square and len(grid) <= most and is_cut(grid, rows):
            grid += rows
            continue
        if grid:
            yield grid
        grid = rows
    if grid:
        yield grid


def _paragraphs(lines: Iterable[Line], sift: Sift, most: int, square: bool) -> Iterator[list[Row]]:
    """A title is one with no rows."""
    rows: list[Row] = []
    for number, text, cells in _sifted(lines, sift):
        if cells is not None:
            if len(rows) <= most:
                rows.append(Row(f"line {number}", cells, number))
            continue
        if square and rows and not text.strip() and len(rows) < len(rows[0].cells):
            continue
        if any(any(row.cells) for row in rows):
            yield rows
        if text.strip():
            yield []
        rows = []
    if any(any(row.cells) for row in rows):
        yield rows


def _sifted(lines: Iterable[Line], sift: Sift) -> Iterator[tuple[int, str, list[str] | None]]:
    """Each line's number and text, and its cells if it is a row."""
    texts = (Line(number, text[:LONGEST_ROW].translate(BARS)) for number, text in tidied(lines))
    texts = (Line(number, "" if UNDERLINE.fullmatch(text) else text) for number, text in texts)
    texts = (line for line in texts if not (REMARK.match(line.text) or RULE.fullmatch(line.text.strip())))
    sifted = ((number, text, sift(_split(text)) if text.strip(" ") else None) for number, text in texts)
    above = None
    for (number, text, cells), (_, _, below) in pairwise(chain(sifted, [(0, "", None)])):
        if cells is None and text.strip():
            cells = _as_row(_split(text), [row for row in (above, below) if row], sift)
        yield number, text, cells
        above = cells


def _as_row(words: list[str], neighbors: Sequence[list[str]], sift: Sift) -> list[str] | None:
    """What looks like a title is a row with a slip, if it is as wide as a row beside it and mostly like that."""
    known = {cell.lower() for row in neighbors for cell in row if cell}
    known |= {word.lower() for word in words if word.isalpha() and len(word) > 1 and sift([word, word])}
    for cells in words, list("".join(words)):
        if len(cells) in map(len, neighbors) and 2 * sum(cell.lower() in known for cell in cells) > len(cells):
            return cells
    return None


def first_block(source: Source, sift: Sift, square: bool = False) -> list[Row]:
    """As much of the first grid as a reader needs to tell whether it fits. A written calculation has none."""
    lines = list(islice(source, LINES_TO_LOOK_AT))
    if any(OPERATOR.search(narrow(line.text[:LONGEST_ROW])) for line in lines):
        return []
    found = blocks(lines, sift, LINES_TO_LOOK_AT, square)
    return next((rows for rows in found if len(rows) > 1), [])


def first_listed(source: Source) -> list[str]:
    """The first cells of a nested list, at a glance. A blank is empty, or is as it was written."""
    text = narrow("\n".join(line[:500] for line in source.head(LINES_TO_LOOK_AT)))
    rows = re.findall(r"[\[{(]([^][{}()]*,[^][{}()]*)[]})]", literal.COMMENT.sub("", text))
    return [cell.strip(" \t\n\"'") for row in rows for cell in row.rstrip(", \n").split(",")]


def read_lists(build: Callable[[list[Row]], Puzzle]) -> Read:
    """For a reader of nested lists: a puzzle from each grid."""

    def read(source: Source, options: Options) -> Iterator[Entry]:
        for grid in literal.grids(literal.nested(source)):
            yield attempt(0, build, [Row(f"row {number}", cells) for number, cells in enumerate(grid, 1)])

    return read


def require_even(rows: Sequence[Row], width: int | None = None, remedy: str = "Make the rows equal") -> None:
    """Refuse the first row that is not of this width, or else of the commonest."""
    width = width or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for row in rows:
        if len(row.cells) != width:
            cells = "cell" if len(row.cells) == 1 else "cells"
            raise InputError(f"the row has {len(row.cells)} {cells}, need {width}", remedy, row.place)


def in_rows(cells: Sequence[T], width: int) -> list[Sequence[T]]:
    """Cells in reading order, cut into their rows."""
    return [cells[first : first + width] for first in range(0, len(cells), width)]
