"""Walkthroughs as Markdown, for forums. It is plain CommonMark, and no user's text becomes markup."""

import re
from collections.abc import Iterator

from rizume.view.scenes.frames import Frame
from rizume.view.terminal.canvas import plain
from rizume.view.walkthrough import Walkthrough, document_title
from rizume.view.words import printable

#: What may open or close markup anywhere in a line, in CommonMark or in a forum's dialect of it.
INLINE = re.compile(r"[\\`*_\[\]<>&|~#$^]")
#: What makes a list, a rule or a heading of a line that begins with it.
OPENING = re.compile(r"^\d+(?=[.)])|^(?=[-+=])")


def markdown(walkthroughs: list[Walkthrough], title: str = "") -> str:
    """Several puzzles get a section each."""
    blocks = [f"# {_inline(document_title(walkthroughs, title))}"]
    if len(walkthroughs) == 1:
        blocks += _blocks(walkthroughs[0], "##")
    else:
        for number, walkthrough in enumerate(walkthroughs, 1):
            blocks += [f"## {number}. {_inline(walkthrough.title)}", *_blocks(walkthrough, "###")]
    return "\n\n".join(filter(None, blocks))


def _inline(text: str) -> str:
    """As text within a line."""
    return INLINE.sub(r"\\\g<0>", " ".join(printable(text).split()))


def _line(text: str) -> str:
    """As text that begins a line."""
    return OPENING.sub(r"\g<0>\\", _inline(text))


def _code(text: str) -> str:
    """Its fence is longer than any that it holds."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{printable(text)}\n{fence}"


def _grid(frame: Frame) -> str:
    return _code(plain(Frame(frame.state).picture()))


def _list(lines: list[str]) -> str:
    return "\n".join(f"- {_line(line)}" for line in lines)


def _blocks(walkthrough: Walkthrough, hashes: str) -> Iterator[str]:
    storyboard = walkthrough.storyboard
    words = walkthrough.words
    yield _code(plain(storyboard[0].picture(), marks=storyboard.puzzle.has_marks))
    yield _list(walkthrough.notes())
    if outline := walkthrough.outline():
        yield f"{hashes} {words('page.outline')}"
        yield _list(outline)
    if storyboard.steps:
        yield f"{hashes} {words('tui.level.solve')}"
    for passage in walkthrough.passages():
        if isinstance(passage, str):
            yield _line(passage)
        else:
            yield from _step(walkthrough, passage)
    yield f"{hashes} {words('tui.end')}"
    yield from map(_line, walkthrough.ending())
    for frame in walkthrough.solutions() or [storyboard[storyboard.last]]:
        if frame.label:
            yield f"**{_inline(words.say(frame.label))}**"
        yield _grid(frame)


def _step(walkthrough: Walkthrough, number: int) -> Iterator[str]:
    """A hard step has the grid in which it is taken, unmarked, as forums post it."""
    storyboard = walkthrough.storyboard
    step = storyboard.steps[number - 1]
    heading = f"**{_inline(walkthrough.heading(number))}**"
    told = walkthrough.words.step(step, storyboard.stated_before(number))
    if number == storyboard.key_step or storyboard.tiers.is_hard(step):
        yield from (heading, _grid(storyboard[number]), _line(told))
    else:
        yield f"{heading} {_inline(told)}"
    if step.notation:
        yield _code(step.notation)
    yield "\n".join(f"{'    ' * depth}- {_line(line)}" for depth, line in walkthrough.argument(step))
