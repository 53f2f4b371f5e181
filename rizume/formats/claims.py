"""Formats with a structure of their own, a plug-in's among them. A reader that breaks costs only its own text."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.faults import fault_of
from rizume.engine.kinds import registry
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Fit, Reader, Source
from rizume.engine.translatable import at_line, tr
from rizume.formats.asked import Asked

FAULTS_OF_THE_INPUT = (InputError, UnicodeError, OSError)


class ReaderClaim(NamedTuple):
    """A reader that takes the text from here on for its own."""

    kind: Kind
    reader: Reader
    fit: Fit

    def entries(self, source: Source, asked: Asked) -> Iterator[Entry]:
        """Moves the source past it. A reader that only looks has all the rest, and counts its lines from here."""
        above = source.taken
        try:
            for entry in self.reader.read(source, asked.options):
                has_only_looked = source.taken == above
                yield _moved_down(entry, above) if has_only_looked and above else entry
        except FAULTS_OF_THE_INPUT:
            raise
        except Exception as error:
            cause = tr(
                "the reader {name!r} of {kind} raised {error}",
                name=self.reader.name,
                kind=self.kind.name,
                error=fault_of(error),
            )
            raise InputError(cause, tr("Tell its author")) from error
        if source.taken == above:
            for _ in source:
                pass

    def first_entry(self, source: Source, asked: Asked) -> Entry:
        """A trial, which leaves the source where it is."""
        try:
            return next(self.entries(source.fork(), asked), Entry())
        except InputError as error:
            return Entry(error=error)


def claims_at(source: Source, asked: Asked) -> list[ReaderClaim]:
    """The best reader of each kind that has one, the best fit first. A sure one comes alone."""
    best: dict[str, ReaderClaim] = {}
    for kind, reader in asked.formats(Reader):
        try:
            fit = Fit(reader.fit(source))
        except FAULTS_OF_THE_INPUT:
            raise
        except Exception as error:
            registry.skip(f"reader {reader.name!r} of {kind.name}", fault_of(error))
            continue
        if fit == Fit.SURE:
            return [ReaderClaim(kind, reader, fit)]
        if fit and (kind.name not in best or fit > best[kind.name].fit):
            best[kind.name] = ReaderClaim(kind, reader, fit)
    return sorted(best.values(), key=lambda claim: claim.fit, reverse=True)


def _moved_down(entry: Entry, lines: int) -> Entry:
    error = entry.error
    if error and error.place == at_line(entry.line):
        error = error.unplaced.at(at_line(entry.line + lines))
    return replace(entry, line=entry.line + lines, error=error)
