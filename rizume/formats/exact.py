"""A puzzle whose kind is known, from the text that `Puzzle.write` gave."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.formats import GridFormat
from rizume.engine.kinds.source import Entry, Options, Source
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.formats.asked import Asked
from rizume.formats.walk import walk
from rizume.puzzles.common.rows import spaced_grid


def read_puzzle(kind: str, text: str, options: Options) -> Puzzle:
    """A text in another of the kind's formats is read too."""
    parse = registry.kind(kind).parse or _grid_parser(kind)
    if parse is None:
        return _walked(kind, text, options)
    try:
        return parse(text, options)
    except InputError:
        with suppress(InputError):
            return _walked(kind, text, options)
        raise


def as_written(kind: str, text: str, options: Options) -> Puzzle | None:
    """For a kind with no `parse` of its own: the puzzle that is written with just these cells, if there is one."""
    parse = _grid_parser(kind)
    try:
        puzzle = parse(text, options) if parse else None
    except InputError:
        return None
    return puzzle if puzzle and puzzle.write().split() == text.split() else None


def _grid_parser(kind: str) -> Callable[[str, Options], Puzzle] | None:
    """A kind that is typed as a grid writes one too."""
    for format in registry.kind(kind).readers:
        if isinstance(format, GridFormat):
            return lambda text, options: format.build(spaced_grid(text), options)
    return None


def _walked(kind: str, text: str, options: Options) -> Puzzle:
    return only_puzzle(walk(Source(text), Asked(kind, stated=options)))


def only_puzzle(entries: Iterator[Entry]) -> Puzzle:
    """The puzzle of an input that should hold just one."""
    return only_entry(entries).take()


def only_entry(entries: Iterator[Entry]) -> Entry:
    entry = next(entries, Entry())
    entry.take()
    if second := next(entries, None):
        raise second.error or InputError(tr("there is more than one puzzle"), tr("Give just one"), entry.origin)
    return entry
