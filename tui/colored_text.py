"""Sentences in which the cells' names have the colors that they have on the board."""

import re
from collections.abc import Iterator, Sequence

from rich.style import Style
from rich.text import Text

from rizume.engine.kinds.picture import ROLES, Picture
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.step import Step
from rizume.tui.theme import Palette
from rizume.view.scenes import narration
from rizume.view.scenes.scene import CONCLUSIONS
from rizume.view.terminal.pencil_marks import SIGNS, in_line, own_marks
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
        if len(set(tints)) == 1 and strongest.get(cell.name) not in CONCLUSIONS:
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
