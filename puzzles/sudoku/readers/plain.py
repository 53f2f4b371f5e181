"""A line of 81 cells and nothing else. It is by far the commonest, so it has a quick way of its own."""

import re
from functools import cache
from operator import getitem

from rizume.engine.kinds.formats import Found
from rizume.engine.kinds.source import Options
from rizume.engine.regex import regex
from rizume.puzzles.sudoku.layout import CLASSIC
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import AREA, SIDE, from_cells
from rizume.puzzles.sudoku.readers.symbols import BLANKS, DIGITS

PLAIN = regex(f"[1-9{re.escape(BLANKS)}]{{81}}")
#: What is left of a puzzle that a spreadsheet took for a number.
LOST_DIGITS = "0" * 60
CANDIDATES = AREA * SIDE
HOUSES_OF_A_CELL = 3


def find(text: str) -> Found | None:
    is_plain = len(text) == AREA and PLAIN.fullmatch(text) and text.strip("-_*ー") and not text.endswith(LOST_DIGITS)
    return Found(text) if is_plain else None


@cache
def _clues() -> list[dict[str, int]]:
    """For each cell and digit, the bit of its candidate; and above all those, a bit for it in each of its houses."""
    table = []
    for cell, box in enumerate(CLASSIC.boxes):
        row, column = divmod(cell, SIDE)
        houses = (1 << row | 1 << SIDE + column | 1 << 2 * SIDE + box) << CANDIDATES
        table.append(
            dict.fromkeys(BLANKS, 0)
            | {sign: 1 << n * AREA + cell | houses << n * HOUSES_OF_A_CELL * SIDE for n, sign in enumerate(DIGITS)}
        )
    return table


def build(text: str, options: Options) -> Sudoku:
    """A digit that a house has twice makes a carry in the sum, which then has fewer bits."""
    if not options:
        total = sum(filter(None, map(getitem, _clues(), text)))
        givens = total & (1 << CANDIDATES) - 1
        if total.bit_count() == (1 + HOUSES_OF_A_CELL) * givens.bit_count():
            return Sudoku(CLASSIC, givens)
    return from_cells(text, options)
