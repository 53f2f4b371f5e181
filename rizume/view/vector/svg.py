"""Drawings as SVG."""

from collections.abc import Callable, Sequence
from html import escape

from rizume.view.scenes.palette import Paint, as_hex
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.shapes import Box, Dash, Disc, Label, Polyline, Shape, ems
from rizume.view.words import printable

PIXELS = 40
MARGIN = 0.4
CAPTION_SIZE = 0.38
ANCHORS: dict[float, str] = {0: ' text-anchor="start"', 1: ' text-anchor="end"'}


#: Writes a paint's name as CSS.
ColorWriter = Callable[[str], str]


def element(shape: Shape, color: ColorWriter = as_hex) -> str:
    match shape:
        case Polyline(points, width, paint, round, dash, fill):
            path = "M" + " ".join(f"{_px(x)},{_px(y)}" for x, y in points)
            if fill:
                path += "z"
            look = _painted("fill", fill, color) + _outlined(width, paint, dash, color)
            return f'<path d="{path}"{look}{_line_ends(round, dash)}/>'
        case Box(x, y, width, height, fill, outline, paint):
            look = _painted("fill", fill, color) + _outlined(outline, paint, (), color)
            return f'<rect x="{_px(x)}" y="{_px(y)}" width="{_px(width)}" height="{_px(height)}"{look}/>'
        case Disc(x, y, radius, fill, outline, paint, dash):
            look = _painted("fill", fill, color) + _outlined(outline, paint, dash, color)
            return f'<circle cx="{_px(x)}" cy="{_px(y)}" r="{_px(radius)}"{look}/>'
        case Label():
            return _text(shape, color) if shape.text else ""


def _text(label: Label, color: ColorWriter) -> str:
    """It is centered unless it says otherwise."""
    place = f'x="{_px(label.x)}" y="{_px(label.y + label.size * 0.36)}" font-size="{_px(label.size)}"'
    look = _painted("fill", label.paint, color)
    if label.bold:
        look += ' font-weight="bold"'
    look += ANCHORS.get(label.align, "")
    if label.upright:
        look += f' transform="rotate(-90 {_px(label.x)} {_px(label.y)})"'
    return f"<text {place}{look}>{escape(printable(label.text))}</text>"


def _painted(part: str, paint: Paint | None, color: ColorWriter) -> str:
    if paint is None:
        return f' {part}="none"'
    opacity = f' {part}-opacity="{paint.strength:g}"' if paint.strength < 1 else ""
    return f' {part}="{color(paint.name)}"{opacity}'


def _outlined(width: float, paint: Paint, dash: Dash, color: ColorWriter) -> str:
    if not width:
        return ""
    dashes = f' stroke-dasharray="{" ".join(map(_px, dash))}"' if dash else ""
    return f'{_painted("stroke", paint, color)} stroke-width="{_px(width)}"{dashes}'


def _line_ends(round: bool, dash: Dash) -> str:
    if round:
        return ' stroke-linecap="round" stroke-linejoin="round"'
    return "" if dash else ' stroke-linecap="square"'


def _px(length: float) -> str:
    return f"{round(length * PIXELS, 1):g}"


def svg(drawings: Sequence[tuple[Drawing, str]]) -> str:
    """The drawings one below the other, each under its caption."""
    width = max(max(drawing.width, ems(caption) * CAPTION_SIZE) for drawing, caption in drawings)
    groups = []
    y = MARGIN
    for drawing, caption in drawings:
        if caption:
            y += 0.7
        shapes = [*drawing.shapes(), Label(drawing.width / 2, -0.45, caption, CAPTION_SIZE)]
        left = (MARGIN + (width - drawing.width) / 2) * PIXELS
        groups += [
            f'<g transform="translate({left:.1f} {y * PIXELS:.1f})">',
            *filter(None, map(element, shapes)),
            "</g>",
        ]
        y += drawing.height + MARGIN
    across, down = round((width + 2 * MARGIN) * PIXELS), round(y * PIXELS)
    size = f'width="{across}" height="{down}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {across} {down}"'
    style = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"'
    return "\n".join([f"{head} {style}>", f'<rect {size} fill="#fff"/>', *groups, "</svg>"])
