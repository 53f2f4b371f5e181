"""What the replay says where its playhead stands: beside the board, and in the top line."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text

from rizume.engine.kinds.picture import Picture
from rizume.tui.colored_text import colored
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.playhead import Playhead
from rizume.tui.theme import Palette
from rizume.view.scenes import narration
from rizume.view.text.report import opening_notes
from rizume.view.words import Words, printable


def telling(
    playhead: Playhead, pictures: Sequence[Picture], words: Words, palette: Palette, airy: bool = False
) -> Text:
    """All that is said where the playhead stands, and the way further in if there is one."""
    frame = playhead.frame
    storyboard = playhead.storyboard
    if frame.note or frame.step:
        text = colored("\n".join(narration.told(storyboard, playhead.number, frame, words, airy)), pictures, palette)
    elif playhead.number:
        text = ending(storyboard, words, palette)
    else:
        text = Text(printable("\n".join([*opening_notes(frame.state.puzzle, words), words("tui.opening")])))
    if doubt := _doubt(playhead, words):
        text.append("\n").append(doubt, palette.text("suppose"))
    if playhead.ended and not playhead.depth and storyboard.can_count_on:
        text.append("\n").append(words("tui.count-on"), palette.quiet + _click("screen.count_on"))
    if storyboard.trace and playhead.number == storyboard.key_step and not playhead.depth:
        text.append("\n").append(printable(narration.about_key_step(storyboard.trace, words)), palette.text("set"))
    if playhead.inner_topic:
        steps = frame.step.length - 1 if frame.step else 0
        text.append("\n").append(
            words(f"tui.enter.{playhead.inner_topic}", steps=steps), palette.quiet + _click("screen.enter")
        )
    return text


def _doubt(playhead: Playhead, words: Words) -> str:
    """Why this step may yet be withdrawn, if it may."""
    step = playhead.frame.step
    first = playhead.storyboard.first_doubted
    if step is None or first is None:
        return ""
    if step.assumes & words.unconfirmed:
        return words("tui.doubted")
    return words("tui.after-doubted", number=first) if first < playhead.number else ""


def _click(action: str) -> Style:
    return Style(meta={"action": action})


def ending(storyboard: LiveStoryboard, words: Words, palette: Palette) -> Text:
    if storyboard.trace is None:
        return Text(printable(words.say(storyboard.error)), palette.text("remove"))
    verdict, more = narration.ending(storyboard.trace, words, storyboard.limit)
    style = palette.text("set" if storyboard.trace.verdict == "solved" else "broken")
    return Text.assemble((printable(verdict), style), "\n", printable(more))


def place(playhead: Playhead, words: Words) -> str:
    """Which frame of the solve this is."""
    storyboard = playhead.storyboard
    number = playhead.number
    if 0 < number <= len(storyboard.steps):
        total = f"{len(storyboard.steps)}{'' if storyboard.over else '+'}"
        return f"{words('tui.step', number=number, total=total)} · {narration.title(storyboard[number], words)}"
    if storyboard.trace is None:
        return words("tui.end" if number else "tui.start")
    if number:
        return f"{words('tui.end')} · {words(f'verdict.{storyboard.trace.verdict}')}"
    return f"{words('tui.start')} · {words('tui.count', steps=len(storyboard.steps))}"


def standing(storyboard: LiveStoryboard, words: Words) -> str:
    """The grade, or that there is none yet; and whether steps are unconfirmed."""
    if not storyboard.over:
        return words("tui.counting" if storyboard.first_doubted else "tui.solving")
    parts = [words("tui.uncounted")] if storyboard.first_doubted else []
    if storyboard.trace and (grade := storyboard.trace.grade):
        parts.append(f"{grade.rating:.1f} {words.band(grade.band)}")
    return " · ".join(parts)
