"""Grids of labels: as lines of text, with or without a line that gives the size, and as nested lists."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.rows import REMARK, Row, fields, is_cut
from rizume.puzzles.numberlink.board import LONGEST_SIDE, check_size
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.readers import cells
from rizume.puzzles.numberlink.readers.cells import BLANKS

SIZE = re.compile(r"([0-9]{1,9})(?: +|\t|\s*[xX×]\s*)([0-9]{1,9})")
WORD = re.compile(r"[^\W\d_]{4}")
FENCE = "```"
LINES_TO_JUDGE_BY = LONGEST_SIDE + 8
LONGEST_ROW_TO_JUDGE = 20_000


@dataclass
class Block:
    """The lines of one board. Rows past the limit are counted and not kept."""

    line: int = 0
    size: tuple[int, int] | None = None
    #: Whether that size is just two numbers, as a row could be too.
    doubtful: bool = False
    rows: list[Row] = field(default_factory=list)
    height: int = 0
    #: Whether it has only lines of tabs so far. They are empty rows if the next line has as many, and else blank lines.
    is_margin: bool = False

    def add(self, line: int, row: list[str], margin: bool = False) -> None:
        if self.size and self.doubtful and not self.rows and len(row) == 2 and all(map(str.isdecimal, row)):
            first, self.size = list(map(str, self.size)), None  # no size after all, but a row of a narrow board
            self.add(self.line, first)
        self.line, self.height, self.is_margin = self.line or line, self.height + 1, margin
        if self.height <= LINES_TO_JUDGE_BY:
            self.rows.append(Row(f"line {line}", row, line))

    @property
    def width(self) -> int:
        return len(self.rows[0].cells) if self.rows else 0

    @property
    def stated_height(self) -> int | None:
        """Some formats give the width first and some the height, so the first row tells which is which."""
        return sum(self.size) - self.width if self.size and self.rows and self.width in self.size else None

    def puzzle(self, options: Options) -> Numberlink:
        if self.size and not self.rows and self.size[0] == self.size[1]:
            return cells.from_cells([list(map(str, self.size))], options)  # the smallest board looks like a size
        if not self.size and self.height == len(self.rows):
            return cells.from_rows(_without_padding(self.rows), options)
        check_size(self.height or 1, self.width or 1)
        if self.size and self.height != self.stated_height:
            found = f"{self.height} rows of {self.width}"
            cause = f"the size is given as {self.size[0]} by {self.size[1]}, but {found} follow"
            raise InputError(cause, "Correct the size or the rows")
        return cells.from_rows(self.rows, options)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where every blank is written with a sign, empty rows and the empty columns beside them are a spreadsheet's."""
    written = [row for row in rows if any(row.cells)]
    used = [column for row in written for column, cell in enumerate(row.cells) if cell]
    if not used:
        return rows
    first, last = min(used), max(used)
    trimmed = [row._replace(cells=row.cells[first : last + 1]) for row in written]
    has_blanks = not all(map(all, cells.labels([row.cells for row in trimmed])))
    return trimmed if has_blanks and all(all(row.cells) for row in trimmed) else rows


def _split(text: str) -> list[str]:
    words = text.split()
    for separator in ",;\t":
        parts = fields(text, separator)
        if len(parts) > 1 and all(part.isalnum() or part in BLANKS for part in parts):
            return parts
    return words if len(words) > 1 else list(words[0])


def _is_title(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and WORD.search(text) is not None and not (BLANKS | {"0"}) & set(_split(text))


def _is_name(text: str) -> bool:
    """A title of one word. Further down in a board, it would be a row of letters."""
    word = text.rstrip(",;:")
    return WORD.match(word) is not None and word.isalpha() and word.istitle()


def _sized(line: int, size: re.Match[str]) -> Block:
    return Block(line, (int(size[1]), int(size[2])), doubtful="".join(size[0].split()).isdecimal())


def _blocks(lines: Iterable[Line]) -> Iterator[Block]:
    last = Block()
    for block in _paragraphs(lines):
        if not (last.size or block.size) and is_cut(last.rows, block.rows):
            for row in block.rows:
                last.add(row.line, row.cells)
            continue
        if last.line:
            yield last
        last = block
    if last.line:
        yield last


def _paragraphs(lines: Iterable[Line]) -> Iterator[Block]:
    """One ends at a blank line, at the next size, or with as many rows as its size says. A title is an empty one."""
    block = Block()
    for number, raw in lines:
        text = narrow(raw).strip(" ")
        if block.is_margin and text.count("\t") + 1 != block.width:
            block = Block()
        bare, width = text.strip(), block.width
        size = SIZE.fullmatch(bare)
        if not bare and "\t" in text and (text.count("\t") + 1 == width or not block.line):
            block.add(number, text.split("\t"), margin=block.is_margin or not block.line)
        elif REMARK.match(bare) and len(bare) != (width or max(block.size or [0])):
            continue
        elif not bare or bare.startswith(FENCE) or _is_title(bare) or (not block.line and _is_name(bare)):
            if width and not block.stated_height:
                yield Block() if block.is_margin else block
                block = Block()
            if bare:
                yield Block()
        elif size and not (width or block.size):
            block = _sized(number, size)
        elif size and width not in (0, 2):
            yield block
            block = _sized(number, size)
        else:
            block.add(number, _split(text))
            if block.height == block.stated_height:
                yield block
                block = Block()
    if not block.is_margin:
        yield block


def fit_text(source: Source) -> Fit:
    lines = [line for line in islice(source, LINES_TO_JUDGE_BY) if len(line.text) < LONGEST_ROW_TO_JUDGE]
    block = next(_blocks(lines), None)
    return cells.fit([row.cells for row in block.rows]) if block and block.rows else Fit.IF_ASKED


def read_text(source: Source, options: Options) -> Iterator[Entry]:
    for block in _blocks(source):
        if block.size == (0, 0) and not block.rows:
            return
        yield attempt(block.line, block.puzzle, options)


def fit_lists(source: Source) -> Fit:
    if not literal.looks_nested(source):
        return Fit.NO
    try:
        return max(cells.fit(literal.grids(literal.nested(source))[0]), Fit.MAYBE)
    except InputError:
        return Fit.MAYBE


def read_lists(source: Source, options: Options) -> Iterator[Entry]:
    return (attempt(0, cells.from_cells, rows, options) for rows in literal.grids(literal.nested(source)))
