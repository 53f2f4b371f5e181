"""Puzzles for paper and for other programs."""

from collections.abc import Sequence
from dataclasses import replace

from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import Entry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.translatable import tr
from rizume.formats.writing import TextWriter
from rizume.settings import Settings
from rizume.view.pdf.booklet import Booklet, Leaf
from rizume.view.pdf.paper import Format, Paper
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.layout import VectorLayout
from rizume.view.vector.svg import svg
from rizume.view.words import Words


def drawing(state: State, language: str = "en", steps: Sequence[Step] | None = None) -> Drawing:
    """A puzzle; or, with the steps that led to the state, its answer."""
    puzzle, kind = state.puzzle, registry.kind(state.puzzle.kind)
    notes = [Words(language, puzzle).say(note) for note in kind.notes(puzzle, steps)] if kind.notes else []
    picture = kind.draw(state, None)
    return Drawing(picture, VectorLayout([picture], marks=puzzle.has_marks), notes)


def export(entries: Sequence[Entry], to: str, settings: Settings, format: Format) -> bytes:
    """The whole file, so that a failure leaves nothing half written."""
    titled = [(entry.take(), entry.title) for entry in entries]
    puzzles = [puzzle for puzzle, _ in titled]
    if to == "pdf":
        paper = Paper(format, Words(settings.language))
        printed = replace(settings, language=paper.words.language)
        return Booklet(paper).write([_leaf(puzzle, title, printed) for puzzle, title in titled])
    if to == "svg":
        text = svg([(drawing(puzzle.start, settings.language), format.title or title) for puzzle, title in titled])
    elif to == "url":
        text = "\n".join(map(_address, puzzles))
    elif to == "lp":
        text = _model(puzzles)
    else:
        text = "\n".join(map(TextWriter().text, puzzles))
    return (text.rstrip("\n") + "\n").encode()


def _address(puzzle: Puzzle) -> str:
    link = registry.kind(puzzle.kind).link
    if address := link and link(puzzle):
        return address
    raise InputError(tr("there is no link for this {kind} puzzle", kind=puzzle.kind), tr("Export it as text"))


def _model(puzzles: Sequence[Puzzle]) -> str:
    from rizume.engine.solving.ilp import lp_text

    if len(puzzles) > 1:
        raise InputError(
            tr("an LP file holds one model, and there are {count} puzzles", count=len(puzzles)), tr("Give just one")
        )
    return lp_text(puzzles[0])


def _leaf(puzzle: Puzzle, title: str, settings: Settings) -> Leaf:
    """One that logic does not solve has its verdict in place of a grade, and a solution if the count found one."""
    trace, words = settings.solve(puzzle), Words(settings.language, puzzle)
    grade = (
        f"{words.band(trace.grade.band)} {trace.grade.rating:.1f}" if trace.grade else words(f"verdict.{trace.verdict}")
    )
    end = None
    if trace.grade or (trace.verdict == "stuck" and trace.outcome.found is None):
        end = trace.states[-1]
    elif trace.outcome.solutions:
        end = puzzle.solved_as(trace.outcome.solutions[0])
    answer = drawing(end, settings.language, trace.steps) if end else None
    return Leaf(drawing(puzzle.start, settings.language), answer, title, grade)
