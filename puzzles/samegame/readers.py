"""SameGame boards as people write them. `docs/samegame.md` has an example of each format."""

import re
from collections.abc import Iterator, Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.picture import COLOR_NAMES
from rizume.engine.source import Entry, Fit, Options, Reader, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.rows import (
    Row,
    blocks,
    first_block,
    first_listed,
    in_rows,
    read_lists,
    require_even,
)
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE, MOST_COLORS, SameGame

TATHAM = re.compile(r"(?:\S*#)?(\d{1,6})x(\d{1,6})c(\d{1,6})s\dr?:([\d,\s]*)")
TILE = re.compile(r"[^\W\d_]|[1-9]|" + "|".join(COLOR_NAMES), re.IGNORECASE)
MOST_COLORS_DETECTED = 8  # nine different digits are a sudoku
TOO_LARGE = f"the board is larger than the limit of {LONGEST_SIDE}×{LONGEST_SIDE}"


def _sift(cells: list[str]) -> list[str] | None:
    """A row is packed, or has a tile in each cell; one slip in it gets its error later. Words are a title."""
    while cells and not cells[-1]:
        cells = cells[:-1]
    if len(cells) == 1 and cells[0].lower() not in COLOR_NAMES:
        word = cells[0]
        return None if " " in word or word.endswith(":") or (word.istitle() and len(word) > 3) else list(word)
    tiles = [cell for cell in cells if len(cell) < 2 or TILE.fullmatch(cell)]
    one_slip = len(cells) - 1 == len(tiles) > 2 and ("".join(tiles).isdigit() or "".join(tiles).isalpha())
    return cells if cells and (len(tiles) == len(cells) or one_slip) else None


def _board(rows: Sequence[Row]) -> SameGame:
    if max(len(rows), *(len(row.cells) for row in rows)) > LONGEST_SIDE:
        raise InputError(TOO_LARGE)
    require_even(rows)
    if not rows[0].cells:
        raise InputError("the board has no tiles")
    for r, row in enumerate(rows, 1):
        for c, cell in enumerate(row.cells, 1):
            if not TILE.fullmatch(cell):
                remedy = "Every cell needs a tile: a letter, or a digit from 1 to 9"
                raise InputError(f"r{r}c{c} holds {quoted(cell) if cell else 'nothing'}", remedy, row.place)
    board = SameGame([row.cells for row in rows])
    if len(board.symbols) > MOST_COLORS:
        raise InputError(f"the board has {len(board.symbols)} colors, and the limit is {MOST_COLORS}")
    return board


def _fit_tiles(cells: Sequence[str]) -> Fit:
    """A few colors, used again and again, and no blank. Among digits an x would be one."""
    colors = set(cells)
    alike = all(map(str.isdigit, colors)) or all(map(str.isalpha, colors))
    few = 0 < len(colors) <= min(MOST_COLORS_DETECTED, len(cells) // 2)
    return Fit.MAYBE if alike and few and all(map(TILE.fullmatch, colors)) else Fit.IF_ASKED


def _without_margin(rows: list[Row]) -> list[Row]:
    """A board need not start in a spreadsheet's first column."""
    margin = min(next((column for column, cell in enumerate(row.cells) if cell), 0) for row in rows) if rows else 0
    return [row._replace(cells=row.cells[margin:]) for row in rows]


def fit_grid(source: Source) -> Fit:
    return _fit_tiles([cell for row in _without_margin(first_block(source, _sift)) for cell in row.cells])


def read_grids(source: Source, options: Options) -> Iterator[Entry]:
    return (attempt(rows[0].line, _board, _without_margin(rows)) for rows in blocks(source, _sift, LONGEST_SIDE))


def fit_lists(source: Source) -> Fit:
    if not literal.looks_nested(source):
        return Fit.NO
    words = first_listed(source)
    fit = _fit_tiles([cell for word in words for cell in ([word] if TILE.fullmatch(word) else word or " ")])
    return Fit.LIKELY if fit == Fit.MAYBE and words[0].isalpha() else fit


def fit_id(source: Source) -> Fit:
    return Fit.SURE if any(TATHAM.match(narrow(line[:200]).strip()) for line in source.head(3)) else Fit.NO


def _from_id(text: str) -> SameGame:
    match = TATHAM.fullmatch(text)
    if match is None:
        raise InputError(f"{quoted(text)} is no game ID", "It should look like 3x2c3s2:1,2,2,1,3,3")
    width, height, colors = map(int, match.groups()[:3])
    if max(width, height) > LONGEST_SIDE:
        raise InputError(TOO_LARGE)
    tiles = re.findall(r"\d+", match[4])
    if len(tiles) != width * height or not tiles:
        raise InputError(f"found {len(tiles)} tiles, need {width}×{height} = {width * height}", "Copy the whole ID")
    if stray := next((tile for tile in tiles if len(tile) > 1 or not 0 < int(tile) <= colors), None):
        raise InputError(f"the color {quoted(stray)} is not between 1 and {min(colors, 9)}")
    return SameGame(in_rows(tiles, width))


def read_ids(source: Source, options: Options) -> Iterator[Entry]:
    """One to a line. A line that does not begin as an ID does is a title or a comment."""
    for number, raw in source:
        text = narrow(raw).strip()
        if TATHAM.match(text) or text[:1].isdigit():
            yield attempt(number, _from_id, text)


READERS = [
    Reader("Tatham's ID", fit_id, read_ids),
    Reader("nested lists", fit_lists, read_lists(_board)),
    Reader("grid", fit_grid, read_grids),
]
