"""Steps as plain text: each with its cases, the key step with its board, and routine runs folded on request."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by
from rizume.engine.rules.rule import NOTHING_ASSUMED
from rizume.engine.solving.trace import Trace
from rizume.view.text.outline import sort_of
from rizume.view.words import Words, with_stated

INDENT = "    "
SHORTEST_FOLD = 2


def board(state: State, step: Step | None = None, marks: bool = True, language: str = "en") -> str:
    """With a line below it for what the letters of the step's sets or cases stand for."""
    from rizume.view.scenes.scene import scene
    from rizume.view.terminal.canvas import plain
    from rizume.view.terminal.lettering import tint_spans

    picture = scene(state, step)
    if not (letters := tint_spans(picture)):
        return plain(picture, marks)
    words = Words(language, state.puzzle)
    legend = "   ".join(f"{span.text} {words.say(picture.tints[span.tint])}" for span in letters)
    return f"{plain(picture, marks)}\n{legend}"


def step_lines(step: Step, words: Words, label: str = "", stated: frozenset[str] = NOTHING_ASSUMED) -> Iterator[str]:
    """A step, and below it the cases of a what-if, a step at a time."""
    yield f"{label}{words.title(step)} ({step.rating:.1f}): {words.step(step, stated)}"
    for line in step.notation.splitlines():
        yield " " * len(label) + line
    yield from _case_lines(step, words, " " * len(label))


def _case_lines(step: Step, words: Words, indent: str) -> Iterator[str]:
    """A pattern's own words are its whole argument, and those of a what-if with one case say what it supposes."""
    if not step.depth:
        return
    for case in step.cases:
        if len(step.cases) > 1:
            yield indent + words.supposition(case)
        for inner in case.steps:
            yield indent + INDENT + words.step(inner, inner.assumes)
            yield from _case_lines(inner, words, indent + INDENT)
        yield indent + INDENT + words.ending(case, step)


def numbered(steps: Sequence[Step], words: Words) -> Iterator[str]:
    for number, (step, stated) in enumerate(with_stated(steps), 1):
        yield from step_lines(step, words, _label(number, len(steps)), stated)


def path_lines(trace: Trace, words: Words, fold: bool = False) -> Iterator[str]:
    """All the steps of a trace."""
    stated = NOTHING_ASSUMED
    first = 1
    for is_routine, grouped in groupby(trace.steps, trace.tiers.is_routine):
        steps = list(grouped)
        if fold and is_routine and len(steps) >= SHORTEST_FOLD:
            yield folded(steps, first, trace, words, stated)
            stated |= assumed_by(steps)
        else:
            for number, step in enumerate(steps, first):
                lines = step_lines(step, words, _label(number, len(trace.steps)), stated)
                if number == trace.key_step:
                    diagram = board(trace.states[number - 1], step, language=words.language)
                    yield from ("", words("report.key-step"), diagram, *lines, "")
                else:
                    yield from lines
                stated |= step.assumes
        first += len(steps)


def folded(steps: Sequence[Step], first: int, trace: Trace, words: Words, stated: frozenset[str]) -> str:
    """What they write in, in order."""
    puzzle = trace.puzzle
    written = [name for step in steps for name in puzzle.names(step.set & puzzle.writable)]
    key = "report.folded" if written else "report.folded-removals"
    text = words(key, first=first, last=first + len(steps) - 1, sort=sort_of(steps, words), written=written)
    return words.marked(text, assumed_by(steps), stated)


def _label(number: int, last: int) -> str:
    return f"{number:>{len(str(last))}}. "
