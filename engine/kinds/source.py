"""Text on its way to becoming puzzles: its lines, the readers that look at them, and what they find."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple, TextIO

from rizume.engine.errors import InputError
from rizume.engine.kinds.played import Played
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import at_line, joined, tr

LONGEST_LINE = 1_000_000
LONGEST_DOCUMENT = 5_000_000  # characters of a format that is parsed whole, such as YAML
MOST_BLANK_LINES = 100  # more than any grid has rows
#: Begins a line that states what the next puzzle's text cannot, such as its rules.
HEADER = "# rizume:"
#: The same as people retype it, before a first `name:`.
TYPED_HEADER = re.compile(
    r"\s{,80}(?:[#＃]|//)\s{,80}rizume(?: ?[:：]| (?=kind))(?=\s{,80}\w{1,80} ?[:：=])", re.IGNORECASE
)
NO_PUZZLE = InputError(
    tr("no puzzle found"), tr("Run `rizume samples` for puzzles to try; docs/formats.md lists the formats")
)
#: The values of a kind's options, by name.
Options = Mapping[str, Any]


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return at_line(self.number)


@dataclass(slots=True)
class Entry:
    """One puzzle of an input, or the reason why it cannot be read."""

    puzzle: Puzzle | None = None
    error: InputError | None = None
    #: Where it stands: the reader gives the line, and the file is added later.
    line: int = 0
    origin: str = ""
    title: str = ""
    #: A solution that came with it, as `Puzzle.write` would give it.
    solution: str = ""
    #: The other columns of its row in a table.
    columns: Mapping[str, str] | None = None
    #: A saved game's position, where the puzzle cannot hold it. Only a hint goes on from there.
    played: Played | None = None

    def take(self) -> Puzzle:
        """Its puzzle, or else it raises its error."""
        if self.puzzle is None:
            raise self.error or NO_PUZZLE
        return self.puzzle

    @property
    def place(self) -> str:
        return joined([self.origin, at_line(self.line)])


def attempt(line: int, build: Callable[..., Puzzle], *args: Any) -> Entry:
    """An entry for a puzzle that starts at this line. A fault costs this entry only."""
    try:
        puzzle = build(*args)
    except InputError as error:
        return Entry(error=error if error.place or not line else error.at(at_line(line)), line=line)
    return Entry(puzzle, line=line, title=puzzle.title)


class _Link:
    """A line in a chain. It is freed once every source has moved past it."""

    __slots__ = ("line", "next")

    def __init__(self, line: Line) -> None:
        self.line = line
        self.next: _Link | None = None


class _Feed:
    """A stream's lines. A long run of blank ones is cut short, so that looking past it costs no memory."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._number = 0
        self._blanks = 0

    def next_line(self) -> Line | None:
        while raw := self._stream.readline(LONGEST_LINE + 2):
            self._number += 1
            self._blanks = self._blanks + 1 if raw.isspace() else 0
            text = raw.rstrip("\n").removeprefix("\ufeff")
            if len(text) > LONGEST_LINE:
                cause = tr("the line is longer than {most:,} characters", most=LONGEST_LINE)
                raise InputError(cause, place=at_line(self._number))
            if typed := TYPED_HEADER.match(text):
                text = HEADER + text[typed.end() :]
            if self._blanks <= MOST_BLANK_LINES:
                return Line(self._number, text)
        return None


class Source:
    """A place in a text, whose lines are read on demand. Iterating moves on; `ahead`, `head` and `text` only look.

    It seems to end at a header of ours, until `take_header` moves past that.
    """

    def __init__(self, stream: TextIO | str) -> None:
        self._feed = _Feed(StringIO(stream, newline=None) if isinstance(stream, str) else stream)
        self._last = _Link(Line(0, ""))

    @property
    def taken(self) -> int:
        """The number of the last line that it has moved past."""
        return self._last.line.number

    def fork(self) -> "Source":
        """A second source at the same place, which moves by itself."""
        fork = object.__new__(Source)
        fork._feed = self._feed
        fork._last = self._last
        return fork

    def _next_link(self) -> _Link | None:
        if self._last.next is None and (line := self._feed.next_line()):
            self._last.next = _Link(line)
        return self._last.next

    def peek(self) -> Line | None:
        link = self._next_link()
        return None if link is None or link.line.text.startswith(HEADER) else link.line

    def __iter__(self) -> Iterator[Line]:
        while line := self.peek():
            self._last = self._last.next or self._last
            yield line

    def ahead(self) -> Iterator[Line]:
        return iter(self.fork())

    def skip_through(self, number: int) -> None:
        while (line := self.peek()) and line.number <= number:
            self._last = self._last.next or self._last

    def take_header(self) -> Line | None:
        link = self._next_link()
        if link is None or not link.line.text.startswith(HEADER):
            return None
        self._last = link
        return link.line

    def head(self, most: int) -> list[str]:
        """The first lines that are not blank."""
        return list(islice((line.text for line in self.ahead() if line.text.strip()), most))

    def text(self) -> str:
        """All that is left, for a format that is parsed whole."""
        return text_of(self.ahead(), self.taken + 1)


def lines_of(stream: TextIO) -> Iterator[Line]:
    return iter(_Feed(stream).next_line, None)


def text_of(lines: Iterable[Line], first: int = 1) -> str:
    """A text that starts at line `first`. Lines that are left out are empty in it, so the others keep their places."""
    pieces = []
    size = 0
    for number, text in lines:
        pieces.append("\n" * (number - first) + text)
        first = number
        size += len(pieces[-1])
        if size > LONGEST_DOCUMENT:
            cause = tr("the document is longer than {most:,} characters", most=LONGEST_DOCUMENT)
            raise InputError(cause, tr("Split it"))
    return "".join(pieces)


class Fit(IntEnum):
    """How well a text fits a reader. Among readers that all fail, the best fit gives the error."""

    #: Not even when its kind is named.
    NO = 0
    #: Only when its kind is named.
    IF_ASKED = 1
    #: It has the shape, as other kinds may too.
    MAYBE = 2
    LIKELY = 3
    #: It bears the format's own mark, so no other kind is tried.
    SURE = 4


class Reader(NamedTuple):
    """A format with a structure of its own. `fit` looks at no more lines than it needs; `read` also gets the options.

    Both get a source at the line where it might begin. If `read` does not move that on, all the rest is its own.
    """

    name: str
    fit: Callable[[Source], Fit]
    read: Callable[[Source, Options], Iterable[Entry]]
