"""CSV and its kin: a header, and a puzzle in each row."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Fit, Options, Source
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import text as running_text
from rizume.puzzles.sudoku.readers.cells import is_full
from rizume.puzzles.sudoku.readers.line import read_line

PUZZLE = re.compile(r"(puzzle|quiz|quizze|question|sudoku|grid|board|problem|問題)s?", re.IGNORECASE)
SOLUTION = re.compile(r"(solution|answer|solved|解答|答え)s?", re.IGNORECASE)
LINES_ABOVE = 20


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]
    puzzle: int


def _split(text: str, delimiter: str) -> list[str]:
    try:
        return [field.strip() for field in next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))]
    except csv.Error:
        return []


def _header(source: Source) -> Header | None:
    """The line above the first puzzle, if it has as many fields or names the puzzle's column."""
    above = None
    for line in islice(source, LINES_ABOVE):
        if read_line(line.number, narrow(line.text), {}):
            break
        if line.text.strip(" \t,;") and not line.text.startswith("# "):
            above = line
    else:
        return None
    if above is None:
        return None
    delimiter = max(",;\t|", key=above.text.count)
    names, fields = _split(above.text, delimiter), _split(narrow(line.text), delimiter)
    entries = {column: entry for column, field in enumerate(fields) if (entry := read_line(0, field, {}))}
    found = [column for column in entries if column < len(names) and not SOLUTION.fullmatch(names[column])]
    found.sort(key=lambda column: isinstance(puzzle := entries[column].puzzle, Sudoku) and is_full(puzzle))
    named = [column for column, name in enumerate(names) if PUZZLE.fullmatch(name)]
    columns = [column for column in named if column in found] or found or named
    if columns and (named or 1 < len(names) <= len(fields) <= len(names) + 1):
        return Header(above.number, delimiter, names, columns[0])
    return None


def fit(source: Source) -> Fit:
    return Fit.SURE if _header(source) else Fit.NO


def read(source: Source, options: Options) -> Iterator[Entry]:
    header = _header(source)
    assert header, "fit has found it"
    names = _distinct(header.names)
    solution = next((name for name in names if SOLUTION.fullmatch(name)), "")
    title = next((name for name in names if name.lower() in ("title", "name", "id")), "")
    lines = (line.text + "\n" for line in source if line.number > header.line)
    rows, number = csv.reader(lines, delimiter=header.delimiter, skipinitialspace=True), header.line + 1
    try:
        for row in rows:
            if "".join(row).strip(" \t`") and [field.strip() for field in row] != header.names:
                extra = {f"column {n}": field for n, field in enumerate(row[len(names) :], len(names) + 1) if field}
                columns = dict(zip(names, row + [""] * len(names), strict=False)) | extra
                entry = _entry(number, columns[names[header.puzzle]], options)
                entry.columns, entry.title = columns, columns.get(title, "").strip()
                entry.solution = narrow(columns.get(solution, "")).strip(" '\"=")
                yield entry
            number = header.line + rows.line_num + 1
    except csv.Error as error:
        raise InputError(f"the table is faulty ({error})", "Look for an unclosed quote", f"line {number}") from None


def _distinct(names: list[str]) -> list[str]:
    return [name if name and name not in names[:n] else f"{name or 'column'} {n + 1}" for n, name in enumerate(names)]


def _entry(number: int, field: str, options: Options) -> Entry:
    if "\n" in field.strip():
        found = list(running_text.read(Source(field), options))
        if len(found) == 1 and found[0].puzzle:
            return Entry(found[0].puzzle, line=number)
    elif entry := read_line(number, narrow(field), options):
        return entry
    error = InputError(f"the puzzle's column holds {quoted(field)}", "It needs 81 cells", f"line {number}")
    return Entry(error=error, line=number)
