"""Pictures as SVG."""

from collections.abc import Sequence
from html import escape

from rizume.output.shapes import Box, Color, Disc, Drawing, Label, Line, Shape, ems
from rizume.output.words import printable

PIXELS = 40
MARGIN = 0.4
CAPTION_SIZE = 0.38


def _paint(color: Color | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color) if color else "none"


def _element(shape: Shape) -> str:
    def px(*lengths: float) -> list[str]:
        return [f"{length * PIXELS:.1f}" for length in lengths]

    match shape:
        case Line(x1, y1, x2, y2, width, color, round):
            ends = 'x1="{}" y1="{}" x2="{}" y2="{}" stroke-width="{}"'.format(*px(x1, y1, x2, y2, width))
            return f'<line {ends} stroke="{_paint(color)}" stroke-linecap="{"round" if round else "square"}"/>'
        case Box(x, y, width, height, fill, outline, color):
            box = 'x="{}" y="{}" width="{}" height="{}" stroke-width="{}"'.format(*px(x, y, width, height, outline))
            return f'<rect {box} fill="{_paint(fill)}" stroke="{_paint(color)}"/>'
        case Disc(x, y, radius, fill):
            return '<circle cx="{}" cy="{}" r="{}" fill="{}"/>'.format(*px(x, y, radius), _paint(fill))
        case Label(x, y, text, size, color, bold, align):
            place = 'x="{}" y="{}" font-size="{}"'.format(*px(x, y + size * 0.36, size))
            style = ' font-weight="bold"' if bold else ""
            style += "" if align else ' text-anchor="start"'
            return f'<text {place} fill="{_paint(color)}"{style}>{escape(printable(text))}</text>' if text else ""


def svg(drawings: Sequence[tuple[Drawing, str]]) -> str:
    """The drawings one below the other, each under its caption."""
    width = max(max(drawing.width, ems(caption) * CAPTION_SIZE) for drawing, caption in drawings)
    groups, y = [], MARGIN
    for drawing, caption in drawings:
        y += 0.7 * bool(caption)
        shapes = [*drawing.shapes(), Label(drawing.width / 2, -0.45, caption, CAPTION_SIZE)]
        left = (MARGIN + (width - drawing.width) / 2) * PIXELS
        groups += [
            f'<g transform="translate({left:.1f} {y * PIXELS:.1f})">',
            *filter(None, map(_element, shapes)),
            "</g>",
        ]
        y += drawing.height + MARGIN
    across, down = round((width + 2 * MARGIN) * PIXELS), round(y * PIXELS)
    size = f'width="{across}" height="{down}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {across} {down}"'
    style = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"'
    return "\n".join([f"{head} {style}>", f'<rect {size} fill="#fff"/>', *groups, "</svg>"])
