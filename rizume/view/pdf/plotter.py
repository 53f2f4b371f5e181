"""Shapes on a PDF page."""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

from rizume.view.pdf.typesetter import Typesetter
from rizume.view.scenes.palette import Paint
from rizume.view.vector.shapes import Box, Dash, Disc, Label, Polyline, Shape


class Plotter:
    """It draws from a corner of the page, at so many millimeters to the unit."""

    def __init__(self, pdf: Any, typesetter: Typesetter, left: float, top: float, unit: float) -> None:
        self._pdf = pdf
        self._typesetter = typesetter
        self._left = left
        self._top = top
        self._unit = unit

    def draw(self, shapes: Iterable[Shape]) -> None:
        pdf = self._pdf
        unit = self._unit
        for shape in shapes:
            match shape:
                case Polyline(points, width, paint, round, dash, fill):
                    with self._pen(width, paint, fill, dash, round):
                        corners = [self._at(*point) for point in points]
                        pdf.polyline(corners, polygon=bool(fill), style=_style(width, fill))
                case Box(x, y, width, height, fill, outline, paint):
                    with self._pen(outline, paint, fill):
                        pdf.rect(*self._at(x, y), width * unit, height * unit, _style(outline, fill))
                case Disc(x, y, radius, fill, outline, paint, dash):
                    with self._pen(outline, paint, fill, dash):
                        pdf.circle(*self._at(x, y), radius * unit, _style(outline, fill))
                case Label(x, y, text, size, paint, bold, align, upright):
                    with pdf.rotation(90, *self._at(x, y)) if upright else nullcontext():
                        self._typesetter.put(text, *self._at(x, y), size * unit, paint.on_paper(), bold, align)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._left + x * self._unit, self._top + y * self._unit

    def _pen(self, width: float, paint: Paint, fill: Paint | None, dash: Dash = (), round: bool = False) -> Any:
        lengths = [length * self._unit for length in dash or (0, 0)]
        return self._pdf.local_context(
            line_width=width * self._unit,
            draw_color=paint._replace(strength=1).on_paper(),
            stroke_opacity=paint.strength,
            fill_color=(fill or paint)._replace(strength=1).on_paper(),
            fill_opacity=(fill or paint).strength,
            dash_pattern={"dash": lengths[0], "gap": lengths[1], "phase": 0},
            stroke_cap_style=_cap(round, dash),
            stroke_join_style="round" if round else "miter",
        )


def _cap(round: bool, dash: Dash) -> str:
    if round:
        return "round"
    return "butt" if dash else "square"


def _style(outline: float, fill: Paint | None) -> str:
    """As PDF has it: D draws the outline, and F fills."""
    if not fill:
        return "D"
    return "DF" if outline else "F"
