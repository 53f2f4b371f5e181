"""Text on its way to becoming puzzles: its lines, the readers that look at them, and what they find."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from io import StringIO
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from rizume.engine.errors import InputError, within
from rizume.engine.puzzle import Puzzle

LONGEST_LINE = 1_000_000
LONGEST_DOCUMENT = 5_000_000  # characters of a format that is parsed whole, such as YAML
NO_PUZZLE = InputError("no puzzle found", "Run `rizume samples` for puzzles to try; docs/formats.md lists the formats")
UTF_8 = "utf-8-sig"
#: The values of a kind's options, by name.
Options = Mapping[str, Any]


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return f"line {self.number}"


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

    def take(self) -> Puzzle:
        """Its puzzle, or else it raises its error."""
        if self.puzzle is None:
            raise self.error or NO_PUZZLE
        return self.puzzle

    @property
    def place(self) -> str:
        return ", ".join(filter(None, [self.origin, f"line {self.line}" if self.line else ""]))


def attempt(line: int, build: Callable[..., Puzzle], *args: Any) -> Entry:
    """An entry for a puzzle that starts at this line. A fault costs this entry only."""
    try:
        puzzle = build(*args)
    except InputError as error:
        return Entry(error=error if error.place or not line else error.at(f"line {line}"), line=line)
    return Entry(puzzle, line=line, title=puzzle.title)


class Source:
    """Lines read on demand. Every reader may start from the top until `stop_keeping` is called."""

    def __init__(self, stream: TextIO | str) -> None:
        self._stream = StringIO(stream, newline=None) if isinstance(stream, str) else stream
        self._kept: list[Line] = []
        self._keeping = True

    def stop_keeping(self) -> None:
        """One reader has won, and memory need not grow with the input. It can still go over the lines seen so far."""
        self._keeping = False

    def __iter__(self) -> Iterator[Line]:
        for number in count(1):
            if number <= len(self._kept):
                yield self._kept[number - 1]
                continue
            text = self._stream.readline(LONGEST_LINE + 2)
            if not text:
                return
            line = Line(number, text.rstrip("\n").removeprefix("\ufeff"))
            if len(line.text) > LONGEST_LINE:
                raise InputError(f"the line is longer than {LONGEST_LINE:,} characters", place=line.place)
            if self._keeping:
                self._kept.append(line)
            yield line

    def head(self, most: int) -> list[str]:
        """The first lines that are not blank."""
        return list(islice((line.text for line in self if line.text.strip()), most))

    def text(self) -> str:
        """All of it, for a format that is parsed whole."""
        lines, size = [], 0
        for line in self:
            lines.append(line.text)
            size += len(line.text) + 1
            if size > LONGEST_DOCUMENT:
                raise InputError(f"the document is longer than {LONGEST_DOCUMENT:,} characters", "Split it")
        return "\n".join(lines)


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


Read = Callable[[Source, Options], Iterator[Entry]]


class Reader(NamedTuple):
    """One format of one kind. `fit` looks at no more lines than it needs; `read` also gets the kind's options."""

    name: str
    fit: Callable[[Source], Fit]
    read: Read


@contextmanager
def file_errors(name: str) -> Iterator[None]:
    """Turn what can go wrong with a file into an error that names it."""
    try:
        with within(name):
            yield
    except UnicodeError as error:
        encoding = getattr(error, "encoding", "such").upper()
        remedy = "If it is text, save it as UTF-8 or name its encoding with --encoding"
        raise InputError(f"this is not {encoding} text", remedy, name) from None
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", "Check the name and the folder", name) from None


def read_file(path: Path, encoding: str = UTF_8) -> str:
    with file_errors(str(path)), path.open(encoding=encoding) as stream:
        return Source(stream).text()
