"""Running text: puzzles of one line and grids of nine, among titles, comments and rules."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from rizume.engine.source import Entry, Fit, Line, Options, Source
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import SIDE, is_full
from rizume.puzzles.sudoku.readers.grid import Row, is_rule, read_grids, read_row, true_rows
from rizume.puzzles.sudoku.readers.line import PLAIN, read_line

#: Column labels, a code fence, a statistic, or a header of SadMan's other than the description.
NO_TITLE = re.compile(r"([a-zA-Z]\d?[\s|]+){8}.*|```.*|Number of .*|Difficulty: .*|#[ACBSLU]\S.*")
LINES_TO_LOOK_AT = 60


def fit(source: Source) -> Fit:
    widths = []
    for line in islice(source, LINES_TO_LOOK_AT):
        text = narrow(line.text)
        if _is_comment(text):
            continue
        if entry := read_line(line.number, text, {}):
            return Fit.SURE if entry.puzzle or PLAIN.fullmatch(text.strip()) else Fit.LIKELY
        if row := read_row(line.number, text):
            widths.append(len(row.cells) if any(row.cells[SIDE:]) else len(row.cells[:SIDE]))
            if widths.count(SIDE) > SIDE // 2:
                return Fit.LIKELY
    return Fit.MAYBE if len(widths) == 1 and widths[0] > 2 * SIDE else Fit.IF_ASKED


def _is_comment(text: str) -> bool:
    return text.lstrip().startswith(("#", "//"))


def read(source: Iterable[Line], options: Options) -> Iterator[Entry]:
    """A full grid that agrees with the puzzle before it is that puzzle's solution."""
    last = None
    for entry in _entries(source, options):
        if last and not last.solution and _solves(entry, last) and entry.puzzle:
            last.solution = entry.puzzle.write()
            continue
        if last:
            yield last
        last = entry
    if last:
        yield last


def _solves(entry: Entry, last: Entry) -> bool:
    full, puzzle = entry.puzzle, last.puzzle
    if not (isinstance(full, Sudoku) and isinstance(puzzle, Sudoku)):
        return False
    return is_full(full) and not is_full(puzzle) and not puzzle.givens & ~full.givens


def _entries(source: Iterable[Line], options: Options) -> Iterator[Entry]:
    rows: list[Row] = []
    title, in_paragraph, left_over = "", 0, 0

    def grids() -> Iterator[Entry]:
        nonlocal title, left_over
        if not any(cell for row in rows[:left_over] for cell in row.cells):
            del rows[:left_over]  # a title has cut a grid in two, and empty rows must not stand in for its top
        if rows:
            left_over = found if (found := len(true_rows(rows))) < SIDE else 0
        for entry in read_grids(rows, options):
            entry.title, title = title, ""
            yield entry
        rows.clear()

    for number, raw in source:
        text = narrow(raw)
        comment = _is_comment(text)
        if not comment and (entry := read_line(number, text, options)):
            if rows:
                yield from grids()
            title = ""
            yield entry
        elif not comment and (row := read_row(number, text)):
            rows.append(row)
            in_paragraph += 1
        elif not text.strip():  # it may part the bands of one grid
            if in_paragraph > SIDE - 3 or len(true_rows(rows)) % SIDE == 0:
                yield from grids()
            in_paragraph = 0
        elif not is_rule(text) and not (comment and len(true_rows(rows)) % SIDE):
            yield from grids()
            title = title if NO_TITLE.fullmatch(text.strip()) else re.sub(r"^#D?|^//", "", raw.strip()).strip(" \t,;")
    yield from grids()
