"""Drawings as SVG."""

from collections.abc import Callable, Sequence
from html import escape

from rizume.view.scenes.palette import Paint, as_hex
from rizume.view.vector.drawing import Drawing
from rizume.view.vector.shapes import Dash, Disc, Label, Polyline, Rectangle, Shape, ems
from rizume.view.words import printable

PIXELS = 40
MARGIN = 0.4
CAPTION_SIZE = 0.38
ANCHORS: dict[float, str] = {0: ' text-anchor="start"', 1: ' text-anchor="end"'}


def element(shape: Shape, color: Callable[[str], str] = as_hex) -> str:
    """`color` writes a paint's name as CSS. Text is centered unless it says otherwise."""

    def painted(part: str, paint: Paint | None) -> str:
        if paint is None:
            return f' {part}="none"'
        opacity = f' {part}-opacity="{paint.strength:g}"' if paint.strength < 1 else ""
        return f' {part}="{color(paint.name)}"{opacity}'

    def outlined(width: float, paint: Paint, dash: Dash = ()) -> str:
        dashes = f' stroke-dasharray="{" ".join(map(_px, dash))}"' if dash else ""
        return f'{painted("stroke", paint)} stroke-width="{_px(width)}"{dashes}' if width else ""

    match shape:
        case Polyline(points, width, paint, round, dash, fill):
            path = "M" + " ".join(f"{_px(x)},{_px(y)}" for x, y in points)
            if fill:
                path += "z"
            ends = _line_ends(round, dash)
            return f'<path d="{path}"{painted("fill", fill)}{outlined(width, paint, dash)}{ends}/>'
        case Rectangle(x, y, width, height, fill, outline, paint):
            place = f'x="{_px(x)}" y="{_px(y)}" width="{_px(width)}" height="{_px(height)}"'
            return f"<rect {place}{painted('fill', fill)}{outlined(outline, paint)}/>"
        case Disc(x, y, radius, fill, outline, paint, dash):
            place = f'cx="{_px(x)}" cy="{_px(y)}" r="{_px(radius)}"'
            return f"<circle {place}{painted('fill', fill)}{outlined(outline, paint, dash)}/>"
        case Label(x, y, text, size, paint, bold, align, upright):
            place = f'x="{_px(x)}" y="{_px(y + size * 0.36)}" font-size="{_px(size)}"'
            style = ' font-weight="bold"' if bold else ""
            style += ANCHORS.get(align, "")
            if upright:
                style += f' transform="rotate(-90 {_px(x)} {_px(y)})"'
            return f"<text {place}{painted('fill', paint)}{style}>{escape(printable(text))}</text>" if text else ""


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
