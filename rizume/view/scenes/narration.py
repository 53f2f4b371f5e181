"""What is said about a frame, as paragraphs of plain text."""

from rizume.engine.message import Listing
from rizume.engine.model.step import Case, Step
from rizume.engine.rules.rule import NOTHING_ASSUMED
from rizume.engine.solving.trace import Trace
from rizume.view.scenes.frames import Frame, sentences
from rizume.view.scenes.storyboard import Storyboard
from rizume.view.text.outline import opens
from rizume.view.text.report import Report
from rizume.view.words import Words


def title(frame: Frame, words: Words) -> str:
    """A step inside a case may have no rating, or no name."""
    if frame.label or not frame.step:
        return words.say(frame.label or "")
    name = words.title(frame.step)
    if name == frame.step.technique and frame.cases:
        name = words("tui.follows")
    return f"{name} {frame.step.rating:.1f}" if frame.step.rating else name


def told(storyboard: Storyboard, number: int, frame: Frame, words: Words, airy: bool = False) -> list[str]:
    """Of a frame with a step or a note: that of this number, or one inside it."""
    if frame.note or not frame.step:
        return [words.say(frame.note or "")]
    stated = frame.step.assumes if frame.cases else storyboard.stated_before(number)
    return explanation(frame.step, words, airy, stated)


def explanation(step: Step, words: Words, airy: bool = False, stated: frozenset[str] = NOTHING_ASSUMED) -> list[str]:
    """The step in words, and a line for each of several cases that break rules."""
    cases = [_case_line(case, step, words) for case in step.cases] if _has_case_lines(step) else []
    return [*step_paragraphs(step, words, airy, stated), *cases]


def step_paragraphs(step: Step, words: Words, airy: bool, stated: frozenset[str]) -> list[str]:
    """A chain's sentences bear the numbers of its links. Where it is `airy` each is a paragraph. Notation follows."""
    said = words.step(step, stated)
    numbered = ""
    for number, sentence in enumerate(map(words.say, sentences(step)), 1):
        before, found, after = said.partition(sentence)
        if found:
            numbered += f"{before}({number})\xa0{sentence}" + ("\n" if airy else " ")
            said = after.lstrip()
    return [*(numbered + said).split("\n"), *filter(None, [step.notation])]


def _has_case_lines(step: Step) -> bool:
    """Where all the cases agree, the step's own words say how."""
    return bool(step.depth) and len(step.cases) > 1 and any(case.breaks for case in step.cases)


def _case_line(case: Case, step: Step, words: Words) -> str:
    key = "tui.case" if case.steps else "tui.case-at-once"
    return words(key, supposition=words.supposition(case), steps=len(case.steps), ending=words.ending(case, step))


def about_key_step(trace: Trace, words: Words) -> str:
    return words.say(Listing([words("tui.is-key"), opens(trace, words)], "sentences")).strip()


def ending(trace: Trace, words: Words, limit: int) -> tuple[str, str]:
    """The verdict; and the grade, or where two solutions differ."""
    report = Report(trace, words.language, limit)
    several = trace.verdict == "ambiguous" and len(trace.outcome.solutions) > 1 and not report.one_of_many
    return report.verdict(), words("check.differ", cells=trace.differ) if several else report.grade()
