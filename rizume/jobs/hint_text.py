"""A hint as it is told, at each of its levels."""

from collections.abc import Iterable, Iterator

from rizume.engine.bits import just, lowest
from rizume.engine.kinds import registry
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.jobs.hints import Hinted
from rizume.view.record import Record, step_records
from rizume.view.text.report import with_reasons
from rizume.view.text.steps import board, numbered, step_lines
from rizume.view.words import Words

WHERE, TECHNIQUE, REASONING, RESULT = 1, 2, 3, 4


def level_for(asked: int | None, whole: bool) -> int:
    """Whoever asks for every step, or for a proof, wants to see them."""
    return asked or (RESULT if whole else WHERE)


def hint_record(hint: Hinted, language: str = "en") -> Record:
    puzzle = hint.state.puzzle
    steps = step_records(hint.steps, puzzle, _words_for(hint, language))
    record = {"mistakes": hint.mistakes, "steps": steps, "count": hint.found, "suspects": list(hint.suspects)}
    return record if hint.why is None else record | {"why": puzzle.name(hint.why), "holds": hint.holds}


def hint_lines(hint: Hinted, level: int = WHERE, language: str = "en", number: int = 1) -> Iterator[str]:
    """No level gives away the next. Of steps that follow each other, it tells the one with this number."""
    words = _words_for(hint, language)
    if hint.found == 0:
        yield words("hint.impossible")
        if hint.suspects:
            yield words("hint.suspects", cells=list(hint.suspects))
    elif hint.mistakes:
        yield from _mistakes(hint, words)
    else:
        if hint.found and hint.found > 1:
            yield words("hint.open-ended" if hint.state.puzzle.count_clues() == 0 else "hint.ambiguous")
        yield from _way_on(hint, level, words, number)
        if hint.unconfirmed:
            yield words("hint.unconfirmed")


def _words_for(hint: Hinted, language: str) -> Words:
    return Words(language, hint.state.puzzle, hint.style, hint.unconfirmed)


def _mistakes(hint: Hinted, words: Words) -> Iterator[str]:
    puzzle = hint.state.puzzle
    if hint.wrong:
        yield words("hint.wrong", cells=puzzle.variables(hint.wrong))
    if hint.erased:
        _, value = puzzle.parts(lowest(hint.erased))
        yield words("hint.erased" if value else "hint.crossed", cells=puzzle.variables(hint.erased))


def _way_on(hint: Hinted, level: int, words: Words, number: int) -> Iterator[str]:
    if hint.why is not None:
        yield answer_to_why(hint, just(hint.why), words)
        yield from numbered(hint.steps, words)
    elif hint.steps:
        yield from _alternatives(hint, level, words) if hint.alternatives else _one_step(hint, level, words, number)
        if hint.out_of_time:
            yield words("hint.cut-short")
    else:
        yield _why_no_step(hint, words)


def _why_no_step(hint: Hinted, words: Words) -> str:
    puzzle = hint.state.puzzle
    broken = None if hint.out_of_time else puzzle.broken_in(hint.state)
    if broken:
        return words("hint.broken", how=words.broken(broken))
    if puzzle.solved_in(hint.state):
        return words("hint.done")
    return words("hint.timeout" if hint.out_of_time else "hint.none")


def answer_to_why(hint: Hinted, them: int, words: Words) -> str:
    if hint.holds is None:
        return words("why.timeout" if hint.out_of_time else "why.undecided", them=them)
    if hint.steps:
        return words("why.holds" if hint.holds else "why.fails", them=them, steps=len(hint.steps))
    if hint.holds:
        return words("why.held", them=them)
    rivals = _held_rivals(hint)
    if not rivals:
        return words("why.gone", them=them)
    rival = just(lowest(rivals))
    return with_reasons(words("why.excluded", them=them, rival=rival), hint.state.puzzle, them, rival, words)


def _held_rivals(hint: Hinted) -> int:
    """Of the candidate that was asked about. A puzzle without groups lists none."""
    rivals = hint.state.puzzle.groups.rivals
    if hint.why is None or hint.why >= len(rivals):
        return 0
    return hint.state.held & rivals[hint.why]


def _alternatives(hint: Hinted, level: int, words: Words) -> Iterable[str]:
    if level == RESULT:
        return numbered(hint.steps, words)
    return (_nudge(hint.state, step, level, words) for step in hint.steps)


def _one_step(hint: Hinted, level: int, words: Words, number: int) -> Iterator[str]:
    if len(hint.steps) > 1:
        yield words("hint.several", steps=len(hint.steps), number=number)
    state, step = step_numbered(hint, number)
    yield from step_lines(step, words) if level == RESULT else [_nudge(state, step, level, words)]


def step_numbered(hint: Hinted, number: int) -> tuple[State, Step]:
    """A step by its number from 1, with the state in which it is taken."""
    return replay(hint.state, hint.steps[: number - 1])[-1], hint.steps[number - 1]


def _nudge(state: State, step: Step, level: int, words: Words) -> str:
    place = registry.kind(state.puzzle.kind).whereabouts(state, step)
    if level == WHERE:
        return words("hint.where", place=place)
    if level == TECHNIQUE:
        return words("hint.technique", place=place, technique=words.title(step))
    return f"{words.title(step)}: {words.reasoning(step)}"


def hint_board(hint: Hinted, level: int, number: int = 1, language: str = "en") -> str:
    """The position in which the step is taken; with the step on it only at the last level."""
    state = hint.state
    step = None
    if hint.steps and not hint.alternatives and hint.why is None:
        state, step = step_numbered(hint, number)
    shown = step if level == RESULT else None
    marked = state.open != state.puzzle.start.after(state.held).open
    return board(state, shown, marks=marked or shown is not None, language=language)
