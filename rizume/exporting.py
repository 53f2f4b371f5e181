"""Puzzles for paper and for other programs."""

from collections.abc import Sequence

from rizume.engine import registry
from rizume.engine.errors import InputError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Entry
from rizume.engine.state import State
from rizume.output.booklet import Booklet, Format, Leaf
from rizume.output.shapes import Drawing
from rizume.output.svg import svg
from rizume.output.words import Words
from rizume.settings import Settings


def drawing(state: State, marks: bool = False) -> Drawing:
    return Drawing(registry.kind(state.puzzle.kind).draw(state, None), marks)


def export(entries: Sequence[Entry], to: str, settings: Settings, format: Format) -> bytes:
    """The whole file, so that a failure leaves nothing half written."""
    titled = []
    for entry in entries:
        if entry.puzzle is None:
            raise entry.error or InputError("no puzzle found")
        titled.append((entry.puzzle, entry.title))
    puzzles = [puzzle for puzzle, _ in titled]
    if to == "pdf":
        return Booklet(format, Words(settings.language)).write([_leaf(*each, settings) for each in titled])
    if to == "svg":
        text = svg([(drawing(puzzle.start, puzzle.marked), format.title or title) for puzzle, title in titled])
    elif to == "url":
        text = "\n".join(puzzle.link() for puzzle in puzzles)
    elif to == "lp":
        text = _model(puzzles)
    else:
        texts = [puzzle.write().rstrip("\n") for puzzle in puzzles]
        text = ("\n\n" if any("\n" in each for each in texts) else "\n").join(texts)
    return (text.rstrip("\n") + "\n").encode()


def _model(puzzles: Sequence[Puzzle]) -> str:
    from rizume.engine.ilp import lp_text

    if len(puzzles) > 1:
        raise InputError(f"an LP file holds one model, and there are {len(puzzles)} puzzles", "Give just one")
    return lp_text(puzzles[0])


def _leaf(puzzle: Puzzle, title: str, settings: Settings) -> Leaf:
    """One that logic does not solve says so in place of its grade, and has an answer only if there is just one."""
    trace, words = settings.solve(puzzle), Words(settings.language, puzzle)
    if trace.grade:
        grade, end = f"{words.band(trace.grade.band)} {trace.grade.rating:.1f}", trace.states[-1]
    else:
        grade = words(f"verdict.{trace.verdict}")
        end = puzzle.solved_as(trace.outcome.solutions[0]) if trace.outcome.found == 1 else puzzle.start
    answer = None if end is puzzle.start else drawing(end)
    return Leaf(drawing(puzzle.start, puzzle.marked), answer, title, grade)
