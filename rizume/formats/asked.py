"""What the user has said of the puzzles in a text, and the formats that this leaves to try."""

from collections.abc import Iterator
from dataclasses import field, replace
from functools import cache, cached_property
from typing import Any, TypeVar

from rizume.engine.errors import InputError, ProofError
from rizume.engine.frozen import frozen
from rizume.engine.kinds import registry
from rizume.engine.kinds.formats import Format
from rizume.engine.kinds.kind import Kind
from rizume.engine.kinds.source import Entry, Options, Reader
from rizume.engine.translatable import at_line, tr

F = TypeVar("F", bound=Format)
MOST_PASTED = "sudoku"  # asked first, since a sure fit saves loading the other kinds
#: Not a flag of any kind: the puzzle as it was set, beside which a position is read.
GIVENS = "givens"


@frozen
class Asked:
    kind: str | None = None
    #: The options that the user gave, which must apply; and those that the text itself states.
    flags: Options = field(default_factory=dict)
    stated: Options = field(default_factory=dict)
    #: A player's position that the text states, as the fields of a record.
    position: Options = field(default_factory=dict)
    #: What a header calls its puzzle.
    title: str = ""
    #: Reads our own JSON, which is of no one kind.
    records: Reader | None = None

    @cached_property
    def options(self) -> Options:
        return {**self.stated, **self.flags}

    def formats(self, sort: type[F]) -> Iterator[tuple[Kind, F]]:
        """Of every kind, since a puzzle of another than the one asked for must not pass for a title."""
        for kind in registry.each_kind(self.kind or MOST_PASTED):
            for format in _formats_by_sort(kind.name).get(sort, ()):
                yield kind, format

    def wants(self, kind: Kind) -> bool:
        """Whether --kind names it, or else a flag that is its own."""
        if self.kind:
            return kind.name == self.kind
        return any(option.name in self.options for option in kind.options)

    def vetted(self, entry: Entry) -> Entry:
        """A puzzle of another kind, or one that a flag cannot apply to, is refused."""
        if entry.puzzle is None or not (self.kind or self.options or self.position):
            return entry
        try:
            self.require_kind(entry.puzzle.kind)
            self._require_own_flags(entry.puzzle.kind)
            return replace(entry, puzzle=entry.puzzle.with_position(self.position)) if self.position else entry
        except InputError as error:
            return _refused(entry, error.cause, error.remedy)
        except ProofError as error:
            return _refused(entry, str(error))

    def require_kind(self, kind: str | None) -> None:
        if self.kind not in (None, kind):
            cause = tr("this puzzle is of the kind {kind}, not {asked}", kind=kind, asked=self.kind)
            raise InputError(cause, tr("Leave out --kind"))

    def _require_own_flags(self, kind: str) -> None:
        own = {GIVENS, *(option.name for option in registry.kind(kind).options)}
        for flag in self.flags:
            if flag not in own:
                raise stray_flag(flag, kind)


def stray_flag(flag: str, kind: str) -> InputError:
    cause = tr("--{flag} does not apply to this puzzle, whose kind is {kind}", flag=flag, kind=kind)
    return InputError(cause, tr("Leave out --{flag}", flag=flag))


def _refused(entry: Entry, cause: str, remedy: str = "") -> Entry:
    return replace(entry, puzzle=None, error=InputError(cause, remedy, at_line(entry.line)))


def failure(line: int, cause: str, remedy: str = "") -> Entry:
    return _refused(Entry(line=line), cause, remedy)


@cache
def _formats_by_sort(kind: str) -> dict[type, list[Any]]:
    by_sort: dict[type, list[Any]] = {}
    for format in registry.kind(kind).readers:
        by_sort.setdefault(type(format), []).append(format)
    return by_sort
