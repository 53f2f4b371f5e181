"""How clues, shapes and lines are written in a terminal, so that none of them rests on color."""

import re
from typing import NamedTuple

from rich.cells import cell_len

from rizume.engine.kinds.picture import Cell, Clue, Picture, Stroke
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.scene import letter
from rizume.view.terminal import pen, pencil_marks
from rizume.view.terminal.surface import TextSpan


class ShapeSigns(NamedTuple):
    """What stands before a cell's content, in place of it where there is none, and after it."""

    before: str
    alone: str
    after: str


SHAPES = {
    "circle": ShapeSigns("(", "○", ")"),
    "disc": ShapeSigns("◖", "●", "◗"),
    "bulb": ShapeSigns("◖", "●", "◗"),
    "square": ShapeSigns("▒", "■", "▒"),
    "gray-disc": ShapeSigns("‹", "◍", "›"),
    "listed": ShapeSigns("⌊", "∗", "⌋"),
}
BLACK, DIAGONAL = "█", "╲"
#: The roles that a value shows by a sign. A filled cell shows all so, since its ground is taken.
SIGNED_VALUES = ("suppose", "pivot")
#: What a line bears in its middle when a step is about it.
LINE_SIGNS = {"set": "+", "suppose": "?", "broken": "!", "off": "/"}
OTHER_LINE_SIGN = "*"
CROSS, NEW_CROSS = "×", "╳"


def shapes_of(picture: Picture) -> dict[Spot, ShapeSigns]:
    """The shapes that stand around cells' contents: their own, and the ends of routes."""
    shapes = [(spot, cell.shape) for spot, cell in picture.cells.items()]
    for route in picture.routes:
        if route.spots:
            shapes += (route.spots[0], route.start), (route.spots[-1], route.end)
    return {spot: SHAPES[shape] for spot, shape in shapes if shape in SHAPES}


def signed(text: str, role: str, room: int | None = None) -> str:
    """With the signs of its role, if there is room for them."""
    with_signs = text.join(pencil_marks.SIGNS.get(role, ("", "")))
    return with_signs if room is None or cell_len(with_signs) <= room else text


def signed_text(cell: Cell, room: int) -> str:
    return signed(cell.text, cell.role, room) if cell.filled or cell.role in SIGNED_VALUES else cell.text


def corner_text(clue: Clue) -> str:
    return signed(clue.text, clue.role) if clue.role in pencil_marks.SIGNS else f"({clue.text})"


def terse(label: str) -> str:
    """`c12` is `12`."""
    return re.sub(r"^[rc](?=\d+$)", "", label)


def stroke_style(stroke: Stroke) -> str:
    """One that holds only in a case is thin."""
    if stroke.double:
        return pen.DOUBLE
    return pen.LIGHT if stroke.tint else pen.HEAVY


def stroke_span(stroke: Stroke, lettered: bool = False) -> TextSpan:
    """Its look, with the sign that it bears in its middle, if any. Where it is `lettered`, that of its case."""
    look = TextSpan("", "stroke", stroke.role, hue=stroke.hue, tint=stroke.tint)
    if stroke.crossed:
        return look._replace(text=NEW_CROSS if stroke.role == "remove" else CROSS, part="cross")
    if stroke.role:
        return look._replace(text=LINE_SIGNS.get(stroke.role, OTHER_LINE_SIGN))
    return look._replace(text=pencil_marks.case_letter(stroke.tint) if lettered else "")


def tint_spans(picture: Picture) -> list[TextSpan]:
    """For a legend, what stands for each set and each case on the board."""
    sets = {tint for cell in picture.cells.values() for tint in cell.tints}
    lines = {stroke.tint for stroke in (*picture.strokes.values(), *picture.fences.values())}
    spans = []
    for tint in picture.tints:
        if tint in sets:
            spans.append(TextSpan(f"{letter(tint)}:", "letter", tint=tint))
        elif tint in lines:
            sign = pencil_marks.case_letter(tint) if len(picture.tints) > 1 else "─"
            spans.append(TextSpan(f"─{sign}─", "stroke", tint=tint))
        else:
            spans.append(TextSpan(pencil_marks.case_letter(tint), "mark", tint=tint))
    return spans
