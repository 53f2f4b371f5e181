"""Sudoku as people save it. `docs/formats.md` has an example of each format."""

from rizume.engine.source import Reader
from rizume.puzzles.sudoku.readers import documents, table, text

READERS = [
    Reader("OpenSudoku", documents.fit_xml, documents.read_xml),
    Reader("SadMan", documents.fit_sections, documents.read_sections),
    Reader("nested lists", documents.fit_lists, documents.read_lists),
    Reader("table", table.fit, table.read),
    Reader("text", text.fit, text.read),
]
