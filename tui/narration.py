"""What is said about a frame, with the cells' names in the colors that they have on the board."""

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from rizume.engine.picture import ROLES, Picture
from rizume.engine.step import Step
from rizume.output.pencil import SIGNS
from rizume.output.report import Report, step_lines
from rizume.output.words import Words, printable
from rizume.tui.palette import Palette
from rizume.tui.reel import Reel


def named_roles(picture: Picture) -> Iterator[tuple[str, str]]:
    """Each role that the picture shows, with the name of a cell that has it."""
    for cell in picture.cells.values():
        if cell.shade != "paint":
            yield from ((cell.name, role) for role in (cell.role, *(mark.role for mark in cell.marks)) if role in SIGNS)
    for ends, stroke in picture.strokes.items():
        if stroke.role in SIGNS:
            yield from ((picture.cells[end].name, stroke.role) for end in ends if end in picture.cells)


def explanation(step: Step, pictures: Sequence[Picture], words: Words, palette: Palette) -> Text:
    _, *cases = step_lines(step, words)
    text = Text(printable("\n".join([words.step(step), *cases])))
    found = {pair for picture in pictures for pair in named_roles(picture) if pair[0]}
    strongest = dict(sorted(found, key=lambda pair: -ROLES.index(pair[1])))
    if strongest:
        names = "|".join(map(re.escape, sorted(strongest, key=len, reverse=True)))
        for match in re.finditer(rf"(?<![A-Za-z0-9])(?:{names})(?![A-Za-z0-9])", text.plain):
            text.stylize(palette.text(strongest[match[0]]), *match.span())
    return text


def ending(reel: Reel, words: Words, palette: Palette) -> Text:
    if reel.trace is None:
        return Text(printable(str(reel.error)), palette.text("remove"))
    report = Report(reel.trace, words.language, reel.settings.terms.limit)
    several = reel.trace.verdict == "ambiguous"
    return Text.assemble(
        (printable(report.verdict()), palette.text("set" if reel.trace.verdict == "solved" else "broken")),
        "\n",
        printable(words("check.differ", cells=reel.trace.differ) if several else report.grade()),
    )


def place(reel: Reel, number: int, words: Words) -> str:
    """Which frame this is."""
    if 0 < number <= len(reel.steps):
        step, total = reel.steps[number - 1], f"{len(reel.steps)}{'' if reel.over else '+'}"
        return f"{words('tui.step', number=number, total=total)} · {words.title(step)} {step.rating:.1f}"
    if reel.trace is None:
        return words("tui.end" if number else "tui.start")
    if number:
        return f"{words('tui.end')} · {words(f'verdict.{reel.trace.verdict}')}"
    return f"{words('tui.start')} · {words('tui.count', steps=len(reel.steps))}"


def standing(reel: Reel, words: Words) -> str:
    """The grade, or that there is none yet."""
    if reel.trace and (grade := reel.trace.grade):
        return f"{grade.rating:.1f} {words.band(grade.band)}"
    return "" if reel.over else words("tui.solving")
