"""Grids of labels: as lines of text, with or without a line that gives the size, and as nested lists."""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Options, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.numberlink.board import check_size
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.readers import cells
from rizume.puzzles.numberlink.readers.blocks import MOST_ROWS, Block, blocks

LONGEST_ROW_TO_JUDGE = 20_000


def _puzzle(block: Block, options: Options) -> Numberlink:
    size = block.size
    if size and not block.rows and size[0] == size[1]:
        return cells.from_cells([list(map(str, size))], options)  # the smallest board looks like a size
    check_size(block.height or 1, block.width or 1)
    if size and block.height != block.stated_height:
        cause = f"the size is given as {size[0]} by {size[1]}, but {block.height} rows of {block.width} follow"
        raise InputError(cause, "Correct the size or the rows")
    return cells.from_cells([row.cells for row in block.rows], options, [row.place for row in block.rows])


def fit_text(source: Source) -> Fit:
    lines = [line for line in islice(source, MOST_ROWS) if len(line.text) < LONGEST_ROW_TO_JUDGE]
    block = next(blocks(lines), None)
    return cells.fit([row.cells for row in block.rows]) if block and block.rows else Fit.IF_ASKED


def read_text(source: Source, options: Options) -> Iterator[Entry]:
    for block in blocks(source):
        if block.size == (0, 0) and not block.rows:
            return
        yield attempt(block.line, _puzzle, block, options)


def fit_lists(source: Source) -> Fit:
    if not literal.looks_nested(source):
        return Fit.NO
    try:
        return max(cells.fit(literal.grids(literal.nested(source))[0]), Fit.MAYBE)
    except InputError:
        return Fit.MAYBE


def read_lists(source: Source, options: Options) -> Iterator[Entry]:
    return (attempt(0, cells.from_cells, rows, options) for rows in literal.grids(literal.nested(source)))
