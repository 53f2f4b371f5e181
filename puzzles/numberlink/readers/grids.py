"""Grids of labels: as lines of text, with or without a line that gives the size, and as nested lists."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from rizume.engine.errors import InputError
from rizume.engine.source import Entry, Fit, Line, Options, Source, attempt
from rizume.puzzles.common import literal
from rizume.puzzles.common.characters import narrow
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
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    height: int = 0

    def add(self, line: int, row: list[str]) -> None:
        if self.size and self.doubtful and not self.rows and len(row) == 2 and all(map(str.isdecimal, row)):
            first, self.size = list(map(str, self.size)), None  # no size after all, but a row of a narrow board
            self.add(self.line, first)
        self.line, self.height = self.line or line, self.height + 1
        if self.height <= LINES_TO_JUDGE_BY:
            self.rows.append(row)
            self.lines.append(line)

    @property
    def stated_height(self) -> int | None:
        """Some formats give the width first and some the height, so the first row tells which is which."""
        if not self.size or not self.rows or len(self.rows[0]) not in self.size:
            return None
        return sum(self.size) - len(self.rows[0])

    def puzzle(self, options: Options) -> Numberlink:
        if self.size and not self.rows and self.size[0] == self.size[1]:
            return cells.from_cells([list(map(str, self.size))], options)  # the smallest board looks like a size
        width = len(self.rows[0]) if self.rows else 0
        check_size(self.height or 1, width or 1)
        if self.size and self.height != self.stated_height:
            cause = f"the size is given as {self.size[0]} by {self.size[1]}, but {self.height} rows of {width} follow"
            raise InputError(cause, "Correct the size or the rows")
        return cells.from_cells(self.rows, options, self.lines)


def _split(text: str) -> list[str]:
    words = text.split()
    for separator in ",;\t":
        fields = [part.strip().strip("\"'") for part in text.split(separator)]
        if len(fields) > 1 and all(part.isalnum() or part in BLANKS for part in fields):
            return fields
    return words if len(words) > 1 else list(words[0])


def _is_title(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and WORD.search(text) is not None and not (BLANKS | {"0"}) & set(_split(text))


def _sized(line: int, size: re.Match[str]) -> Block:
    return Block(line, (int(size[1]), int(size[2])), doubtful="".join(size[0].split()).isdecimal())


def _blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """A board ends at a blank line, at the next size, or when it has as many rows as its size says."""
    block = Block()
    for number, raw in lines:
        text = narrow(raw).strip(" ")
        bare, width = text.strip(), len(block.rows[0]) if block.rows else 0
        size = SIZE.fullmatch(bare)
        if not bare and text.count("\t") + 1 == width > 1:
            block.add(number, text.split("\t"))
        elif bare.startswith("#") and len(bare) != (width or max(block.size or [0])):
            continue
        elif not bare or bare.startswith(FENCE) or _is_title(bare):
            if width and not block.stated_height:
                yield block
                block = Block()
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
    if block.rows or block.size:
        yield block


def fit_text(source: Source) -> Fit:
    lines = [line for line in islice(source, LINES_TO_JUDGE_BY) if len(line.text) < LONGEST_ROW_TO_JUDGE]
    block = next(_blocks(lines), None)
    return cells.fit(block.rows) if block and block.rows else Fit.IF_ASKED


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
