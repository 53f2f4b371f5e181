"""Grids of nine lines: cells, with any decoration around them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Options, attempt
from rizume.puzzles.common.rows import fields
from rizume.puzzles.sudoku.readers.cells import DIGITS, GROUP, SIDE, VALUES, from_groups

BARS = str.maketrans(dict.fromkeys("│┃║╎┆!", "|"))
RULE = re.compile(r"(?=.*(?:[-=~]{3}|[─━═]|-\+-|(?:- ){5}.*[+|]))[-=~+|*.:'#_,; \t\u2500-\u257f]+")
DASHES = re.compile(r"\|?(?:-\|?){9}")
ROW_LABEL = re.compile(r"\s*(?:[A-Ja-j]|[rR][1-9])(?=[\s|])|\s*[1-9]\s*(?=\|)")
DATE = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]20\d\d")
FEWEST_CELLS = 5  # a line with fewer is a title


class Row(NamedTuple):
    line: int
    cells: list[str]
    #: Nine dashes: a blank row where dashes are blanks, and otherwise a rule.
    dashes: bool = False
    framed: bool = False


def is_rule(text: str) -> bool:
    return RULE.fullmatch(text.strip()) is not None


def read_row(number: int, text: str) -> Row | None:
    """None if the line is no row. A row of the wrong length is still a row."""
    text = text.translate(BARS)
    if DASHES.fullmatch("".join(text.split())):
        return Row(number, ["-"] * SIDE, dashes=True)
    cells = None if DATE.fullmatch(text.strip()) else _cells(text)
    if (label := ROW_LABEL.match(text)) and (cells is None or len(cells) == SIDE + 1):
        rest = text[label.end() :]
        cells = _cells(re.sub(rf"(?<=\|)\s*{label[0].strip()}\s*$", "", rest)) or cells
    if cells is None or (len(cells) != SIDE and is_rule(text)):
        return None
    return Row(number, cells, framed="|" in text)


def _cells(text: str) -> list[str] | None:
    for separator in "\t,;":
        cells = fields(text, separator)
        odd = sum(cell not in VALUES and not GROUP.fullmatch(cell) for cell in cells)
        if len(cells) >= FEWEST_CELLS and odd < 2 and (not odd or any(cell in DIGITS for cell in cells if cell)):
            return cells
    words = text.replace("|", " ").split()
    if len(words) > FEWEST_CELLS and any(len(word) > 1 for word in words):
        return words if sum(not GROUP.fullmatch(word) and word not in VALUES for word in words) < 2 else None
    cells = list("".join(words))
    if len(cells) < SIDE and set(cells) <= set(DIGITS) and (spaced := _by_position(text)):
        return spaced
    return cells if len(cells) >= FEWEST_CELLS and sum(cell not in VALUES for cell in cells) < 2 else None


def _by_position(text: str) -> list[str] | None:
    """Where blanks are spaces, the frame tells which cell a digit is in."""
    parts = [part for part in text.strip().split("|") if part] if "|" in text else [text] * bool(text.strip())
    if len(parts) == SIDE:
        return [part.strip() for part in parts]
    places = {
        (1, 9): slice(9),
        (3, 3): slice(3),
        (3, 5): slice(0, 5, 2),
        (3, 7): slice(1, 7, 2),
        (3, 9): slice(1, 9, 3),
    }
    cells = [
        cell for part in parts if (len(parts), len(part)) in places for cell in part[places[len(parts), len(part)]]
    ]
    return cells if len(cells) == SIDE and "".join(cells).replace(" ", "") == re.sub(r"\D", "", text) else None


def true_rows(rows: list[Row]) -> list[Row]:
    """Without rules, a table's empty margins, or a header that numbers the columns."""
    if not any("-" in row.cells for row in rows if not row.dashes):
        rows = [row for row in rows if not row.dashes]
    if len(rows) % SIDE and len(filled := [row for row in rows if any(row.cells)]) % SIDE == 0:
        rows = filled
    if any(row.cells[0] for row in rows) and not any(cell for row in rows for cell in row.cells[SIDE:]):
        rows = [row._replace(cells=row.cells[:SIDE]) for row in rows]
    if len(rows) > 1 and rows[0].cells == list(DIGITS) and (len(rows) % SIDE == 1 or rows[1].framed > rows[0].framed):
        return rows[1:]
    return rows


def read_grids(rows: list[Row], options: Options) -> Iterator[Entry]:
    rows = true_rows(rows)
    if len(rows) % SIDE:
        cause = f"found a grid of {len(rows)} {'row' if len(rows) == 1 else 'rows'}, need {SIDE}"
        if len(rows) == 1:
            cause = f"found {len(rows[0].cells)} cells, need {SIDE * SIDE}"
        yield Entry(error=InputError(cause, "Write . for each blank", f"line {rows[0].line}"), line=rows[0].line)
        return
    for first in range(0, len(rows), SIDE):
        grid = rows[first : first + SIDE]
        if ragged := next((row for row in grid if len(row.cells) != SIDE), None):
            cause = f"the row has {len(ragged.cells)} cells, need {SIDE}"
            yield Entry(error=InputError(cause, "Write . for each blank", f"line {ragged.line}"), line=grid[0].line)
        else:
            yield attempt(grid[0].line, from_groups, [cell for row in grid for cell in row.cells], options)
