"""Magic squares as people write them. `docs/magic.md` has an example of each format."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.source import Entry, Fit, Options, Reader, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.common.rows import Row, blocks, first_block, first_listed, read_lists, require_even, without_margins
from rizume.puzzles.magic.lines import LARGEST_ORDER, SMALLEST_ORDER
from rizume.puzzles.magic.puzzle import MagicSquare

BLANK = re.compile(r"0*|[._?*xX□○〇・·－ー-]|__|\.\.|\?\?")
NUMBER = re.compile(r"[0-9]{1,9}(?:\.0+)?")
SUDOKU_SIDE = 9


def _number(cell: str) -> int | None:
    """0 for a blank, and None for what is no cell."""
    return 0 if BLANK.fullmatch(cell) else int(float(cell)) if NUMBER.fullmatch(cell) else None


def _sift(cells: list[str]) -> list[str] | None:
    """A row may hold a slip of the pen, which gets its error later. Only order 3 can be written without spaces."""
    if len(cells) == 1:
        cells = list(cells[0]) if len(cells[0]) == SMALLEST_ORDER else []
    strays = sum(_number(cell) is None for cell in cells)
    is_title = strays and (len(cells) < SMALLEST_ORDER or not any(cell.isdigit() or cell == "." for cell in cells))
    return cells if len(cells) > 1 and 2 * strays < len(cells) and not is_title else None


def _without_padding(rows: list[Row]) -> list[Row]:
    """A spreadsheet may add empty rows, or empty columns at the right. They go where the square leaves no doubt."""
    width = max(len(row.cells) for row in rows)
    if len(rows) > width == len(written := [row for row in rows if any(row.cells)]):
        return written
    if len(rows) > width and not any(any(row.cells) for row in rows[width:]):
        if any(rows[0].cells):
            return rows[:width]
        cause = f"there are {len(rows)} rows, with empty ones both above and below the numbers"
        raise InputError(cause, f"Keep only the square's {width} rows, or write 0 for each blank")
    if not any(any(row.cells[len(rows) :]) for row in rows):
        return [row._replace(cells=row.cells[: len(rows)]) for row in rows]
    return rows


def _square(rows: list[Row]) -> MagicSquare:
    rows = _without_padding(rows) or rows
    if max(len(rows), *(len(row.cells) for row in rows)) > LARGEST_ORDER:
        raise InputError(f"the square is larger than the limit of {LARGEST_ORDER}×{LARGEST_ORDER}")
    require_even(rows, remedy="Write 0 for each blank")
    order = len(rows[0].cells)
    if len(rows) != order:
        raise InputError(f"the grid is {order} wide and {len(rows)} high", "A magic square has as many rows as columns")
    if order < SMALLEST_ORDER:
        raise InputError(f"the square is smaller than {SMALLEST_ORDER}×{SMALLEST_ORDER}")
    return MagicSquare(list(_numbers(rows)))


def _numbers(rows: Sequence[Row]) -> Iterator[int]:
    area, seen = len(rows) ** 2, dict[int, str]()
    for r, row in enumerate(rows, 1):
        for c, cell in enumerate(row.cells, 1):
            number, name = _number(cell), f"r{r}c{c}"
            if number is None or number > area:
                remedy = f"This square holds the numbers 1 to {area}; write 0 for a blank"
                raise InputError(f"{name} holds {quoted(cell)}", remedy, row.place)
            if number and seen.setdefault(number, name) != name:
                cause = f"the number {number} appears twice, at {seen[number]} and {name}"
                raise InputError(cause, "Correct one", row.place)
            yield number


def _fit_numbers(cells: Sequence[str]) -> Fit:
    """Sudoku repeats its digits and Numberlink pairs its labels, but here each number stands once."""
    times = Counter(number for cell in cells if (number := _number(cell)))
    once = sum(count == 1 for count in times.values())
    if once <= 2 * (len(times) - once) or (len(cells) > 4 * SUDOKU_SIDE and max(times) <= SUDOKU_SIDE):
        return Fit.IF_ASKED
    return Fit.LIKELY if once == len(times) > 1 else Fit.MAYBE


def _squares(rows: list[Row]) -> list[list[Row]]:
    grids = without_margins(rows, lambda cell: _number(cell) == 0)
    return grids if all(len(row.cells) == len(grid) for grid in grids for row in grid) else [rows]


def read_grids(source: Source, options: Options) -> Iterator[Entry]:
    for block in blocks(source, _sift, LARGEST_ORDER, square=True):
        whole = len(block) <= LARGEST_ORDER
        yield from (attempt(rows[0].line, _square, rows) for rows in (_squares(block) if whole else [block]))


def fit_grid(source: Source) -> Fit:
    rows = _squares(first_block(source, _sift, square=True))[0]
    cells = [cell for row in rows for cell in row.cells]
    if len(rows) < SMALLEST_ORDER or any(len(cell) > len(str(LARGEST_ORDER**2)) + 2 for cell in cells):
        return Fit.IF_ASKED
    is_marks = len(rows[0].cells) == SUDOKU_SIDE and any((_number(cell) or 0) > SUDOKU_SIDE**2 for cell in cells)
    return Fit.IF_ASKED if is_marks else _fit_numbers(cells)


def fit_lists(source: Source) -> Fit:
    if not literal.looks_nested(source):
        return Fit.NO
    cells = first_listed(source)
    numeric = all(cell in literal.EMPTY or _number(cell) is not None for cell in cells)
    return _fit_numbers(cells) if numeric else Fit.IF_ASKED


READERS = [
    Reader("nested lists", fit_lists, read_lists(_square)),
    Reader("grid", fit_grid, read_grids),
]
