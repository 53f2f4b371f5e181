"""A whole text. Each header of ours begins a section, and speaks of that section's first puzzle."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import HEADER, Entry, Line, Options, Source, attempt, text_of
from rizume.engine.translatable import tr
from rizume.formats import headers
from rizume.formats.asked import Asked, failure
from rizume.formats.exact import as_written
from rizume.formats.walk import walk


def entries_in(source: Source, asked: Asked) -> Iterator[Entry]:
    yield from walk(source, asked)
    while header := source.take_header():
        yield from _stated_entries(header, source, asked)
        yield from walk(source, asked)


def _stated_entries(header: Line, source: Source, asked: Asked) -> Iterator[Entry]:
    """The puzzle reaches to the next blank line. Below a faulty header it is not read at all."""
    while (line := source.peek()) and not line.text.strip():
        source.skip_through(line.number)
    first = source.taken + 1
    lines = list(takewhile(lambda line: line.text.strip(" "), source.ahead()))
    try:
        stated = headers.applied(header.text.removeprefix(HEADER), asked)
    except InputError as error:
        source.skip_through(first + len(lines) - 1)
        yield Entry(error=error.unplaced.at(header.place), line=header.number)
        return
    entry = Entry()
    if stated.kind and lines:
        entry = _all_as_rows(stated.kind, text_of(lines, first), first, stated.options)
    if entry.puzzle:
        source.skip_through(lines[-1].number)
        yield _titled(stated.vetted(entry), stated)
        return
    entries = walk(source, stated, only_first=True)
    yield _titled(next(entries, failure(header.number, tr("no puzzle follows this header"))), stated)
    yield from entries


def _all_as_rows(kind: str, text: str, line: int, options: Options) -> Entry:
    if parse := registry.kind(kind).parse:
        return attempt(line, parse, text, options)
    return Entry(as_written(kind, text, options), line=line)


def _titled(entry: Entry, stated: Asked) -> Entry:
    return replace(entry, title=stated.title or entry.title)
