"""What the badges, tints and arrows of a picture mean, for paper and the page."""

from collections.abc import Iterator
from typing import NamedTuple

from rizume.engine.kinds.picture import ROLES, Cell, Picture
from rizume.view.scenes.legend import role_name, sign_meaning
from rizume.view.scenes.palette import PAPER, PENCIL, ROLE_COLORS, Paint
from rizume.view.scenes.scene import CONCLUSIONS, letter
from rizume.view.vector.marking import RULING, arrow_between, case_line, marked, shade_paint, tint_paint
from rizume.view.vector.shapes import Box, Label, Polyline, Shape, cross, ems, plain_signs
from rizume.view.words import Words

#: The room that a sample takes, in units.
SAMPLE_WIDTH, SAMPLE_HEIGHT = 0.9, 0.5
MIDDLE = SAMPLE_WIDTH / 2, SAMPLE_HEIGHT / 2
LEFT, RIGHT = (0.05, SAMPLE_HEIGHT * 0.6), (SAMPLE_WIDTH - 0.05, SAMPLE_HEIGHT * 0.6)


class LegendEntry(NamedTuple):
    sample: list[Shape]
    meaning: str


def legend(picture: Picture, words: Words, topic: str = "") -> list[LegendEntry]:
    """Only what the picture shows. The `topic` is that of the level in which it stands."""
    signs = *_roles(picture), *_links(picture)
    entries = [LegendEntry(sample, sign_meaning(name, words, topic)) for name, sample in signs]
    entries += [LegendEntry(sample, words.template(f"page.key.{name}") or "") for name, sample in _grounds(picture)]
    entries += [LegendEntry(_tint(picture, tint), words.say(meaning)) for tint, meaning in picture.tints.items()]
    return [entry for entry in entries if entry.meaning and entry.sample]


def _roles(picture: Picture) -> Iterator[tuple[str, list[Shape]]]:
    samples: dict[str, list[Shape]] = {}
    for stroke in *picture.strokes.values(), *picture.fences.values():
        if stroke.role in ROLE_COLORS and stroke.crossed:
            samples[stroke.role] = [*cross(MIDDLE, 0.14, 0.07, Paint(stroke.role))]
        elif stroke.role in ROLE_COLORS:
            samples[stroke.role] = [Polyline((LEFT, RIGHT), 0.3, Paint(stroke.role, 0.3))]
    for cell in picture.cells.values():
        for role, text in _written_in(cell):
            if role in ROLE_COLORS:
                samples[role] = list(marked(MIDDLE, _shortened(text), 0.3, role))
    if any(cell.shade == "broken" for cell in picture.cells.values()):
        samples["broken"] = [_swatch("broken")]
    is_chain = any(arrow.style == "strong" for arrow in picture.arrows)
    return ((role_name(role, samples, is_chain), samples[role]) for role in ROLES if role in samples)


def _written_in(cell: Cell) -> list[tuple[str, str]]:
    """The role and the text of its value, or else of each mark that no case has tinted."""
    if cell.text:
        return [(cell.role, cell.text)]
    return [(mark.role, mark.text) for mark in cell.marks if not mark.tint or mark.role in CONCLUSIONS]


def _shortened(text: str) -> str:
    plain = plain_signs(text)
    return plain if ems(plain) < 1.2 else plain[0]


def _swatch(shade: str) -> Box:
    return Box(0.22, 0.02, 0.46, 0.46, shade_paint(shade), 0.015, RULING)


def _grounds(picture: Picture) -> Iterator[tuple[str, list[Shape]]]:
    shades = {cell.shade for cell in picture.cells.values() if not cell.tints}
    for shade in "base", "cover", "suppose":
        if shade in shades:
            yield shade, [_swatch(shade)]


def _links(picture: Picture) -> Iterator[tuple[str, list[Shape]]]:
    for style in "strong", "weak":
        if any(arrow.style == style for arrow in picture.arrows):
            yield style, list(arrow_between(LEFT, RIGHT, style, 0, 0))
    if any(route.style == "dashed" for route in picture.routes):
        yield "way", [Polyline((LEFT, RIGHT), 0.06, PENCIL, round=True, dash=(0.14, 0.14))]


def _tint(picture: Picture, tint: int) -> list[Shape]:
    """A set's letter, or what shows a case: its arrows, its lines or its marks. Nothing, if the kind shows none."""
    cells = picture.cells.values()
    if any(tint in cell.tints for cell in cells):
        x, y = MIDDLE
        return [
            Box(x - 0.2, y - 0.2, 0.4, 0.4, tint_paint(tint)),
            Label(x, y, letter(tint), 0.3, PAPER, bold=True),
        ]
    if any(arrow.tint == tint for arrow in picture.arrows):
        return list(arrow_between(LEFT, RIGHT, "follows", tint, 0))
    if any(stroke.tint == tint for stroke in (*picture.strokes.values(), *picture.fences.values())):
        return [case_line(LEFT, RIGHT, 0.08, tint)]
    for mark in (mark for cell in cells for mark in cell.marks):
        if mark.tint == tint and mark.role not in CONCLUSIONS:
            return list(marked(MIDDLE, _shortened(mark.text), 0.3, mark.role, tint))
    return []
