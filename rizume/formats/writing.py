"""Puzzles as text that reads back as the same puzzles, with no flag."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry, Source
from rizume.engine.model.puzzle import Puzzle
from rizume.formats.asked import Asked
from rizume.formats.headers import header
from rizume.formats.kind_titles import kind_named
from rizume.formats.sections import entries_in


class _Written(NamedTuple):
    puzzle: Puzzle
    title: str
    text: str


class TextWriter:
    """Gives the text for one puzzle after another. Each gets a header only if reading it back shows the need."""

    def __init__(self) -> None:
        self._last: _Written | None = None

    def text(self, puzzle: Puzzle, title: str = "") -> str:
        """With the blank line that parts it from the one before, if either has several lines."""
        title = " ".join(title.splitlines())
        bare = puzzle.write().rstrip("\n")
        attempts = (_Written(puzzle, title, text) for text in _without_header(bare, title, puzzle))
        written = next(filter(self._reads_back, attempts), None)
        if written is None:
            written = _Written(puzzle, title, f"{header(puzzle, title)}\n{bare}")
        gap = self._gap(written.text)
        self._last = written
        return gap + written.text

    def _gap(self, text: str) -> str:
        return "\n" if self._last and "\n" in self._last.text + text else ""

    def _reads_back(self, written: _Written) -> bool:
        """Alone, and after the one before."""
        text = written.text
        if not _reads_as(text, [written]):
            return False
        return self._last is None or _reads_as(f"{self._last.text}\n{self._gap(text)}{text}", [self._last, written])


def _without_header(bare: str, title: str, puzzle: Puzzle) -> Iterator[str]:
    """A title is a comment, unless it names a kind: that would hold for all the grids below."""
    if title in ("", puzzle.title):
        yield bare
    if title and title.isprintable() and not kind_named(title):
        yield f"# {title}\n{bare}" if "\n" in bare else f"{bare}  # {title}"


def _reads_as(text: str, expected: list[_Written]) -> bool:
    try:
        entries = list(islice(entries_in(Source(text), Asked()), len(expected) + 1))
    except InputError:
        return False
    return len(entries) == len(expected) and all(map(_is_same, entries, expected))


def _is_same(entry: Entry, written: _Written) -> bool:
    if entry.puzzle is None or written.title not in ("", entry.title):
        return False
    return _identity(entry.puzzle) == _identity(written.puzzle)


def _identity(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.kind, puzzle.write(), puzzle.options, puzzle.position_fields
