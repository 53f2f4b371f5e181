"""A graph in a terminal: framed boxes, and links between them. Those that slant are drawn in braille dots."""

from collections.abc import Iterator

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.terminal import pen
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.surface import Point, ScreenArea, Surface, TextSpan

NO_DOTS = 0x2800
#: The bit of each dot of a character, by its row and its column.
DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
DOTS_DOWN, DOTS_ACROSS = 4, 2
#: For a box's upper line and its lower one.
CORNERS = ("╭╮", "╰╯")


def draw_graph(surface: Surface, picture: Picture, layout: TerminalLayout) -> None:
    dots: dict[Point, int] = {}
    for (one, other), role in sorted(picture.links.items(), key=lambda link: (bool(link[1]), _is_straight(*link[0]))):
        look = TextSpan("", "route", role)
        if _is_straight(one, other):
            (top, left), (bottom, right) = sorted((one, other))
            style = pen.HEAVY if role else pen.LIGHT
            text = style[pen.LEFT | pen.RIGHT] if top == bottom else style[pen.UP | pen.DOWN]
            surface.fill(ScreenArea(range(top, bottom + 1), range(left, right + 1)), look._replace(text=text))
            continue
        for point, dot in _dots(one, other):
            dots[point] = dots.get(point, 0) | dot
            surface.fill(ScreenArea.at(point), look._replace(text=chr(NO_DOTS + dots[point])))
    for line, column in picture.boxes:
        for y, corners in enumerate(CORNERS, line):
            inside = layout.cell((y, column))
            look = TextSpan("─", "cage")
            surface.fill(inside, look)
            for x, corner in zip((inside.xs.start - 1, inside.xs.stop), corners, strict=True):
                surface.lay(ScreenArea.at((y, x)), picture.cells[y, column])
                surface.fill(ScreenArea.at((y, x)), look._replace(text=corner))


def _is_straight(one: Spot, other: Spot) -> bool:
    return one[0] == other[0] or one[1] == other[1]


def _dots(one: Spot, other: Spot) -> Iterator[tuple[Point, int]]:
    """From the middle of one box to that of the other."""
    down, across = (other[0] - one[0]) * DOTS_DOWN, (other[1] - one[1]) * DOTS_ACROSS
    steps = max(abs(down), abs(across))
    for step in range(steps + 1):
        y, row = divmod(int((one[0] + 1) * DOTS_DOWN + down * step / steps), DOTS_DOWN)
        x, column = divmod(int((one[1] + 0.5) * DOTS_ACROSS + across * step / steps), DOTS_ACROSS)
        yield (y, x), DOTS[row][column]
