"""Hints and checks in plain words."""

from collections.abc import Iterable, Iterator

from rizume.engine.bits import lowest, union
from rizume.engine.kinds import registry
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.jobs.checking import Checked
from rizume.jobs.hints import Hint
from rizume.view.record import Record, step_records
from rizume.view.text.report import Report, with_reasons
from rizume.view.text.steps import board, numbered, step_lines
from rizume.view.words import Words

WHERE, TECHNIQUE, REASONING, RESULT = 1, 2, 3, 4


def level_for(asked: int | None, whole: bool) -> int:
    """Whoever asks for every step, or for a proof, wants to see them."""
    return asked or (RESULT if whole else WHERE)


def hint_record(hint: Hint, language: str = "en") -> Record:
    puzzle = hint.state.puzzle
    steps = step_records(hint.steps, puzzle, Words(language, puzzle, hint.style, hint.unconfirmed))
    record = {"mistakes": hint.mistakes, "steps": steps, "count": hint.found, "suspects": list(hint.suspects)}
    return record if hint.why is None else record | {"why": puzzle.name(hint.why), "holds": hint.holds}


def hint_lines(hint: Hint, level: int = WHERE, language: str = "en", number: int = 1) -> Iterator[str]:
    """No level gives away the next. Of steps that follow each other, it tells the one with this number."""
    puzzle = hint.state.puzzle
    words = Words(language, puzzle, hint.style, hint.unconfirmed)
    if hint.found == 0:
        yield words("hint.impossible")
        if hint.suspects:
            yield words("hint.suspects", cells=list(hint.suspects))
    elif hint.mistakes:
        if hint.wrong:
            yield words("hint.wrong", cells=puzzle.variables(hint.wrong))
        if hint.erased:
            _, value = puzzle.parts(lowest(hint.erased))
            yield words("hint.erased" if value else "hint.crossed", cells=puzzle.variables(hint.erased))
    else:
        if hint.found and hint.found > 1:
            yield words("hint.open-ended" if puzzle.count_clues() == 0 else "hint.ambiguous")
        if hint.why is not None:
            yield answer(hint, 1 << hint.why, words)
            yield from numbered(hint.steps, words)
        elif hint.steps:
            yield from _alternatives(hint, level, words) if hint.alternatives else _one_step(hint, level, words, number)
            if hint.out_of_time:
                yield words("hint.cut-short")
        elif not hint.out_of_time and (rule := puzzle.broken_in(hint.state)):
            yield words("hint.broken", how=words.broken(rule))
        else:
            done = puzzle.solved_in(hint.state)
            yield words("hint.done" if done else "hint.timeout" if hint.out_of_time else "hint.none")
        if hint.unconfirmed:
            yield words("hint.unconfirmed")


def answer(hint: Hint, them: int, words: Words) -> str:
    """To the question why."""
    if hint.holds is None:
        return words("why.timeout" if hint.out_of_time else "why.undecided", them=them)
    if hint.steps:
        return words("why.holds" if hint.holds else "why.fails", them=them, steps=len(hint.steps))
    if hint.holds:
        return words("why.held", them=them)
    rivals = hint.state.held & union(hint.state.puzzle.groups.rivals[hint.why :][:1])
    if not rivals:
        return words("why.gone", them=them)
    rival = 1 << lowest(rivals)
    return with_reasons(words("why.excluded", them=them, rival=rival), hint.state.puzzle, them, rival, words)


def _alternatives(hint: Hint, level: int, words: Words) -> Iterable[str]:
    if level == RESULT:
        return numbered(hint.steps, words)
    return (_nudge(hint.state, step, level, words) for step in hint.steps)


def _one_step(hint: Hint, level: int, words: Words, number: int) -> Iterator[str]:
    if len(hint.steps) > 1:
        yield words("hint.several", steps=len(hint.steps), number=number)
    state, step = turn(hint, number)
    yield from step_lines(step, words) if level == RESULT else [_nudge(state, step, level, words)]


def turn(hint: Hint, number: int) -> tuple[State, Step]:
    """A step by its number from 1, with the state in which it is taken."""
    return replay(hint.state, hint.steps[: number - 1])[-1], hint.steps[number - 1]


def _nudge(state: State, step: Step, level: int, words: Words) -> str:
    place = registry.kind(state.puzzle.kind).whereabouts(state, step)
    if level == WHERE:
        return words("hint.where", place=place)
    if level == TECHNIQUE:
        return words("hint.technique", place=place, technique=words.title(step))
    return f"{words.title(step)}: {words.reasoning(step)}"


def hint_board(hint: Hint, level: int, number: int = 1, language: str = "en") -> str:
    """The position in which the step is taken; with the step on it only at the last level."""
    state, step = hint.state, None
    if hint.steps and not hint.alternatives and hint.why is None:
        state, step = turn(hint, number)
    shown = step if level == RESULT else None
    marked = state.open != state.puzzle.start.after(state.held).open
    return board(state, shown, marks=marked or shown is not None, language=language)


def check_lines(check: Checked, language: str = "en") -> Iterator[str]:
    report = Report(check.trace, language)
    words = report.words
    yield from report.check()
    if step := check.onward:
        yield words("check.onward", technique=words.title(step), rating=f"{step.rating:.1f}")
    if clues := check.clues:
        field = ("suspects", "redundant", "fixes")[min(check.trace.outcome.found or 0, 2)]
        them = getattr(clues, field)
        yield words(f"check.{field}" if them else f"check.no-{field}", them=them)
    elif check.asked_for_clues:
        yield words("check.no-report")
