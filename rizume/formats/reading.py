"""From what the user gives (a file, `-`, a sample's name or the text itself) to entries."""

import re
from collections.abc import Iterator
from dataclasses import field, replace
from pathlib import Path

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.frozen import frozen
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import NO_PUZZLE, Entry, Options, Source
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.formats.asked import GIVENS, Asked, stray_flag
from rizume.formats.exact import only_puzzle, read_puzzle
from rizume.formats.files import open_text, origin_of
from rizume.formats.samples import sample_named, samples
from rizume.formats.sections import entries_in
from rizume.formats.stored.in_text import RECORDS
from rizume.text_files import UTF_8, file_errors

FILE_NAME = regex(r"[^\n:=+]*[^\s.]\.[A-Za-z][A-Za-z0-9]{1,9}|[\w.~-]*(/[\w. -]+)+/?")
LONGEST_PATH = 300
SAMPLE_NAME = regex(r"[a-z][a-z0-9-]{2,39}")


@frozen
class Reading:
    """How input is read. Without a kind, it is detected."""

    kind: str | None = None
    options: Options = field(default_factory=dict)
    encoding: str = UTF_8

    def entries(self, given: str | Path) -> Iterator[Entry]:
        """The puzzles in an input, as they are read. A fault becomes an entry too, and raises nothing."""
        origin = origin_of(given)
        try:
            if origin:
                with open_text(given, self.encoding) as stream:
                    yield from self._read(Source(stream), origin)
            else:
                with file_errors(""):
                    yield from self._named(str(given))
        except InputError as error:
            yield Entry(error=error, origin=origin)

    def pasted(self, text: str) -> Iterator[Entry]:
        """The same for text that is certainly no name."""
        try:
            yield from self._read(Source(text))
        except InputError as error:
            yield Entry(error=error)

    def one(self, given: str | Path) -> Puzzle:
        return only_puzzle(self.entries(given))

    def position(self, given: str | Path, givens: str | Path) -> Puzzle:
        """A position whose format does not tell clues from entries, with the puzzle that does."""
        puzzle = self.one(givens)
        if not registry.kind(puzzle.kind).takes_givens:
            raise stray_flag(GIVENS, puzzle.kind)
        return replace(self, kind=puzzle.kind, options={**self.options, GIVENS: puzzle}).one(given)

    def _named(self, text: str) -> Iterator[Entry]:
        if SAMPLE_NAME.fullmatch(text):
            if not (sample := sample_named(text)):
                raise unknown(tr("file or sample"), text, samples())
            puzzle = read_puzzle(sample.kind, sample.text, {**sample.options, **self.options})
            yield Asked(self.kind, self.options).vetted(Entry(puzzle, line=1, title=puzzle.title or sample.name))
        elif len(text) < LONGEST_PATH and FILE_NAME.fullmatch(text) and not re.fullmatch(r"[\d.xX]+", text):
            raise InputError(tr("there is no file {name}", name=quoted(text, 200)), tr("Check the name and the folder"))
        else:
            yield from self._read(Source(text))

    def _read(self, source: Source, origin: str = "") -> Iterator[Entry]:
        """There is at least one entry, or else it raises InputError."""
        entry = None
        for entry in entries_in(source, Asked(self.kind, self.options, records=RECORDS)):
            entry.origin = origin
            if entry.error:
                entry.error = entry.error.at(origin)
            yield entry
        if entry is None:
            raise NO_PUZZLE
