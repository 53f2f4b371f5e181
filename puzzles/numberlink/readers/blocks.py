"""Where one board of a text ends and the next begins, among titles, comments and lines that give a size."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from rizume.engine.source import Line
from rizume.puzzles.common.lines import REMARK, UNDERLINE, paragraphs, tidied
from rizume.puzzles.common.rows import Row, fields, is_cut, without_margins
from rizume.puzzles.numberlink.board import LONGEST_SIDE
from rizume.puzzles.numberlink.readers.cells import BLANKS, is_blank

SIZE = re.compile(r"([0-9]{1,9})(?: +|\t|\s*[xX×]\s*)([0-9]{1,9})")
WORD = re.compile(r"[^\W\d_]{4}")
FENCE = "```"
MOST_ROWS = LONGEST_SIDE + 8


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
        if self.height <= MOST_ROWS:
            self.rows.append(Row(f"line {line}", row, line))

    @property
    def width(self) -> int:
        return len(self.rows[0].cells) if self.rows else 0

    @property
    def stated_height(self) -> int | None:
        """Some formats give the width first and some the height, so the first row tells which is which."""
        return sum(self.size) - self.width if self.size and self.rows and self.width in self.size else None


def blocks(lines: Iterable[Line]) -> Iterator[Block]:
    for block in _rejoined(_pieces(lines)):
        if block.size or block.height > len(block.rows):
            yield block
        else:
            for rows in without_margins(block.rows, is_blank):
                yield Block(rows[0].line, rows=rows, height=len(rows))


def _rejoined(pieces: Iterable[Block]) -> Iterator[Block]:
    last = Block()
    for block in pieces:
        if not (last.size or block.size) and is_cut(last.rows, block.rows):
            for row in block.rows:
                last.add(row.line, row.cells)
            continue
        if last.line:
            yield last
        last = block
    if last.line:
        yield last


def _pieces(lines: Iterable[Line]) -> Iterator[Block]:
    """One ends at a blank line, at the next size, or with as many rows as its size says. A title is an empty one."""
    block = Block()
    for (number, raw), is_title in _with_titles(tidied(lines)):
        text = raw.strip(" ")
        if block.is_margin and text.count("\t") + 1 != block.width:
            block = Block()
        bare, width = text.strip(), block.width
        size = SIZE.fullmatch(bare)
        if not bare and "\t" in text and (text.count("\t") + 1 == width or not block.line):
            block.add(number, text.split("\t"), margin=block.is_margin or not block.line)
        elif REMARK.match(bare) and len(bare) != (width or max(block.size or [0])):
            continue
        elif is_title or not bare:
            if width and not block.stated_height:
                yield Block() if block.is_margin else block
                block = Block()
            if is_title:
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


def _sized(line: int, size: re.Match[str]) -> Block:
    return Block(line, (int(size[1]), int(size[2])), doubtful="".join(size[0].split()).isdecimal())


def _split(text: str) -> list[str]:
    words = text.split()
    for parts in (fields(text, separator) for separator in ",;\t" if separator in text):
        if all(part.isalnum() or part in BLANKS for part in parts):
            return parts
    return words if len(words) > 1 else list("".join(words))


def _with_titles(lines: Iterable[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line, and whether it is a title. Labels may be words too, so the lines around it decide."""
    for head, rest in paragraphs(lines, MOST_ROWS):
        times = Counter(cell for line in head for cell in _split(line.text))
        was_title = False
        for line in chain(head, rest):
            was_title = _is_title(line.text.strip(), times, was_title)
            yield line, was_title


def _is_title(text: str, times: Counter[str], below_title: bool) -> bool:
    if text.startswith(FENCE):
        return True
    if UNDERLINE.fullmatch(text):
        return below_title and times[text[0]] <= len(text)
    name = text.rstrip(",;:")
    if not WORD.search(text) or not (len(text.split()) > 1 or (name.isalpha() and name.istitle())):
        return False
    own = Counter(_split(text))
    has_blank = any(is_blank(cell) and cell and (cell != "-" or times[cell] > own[cell]) for cell in own)
    return not has_blank and not all(times[cell] == 2 for cell in own if cell)
