"""From text to the entries that a reader finds in it."""

from collections.abc import Iterator

from rizume.engine.errors import InputError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import NO_PUZZLE, Entry, Options, Reader, Source
from rizume.inputs.detecting import choose_reader


def entries_of(source: Source, reader: Reader, options: Options, origin: str = "") -> Iterator[Entry]:
    """There is at least one, or else it raises InputError."""
    source.stop_keeping()
    entry = None
    for entry in reader.read(source, options):
        entry.origin = origin
        if entry.error:
            entry.error = entry.error.at(origin)
        yield entry
    if entry is None:
        raise NO_PUZZLE


def only_puzzle(entries: Iterator[Entry]) -> Puzzle:
    """The puzzle of an input that should hold just one."""
    entry = next(entries)
    puzzle = entry.take()
    if second := next(entries, None):
        raise second.error or InputError("there is more than one puzzle", "Give just one", entry.origin)
    return puzzle


def read_puzzle(kind: str, text: str, options: Options) -> Puzzle:
    """One puzzle of a known kind, as `Puzzle.write` gives it."""
    source = Source(text)
    return only_puzzle(entries_of(source, choose_reader(source, kind, options), options))
