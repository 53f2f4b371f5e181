"""From what the user gives (a file, `-`, a sample's name or the text itself) to entries."""

import json
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TextIO

from rizume.detecting import NO_PUZZLE, choose_reader
from rizume.engine import registry
from rizume.engine.errors import InputError, ProofError, quoted, unknown
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import UTF_8, Entry, Fit, Reader, Source, reading
from rizume.output.record import FORMAT
from rizume.playing import game_format
from rizume.playing.game import Game
from rizume.record_fields import field_of
from rizume.samples import samples

FILE_NAME = re.compile(r"[^\n:=+]*[^\s.]\.[A-Za-z][A-Za-z0-9]{1,9}|[\w.~-]*(/[\w. -]+)+/?")
SAMPLE_NAME = re.compile(r"[a-z][a-z0-9-]{2,39}")


@dataclass(frozen=True)
class Reading:
    """How input is read. Without a kind, it is detected."""

    kind: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    encoding: str = UTF_8

    def entries(self, given: str | Path) -> Iterator[Entry]:
        """The puzzles in an input, as they are read. A fault becomes an entry too, and raises nothing."""
        origin = "standard input" if given == "-" else str(given) if is_file(given) else ""
        try:
            with reading(origin):
                if origin:
                    with open_text(given, self.encoding) as stream:
                        yield from self._read(Source(stream), origin)
                else:
                    yield from self._named(str(given))
        except InputError as error:
            yield Entry(error=error, origin=origin)

    def pasted(self, text: str) -> Iterator[Entry]:
        """The same for text that is certainly no name."""
        try:
            yield from self._read(Source(text), "")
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
                yield entry
        elif FILE_NAME.fullmatch(text[:300]) and len(text) < 300 and not re.fullmatch(r"[\d.xX]+", text):
            raise InputError(f"there is no file {quoted(text, 200)}", "Check the name and the folder")
        else:
            yield from self._read(Source(text), "")

    def _read(self, source: Source, origin: str) -> Iterator[Entry]:
        if game_format.is_game(source):
            game = read_game(source)
            yield Entry(game.position(), line=1, origin=origin, title=game.title)
            return
        reader = RECORDS if RECORDS.fit(source) else choose_reader(source, self.kind, self.options)
        source.stop_keeping()
        entry = None
        for entry in reader.read(source, self.options):
            entry.origin = origin
            if entry.error:
                entry.error = entry.error.at(origin)
            yield entry
        if entry is None:
            raise NO_PUZZLE


def load_puzzle(record: Any) -> Puzzle:
    """The puzzle of one of our own JSON records."""
    if (found := field_of(record, "format", str)) != FORMAT:
        raise InputError(f"the format is {quoted(found)}, and this version reads {FORMAT}", "Upgrade rizume")
    if record.get("verdict") == "unreadable":
        raise InputError("the record holds no puzzle, since its entry could not be read")
    how = Reading(registry.kind(field_of(record, "kind", str)).name, field_of(record, "options", dict, {}))
    try:
        return only_puzzle(how.pasted(field_of(record, "puzzle", str))).resumed(record)
    except ProofError as error:
        raise InputError(str(error)) from None


def _read_records(source: Source, options: Mapping[str, Any]) -> Iterator[Entry]:
    for line in source:
        if line.text.strip():
            try:
                record = json.loads(line.text)
                yield Entry(load_puzzle(record), line=line.number, title=field_of(record, "title", str, ""))
            except (ValueError, RecursionError):
                yield Entry(
                    error=InputError("this is not JSON", "Keep each record on one line", line.place), line=line.number
                )
            except InputError as error:
                yield Entry(error=InputError(error.cause, error.remedy, line.place), line=line.number)


def _fit_records(source: Source) -> Fit:
    return Fit.SURE if any(line.startswith("{") and '"format": "rizume/' in line for line in source.head(1)) else Fit.NO


RECORDS = Reader("records", _fit_records, _read_records)


def read_game(source: Source) -> Game:
    return game_format.read(source.text(), lambda kind, options, text: only_puzzle(Reading(kind, options).pasted(text)))


def read_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise InputError(f"unknown encoding {quoted(name)}", "Try utf-16, cp932 or cp1252") from None
    return name


def is_file(given: str | Path) -> bool:
    return isinstance(given, Path) or os.path.exists(given)  # noqa: PTH110  (pathlib raises on an overlong name)


@contextmanager
def open_text(given: str | Path, encoding: str = UTF_8) -> Iterator[TextIO]:
    """A file, or standard input for `-`."""
    with open(sys.stdin.fileno() if given == "-" else given, encoding=encoding, closefd=given != "-") as stream:
        yield stream


def only_puzzle(entries: Iterator[Entry]) -> Puzzle:
    """The puzzle of an input that should hold just one."""
    entry = next(entries)
    if entry.puzzle is None:
        raise entry.error or NO_PUZZLE
    if second := next(entries, None):
        raise second.error or InputError("there is more than one puzzle", "Give just one", entry.origin)
    return entry.puzzle
