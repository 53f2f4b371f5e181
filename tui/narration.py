"""What is said about a frame, with the cells' names in the colors that they have on the board."""

import re
from collections.abc import Iterator, Sequence

from rich.style import Style
from rich.text import Text

from rizume.engine.kinds.picture import ROLES, Picture
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.step import Step
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.playhead import Playhead
from rizume.tui.theme import Palette
from rizume.view.scenes import narration
from rizume.view.terminal.pencil_marks import SIGNS, in_line, own_marks
from rizume.view.text.report import opening_notes
from rizume.view.words import Words, printable


def named_roles(picture: Picture) -> Iterator[tuple[str, str]]:
    """Each role that the picture shows, with the name of a cell that has it."""
    for cell in picture.cells.values():
        if cell.shade != "paint":
            yield from ((cell.name, role) for role in (cell.role, *(mark.role for mark in cell.marks)) if role in SIGNS)
        if not cell.name:  # then its marks are the names
            yield from ((mark.text, mark.role) for mark in cell.marks if mark.role in SIGNS and not mark.text.isdigit())
    for ends, stroke in *picture.strokes.items(), *picture.fences.items():
        if stroke.role in SIGNS:
            yield from ((picture.cells[end].name, stroke.role) for end in ends if end in picture.cells)


def _name_styles(pictures: Sequence[Picture], palette: Palette) -> dict[str, Style]:
    """A cell's strongest role gives its color. Only a conclusion is stronger than a set or a case."""
    found = {pair for picture in pictures for pair in named_roles(picture)}
    strongest = dict(sorted(found, key=lambda pair: -ROLES.index(pair[1])))
    styles = {name: palette.text(role) for name, role in strongest.items()}
    for cell in (cell for picture in pictures for cell in picture.cells.values()):
        tints = cell.tints[:1] or [mark.tint for mark in cell.marks if mark.tint]
        if len(set(tints)) == 1 and strongest.get(cell.name) not in ("set", "remove"):
            styles[cell.name] = palette.tinted(tints[0])
    styles.pop("", None)
    return styles


def colored(said: str, pictures: Sequence[Picture], palette: Palette) -> Text:
    text = Text(printable(said))
    if styles := _name_styles(pictures, palette):
        names = "|".join(map(re.escape, sorted(styles, key=len, reverse=True)))
        for match in re.finditer(rf"(?<![A-Za-z0-9])(?:{names})(?![A-Za-z0-9]|\)\xa0)", text.plain):
            text.stylize(styles[match[0]], *match.span())
    return text


def crowded_marks(picture: Picture, spots: Sequence[Spot], words: Words, palette: Palette) -> Text:
    """The step's own marks in the cells that have no room for them. Cells that have the same share an entry."""
    alike: dict[str, list[str]] = {}
    for spot in spots:
        cell = picture.cells[spot]
        marks = "".join(span.text for span in in_line(own_marks(cell), slots=picture.slots))
        alike.setdefault(marks, []).append(_cell_name(picture, spot))
    entries = [words("tui.crowded", cells=" ".join(names), marks=marks) for marks, names in alike.items()]
    return colored("  ".join(entries), [picture], palette)


def _cell_name(picture: Picture, spot: Spot) -> str:
    """In a table with headings of its own, a cell goes by those."""
    if not picture.column_labels or "c1" in picture.column_labels:
        return picture.cells[spot].name
    row, column = spot
    return " ".join([*picture.row_labels[row : row + 1], *picture.column_labels[column : column + 1]])


def explanation(step: Step, pictures: Sequence[Picture], words: Words, palette: Palette, airy: bool = False) -> Text:
    return colored("\n".join(narration.explanation(step, words, airy)), pictures, palette)


def telling(
    playhead: Playhead, pictures: Sequence[Picture], words: Words, palette: Palette, airy: bool = False
) -> Text:
    """All that is said where the walk stands, and the way further in if there is one."""
    frame, storyboard = playhead.frame, playhead.storyboard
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
    step, first = playhead.frame.step, playhead.storyboard.first_doubted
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
    storyboard, number = playhead.storyboard, playhead.number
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
