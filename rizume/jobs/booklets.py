"""Puzzles of any kinds as a booklet: each is graded, and given its rules and its answer."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError
from rizume.engine.kinds import registry
from rizume.engine.kinds.source import Entry
from rizume.engine.message import Message
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.trace import Trace
from rizume.jobs.each import Each
from rizume.settings import Settings
from rizume.view.pdf.booklet import Booklet, Panel
from rizume.view.pdf.paper import Format, Paper
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.layout import VectorLayout
from rizume.view.words import Words


class _Panels(NamedTuple):
    puzzle: Panel
    answer: Panel | None


def booklet(entries: Sequence[Entry], settings: Settings, format: Format, workers: Workers) -> bytes:
    paper = Paper(format, Words(settings.language))
    each: Each[_Panels | InputError] = Each(settings, partial(_panels, settings, paper.words.language), _error)
    puzzles, answers = [], []
    with closing(each.run(entries, workers)) as results:
        for number, (entry, panels) in enumerate(zip(entries, results, strict=True), 1):
            if isinstance(panels, InputError):
                raise panels
            name = f"{number}. {entry.title}"
            puzzles.append(panels.puzzle._replace(name=name))
            if panels.answer:
                answers.append(panels.answer._replace(name=name))
    return Booklet(paper).write(puzzles, answers)


def _panels(settings: Settings, language: str, entry: Entry) -> _Panels:
    """They have no name yet. This is the part that runs in workers."""
    puzzle = entry.take()
    trace = settings.solve(puzzle)
    words = Words(language, puzzle)
    rules = instructions(puzzle, words)
    notes = _besides(rules, notes_on(puzzle, None, words))
    posed = Panel(drawing_of(puzzle.start), grade=_grade(trace, words), instructions=rules, notes=notes)
    answer = _answer(trace)
    if answer is None:
        return _Panels(posed, None)
    return _Panels(posed, Panel(drawing_of(answer), notes=_besides(rules, notes_on(puzzle, trace.steps, words))))


def _error(entry: Entry, error: InputError) -> InputError:
    return error


def instructions(puzzle: Puzzle, words: Words) -> str:
    """The kind's name and its rules. A plug-in may have no words for them."""
    name, rules = words.kind_name(puzzle.kind), registry.kind(puzzle.kind).instructions(puzzle)
    if isinstance(rules, Message) and not words.template(rules.key):
        return name
    return words("export.instructions", kind=name, instructions=rules)


def notes_on(puzzle: Puzzle, steps: Sequence[Step] | None, words: Words) -> list[str]:
    """Those under the puzzle; or, with the steps, under its answer."""
    notes = registry.kind(puzzle.kind).notes
    return [words.say(note) for note in notes(puzzle, steps)] if notes else []


def drawing_of(state: State, notes: Sequence[str] = ()) -> Drawing:
    picture = registry.kind(state.puzzle.kind).draw(state, None)
    return Drawing(picture, VectorLayout([picture], marks=state.puzzle.has_marks), notes)


def _besides(rules: str, notes: Sequence[str]) -> list[str]:
    return [note for note in notes if note not in rules]


def _grade(trace: Trace, words: Words) -> str:
    """One that logic does not solve has its verdict instead, but a blank map is meant to have many answers."""
    if trace.grade:
        return f"{words.band(trace.grade.band)} {trace.grade.rating:.1f}"
    is_open_ended = registry.kind(trace.puzzle.kind).one_of_many and trace.puzzle.count_clues() == 0
    if is_open_ended and trace.verdict == "ambiguous":
        return ""
    return words(f"verdict.{trace.verdict}")


def _answer(trace: Trace) -> State | None:
    """Where the steps end, or else a solution that the count found. A game's moves are told below its first board."""
    if not registry.kind(trace.puzzle.kind).deduces:
        return trace.puzzle.start
    if trace.grade or (trace.verdict == "stuck" and trace.outcome.found is None):
        return trace.states[-1]
    if trace.outcome.solutions:
        return trace.puzzle.solved_as(trace.outcome.solutions[0])
    return None
