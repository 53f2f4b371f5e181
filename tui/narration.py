"""What is said about a frame, with the cells' names in the colors that they have on the board."""

import re
from collections.abc import Iterator, Sequence

from rich.text import Text

from rizume.engine.picture import ROLES, Picture
from rizume.engine.step import Step
from rizume.output.canvas import BEAM, PAINT, Span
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
    several = len(reel.trace.outcome.solutions) > 1
    return Text.assemble(
        (printable(report.verdict()), palette.text("set" if reel.trace.verdict == "solved" else "broken")),
        "\n",
        printable(words("check.differ", cells=reel.trace.differ) if several else report.grade()),
    )


def legend(pictures: Sequence[Picture], words: Words, palette: Palette) -> Text:
    """A sample of each sign that is on the board, and what it means."""
    cells = [cell for picture in pictures for cell in picture.cells.values()]
    strokes = [stroke for picture in pictures for stroke in picture.strokes.values()]
    samples = {
        stroke.role: Span("×" if stroke.crossed else "━━", "cross" if stroke.crossed else "stroke", stroke.role)
        for stroke in strokes
    }
    samples |= {cell.role: Span(cell.text, "value", cell.role) for cell in cells if cell.text}
    for mark in (mark for cell in cells for mark in cell.marks if mark.role in SIGNS):
        samples[mark.role] = Span(mark.text.join(SIGNS[mark.role]), "mark", mark.role)
    entries = [(samples[role], role) for role in SIGNS if role in samples]
    paint = [cell for cell in cells if cell.shade == "paint"]
    beams = [cell for cell in paint if cell.role in ("link", "cover")]
    read = [cell for cell in paint if cell.role in ("base", "cover")]
    entries += [(Span(" ×", "cross", "base", cell), "crossed") for cell in read[:1]]
    entries += [(Span(BEAM * 2, "paint", cell.role, cell, cell.hue), "beam") for cell in beams[:1]]
    entries += [(Span(PAINT * 2, "paint", "", cell, cell.hue), "paint") for cell in paint if not cell.role][:1]
    quiet = palette.faint(0.6).hex
    return Text("  ").join(
        Text.assemble((printable(span.text), palette.span(span)), (f" {words(f'tui.legend.{name}')}", quiet))
        for span, name in entries
    )
