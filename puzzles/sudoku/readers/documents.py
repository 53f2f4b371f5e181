"""Formats with a structure of their own: OpenSudoku's XML, SadMan's sections, and nested lists."""

import re
from collections.abc import Iterator

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import text
from rizume.puzzles.sudoku.readers.cells import AREA, SIDE, candidates_of, from_cells
from rizume.puzzles.sudoku.readers.grid import read_row

SECTION = re.compile(r"\[([A-Za-z ]+)\]")


def fit_xml(source: Source) -> Fit:
    tagged = any(line.lstrip().startswith("<") for line in source.head(1))
    return Fit.SURE if tagged and "<opensudoku" in "".join(source.head(10)).lower() else Fit.NO


def read_xml(source: Source, options: Options) -> Iterator[Entry]:
    from xml.parsers import expat

    found: list[Entry] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag.lower() == "game":
            found.append(attempt(parser.CurrentLineNumber, from_cells, attributes.get("data", "").strip()))

    def refuse(*_: object) -> None:
        raise InputError("XML entities are not allowed", place=f"line {parser.CurrentLineNumber}")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EntityDeclHandler = start, refuse
    try:
        for line in source:
            if parser.CurrentByteIndex > 0 or line.text.strip():
                parser.Parse(line.text.lstrip() + "\n")
            yield from found
            found.clear()
        parser.Parse("", True)
    except expat.ExpatError as error:
        raise InputError(f"the XML is faulty ({expat.ErrorString(error.code)})", place=f"line {error.lineno}") from None


def fit_sections(source: Source) -> Fit:
    for line in source:
        if line.text.strip() and not line.text.startswith("#"):
            return Fit.SURE if line.text.strip().lower() == "[puzzle]" else Fit.NO
    return Fit.NO


def read_sections(source: Source, options: Options) -> Iterator[Entry]:
    """`[Puzzle]` holds the clues, and `[State]` the same grid with the player's entries."""
    sections: dict[str, list[Line]] = {}
    lines = sections.setdefault("puzzle", [])
    for line in Source(source.text()):
        if heading := SECTION.fullmatch(line.text.strip()):
            lines = sections.setdefault(heading[1].lower(), [])
        else:
            lines.append(line)
    entries = list(text.read(sections["puzzle"], options))
    cells = [cell for line in sections.get("state", []) if (row := read_row(*line)) for cell in row.cells]
    if cells and isinstance(puzzle := entries[0].puzzle if entries else None, Sudoku):
        if len(cells) != AREA or len(entries) > 1:
            raise InputError(f"[State] has {len(cells)} cells, need {AREA} for one puzzle")
        placed = candidates_of([int(cell) if cell in set("123456789") else 0 for cell in cells])
        entries[0].puzzle = Sudoku(puzzle.layout, puzzle.givens, placed & ~puzzle.givens)
    yield from entries


def fit_lists(source: Source) -> Fit:
    if not literal.looks_nested(source):
        return Fit.NO
    row = re.search(r"[\[{(]([^][{}()]*)[]})]", "".join(source.head(SIDE * 2))[:5000].replace("[]", ""))
    return Fit.LIKELY if row and row[1].strip(", ").count(",") + 1 in (SIDE, AREA) else Fit.MAYBE


def read_lists(source: Source, options: Options) -> Iterator[Entry]:
    value = literal.nested(source)
    if len(value) == AREA and all(isinstance(cell, str) and len(cell) < 2 for cell in value):
        value = [value]
    for rows in literal.grids(value):
        if all(len(row) > AREA // 2 for row in rows):
            yield from (_numbered(n, attempt(0, from_cells, row)) for n, row in enumerate(rows, 1))
        else:
            yield attempt(0, _from_rows, rows, options)


def _numbered(number: int, entry: Entry) -> Entry:
    entry.error = entry.error and entry.error.at(f"item {number}")
    return entry


def _from_rows(rows: list[list[str]], options: Options) -> Sudoku:
    for number, row in enumerate(rows, 1):
        if len(row) != SIDE:
            raise InputError(f"found {len(row)} cells, need {SIDE}", place=f"row {number}")
    if len(rows) != SIDE:
        raise InputError(f"found {len(rows)} rows, need {SIDE}")
    return from_cells([cell for row in rows for cell in row], options)
