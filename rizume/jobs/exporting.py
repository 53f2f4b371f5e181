"""Puzzles for paper and for other programs."""

from collections.abc import Sequence

from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import Entry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.translatable import tr
from rizume.formats.samples import sample_named
from rizume.formats.writing import TextWriter
from rizume.jobs.booklets import booklet, drawing_of, notes_on
from rizume.settings import Settings
from rizume.view.pdf.paper import Format
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.svg import svg
from rizume.view.words import Words


def drawing(state: State, language: str = "en") -> Drawing:
    """With the puzzle's notes below it."""
    return drawing_of(state, notes_on(state.puzzle, None, Words(language, state.puzzle)))


def export(entries: Sequence[Entry], to: str, settings: Settings, format: Format, workers: Workers) -> bytes:
    """The whole file, so that a failure leaves nothing half written."""
    titled = [(entry.take(), entry.title) for entry in entries]
    if to == "pdf":
        return booklet(entries, settings, format, workers)
    if to == "svg":
        text = svg([(drawing(puzzle.start, settings.language), format.title or title) for puzzle, title in titled])
    elif to == "url":
        text = "\n".join(map(_address, entries))
    elif to == "lp":
        text = _model([puzzle for puzzle, _ in titled])
    else:
        writer = TextWriter()
        text = "\n".join(writer.text(entry.take(), _own_title(entry)) for entry in entries)
    return (text.rstrip("\n") + "\n").encode()


def _own_title(entry: Entry) -> str:
    """A sample that is asked for by its name is given bare."""
    is_sample = not entry.origin and entry.title and sample_named(entry.title)
    return "" if is_sample else entry.title


def _address(entry: Entry) -> str:
    puzzle = entry.take()
    link = registry.kind(puzzle.kind).link
    address = link(puzzle) if link else None
    if address:
        return address
    cause = tr("there is no link for this {kind} puzzle", kind=puzzle.kind)
    raise InputError(cause, tr("Export it as text"), entry.place if entry.origin else "")


def _model(puzzles: Sequence[Puzzle]) -> str:
    from rizume.engine.solving.ilp import lp_text

    if len(puzzles) > 1:
        raise InputError(
            tr("an LP file holds one model, and there are {count} puzzles", count=len(puzzles)), tr("Give just one")
        )
    return lp_text(puzzles[0])
