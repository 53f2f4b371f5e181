"""From what the user gives (a file, `-`, a sample's name or the text itself) to entries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from rizume.engine.errors import InputError, quoted, unknown
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import UTF_8, Entry, Options, Source, file_errors
from rizume.inputs.detecting import choose_reader
from rizume.inputs.entries import entries_of, only_puzzle
from rizume.inputs.files import open_text, origin_of
from rizume.inputs.samples import samples
from rizume.playing import game_format
from rizume.stored.records import RECORDS

FILE_NAME = re.compile(r"[^\n:=+]*[^\s.]\.[A-Za-z][A-Za-z0-9]{1,9}|[\w.~-]*(/[\w. -]+)+/?")
SAMPLE_NAME = re.compile(r"[a-z][a-z0-9-]{2,39}")


@dataclass(frozen=True)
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
        return replace(self, kind=puzzle.kind, options={**self.options, "givens": puzzle}).one(given)

    def _named(self, text: str) -> Iterator[Entry]:
        if SAMPLE_NAME.fullmatch(text):
            if text not in samples():
                raise unknown("file or sample", text, samples())
            sample = samples()[text]
            for entry in Reading(sample.kind, {**sample.options, **self.options}).pasted(sample.text):
                entry.title = entry.title or sample.name
                yield self._of_the_kind(entry)
        elif FILE_NAME.fullmatch(text[:300]) and len(text) < 300 and not re.fullmatch(r"[\d.xX]+", text):
            raise InputError(f"there is no file {quoted(text, 200)}", "Check the name and the folder")
        else:
            yield from self._read(Source(text))

    def _read(self, source: Source, origin: str = "") -> Iterator[Entry]:
        if game_format.is_game(source):
            game = game_format.read(source.text())
            yield self._of_the_kind(Entry(game.position(), line=1, origin=origin, title=game.title))
        elif RECORDS.fit(source):
            yield from map(self._of_the_kind, entries_of(source, RECORDS, self.options, origin))
        else:
            yield from entries_of(source, choose_reader(source, self.kind, self.options), self.options, origin)

    def _of_the_kind(self, entry: Entry) -> Entry:
        """A sample, a record and a saved game say their own kind, which may not be the one that was asked for."""
        if entry.puzzle is None or self.kind in (None, entry.puzzle.kind):
            return entry
        cause = f"this puzzle is of the kind {entry.puzzle.kind}, not {self.kind}"
        return replace(entry, puzzle=None, error=InputError(cause, "Leave out --kind", entry.place))
