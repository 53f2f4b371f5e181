"""A board with a cursor, which tells where the mouse is pressed and dragged."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.events import MouseDown, MouseEvent, MouseMove, MouseUp
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip

from rizume.engine.kinds.picture import Picture
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import BoardPanel, BoardView
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.surface import Point, ScreenArea, TextLine

#: How strongly a glow tints its ground.
CURSOR, SELECTED, COLORED = 0.42, 0.24, 0.2
PRESS, DRAG, RELEASE = "press", "drag", "release"
LEFT_BUTTON = 1


class Glow(NamedTuple):
    """An area in the color of a role."""

    area: ScreenArea
    role: str
    strength: float


def covers(area: ScreenArea, point: Point) -> bool:
    return point[0] in area.ys and point[1] in area.xs


class CursorBoard(BoardView):
    class Pointed(Message):
        """`point` is a place on the picture. `other` is for any button but the left, and `adding` for Ctrl or Alt."""

        def __init__(self, phase: str, point: Point, other: bool, adding: bool) -> None:
            super().__init__()
            self.phase = phase
            self.point = point
            self.other = other
            self.adding = adding

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._glows: dict[int, dict[range, Glow]] = {}
        self.follows_cursor = True
        #: The button that is held down.
        self._button: int | None = None

    def draw(self, picture: Picture, layout: TerminalLayout, follow_cursor: bool = True) -> None:
        """The view follows the cursor, or else the step in the picture."""
        self.follows_cursor = follow_cursor
        self.show([BoardPanel(picture)], layout)

    def light(self, glows: Sequence[Glow]) -> None:
        """The last is the cursor. Of two in one area, the later shows."""
        self._glows = {}
        for glow in glows:
            for y in glow.area.ys:
                self._glows.setdefault(y, {})[glow.area.xs] = glow
        if glows and self.follows_cursor:
            self.call_after_refresh(self._follow, glows[-1].area)
        self.refresh()

    def _reveal(self, lines: Sequence[TextLine], link: int) -> None:
        if not self.follows_cursor:
            super()._reveal(lines, link)

    def _follow(self, cursor: ScreenArea) -> None:
        region = Region(cursor.xs.start, cursor.ys.start, len(cursor.xs), len(cursor.ys))
        self.scroll_to_region(region.grow((1, 2, 1, 2)), spacing=self._frozen, animate=False, immediate=True)

    @property
    def origin(self) -> Offset:
        """Where the picture's corner is in the widget."""
        spare = max(0, self.scrollable_content_region.width - self.virtual_size.width)
        return Offset(spare // 2, 0) - self.scroll_offset

    def on_mouse_down(self, event: MouseDown) -> None:
        if event.x >= self._frozen.left and event.y >= self._frozen.top:
            self._button = event.button
            self.capture_mouse()
            self._report(PRESS, event)

    def on_mouse_move(self, event: MouseMove) -> None:
        if self._button is not None:
            self._report(DRAG, event)

    def on_mouse_up(self, event: MouseUp) -> None:
        if self._button is not None:
            self._report(RELEASE, event)
            self._button = None
            self.release_mouse()

    def _report(self, phase: str, event: MouseEvent) -> None:
        x, y = event.screen_offset - self.region.offset - self.origin
        self.post_message(self.Pointed(phase, (y, x), self._button != LEFT_BUTTON, event.ctrl or event.meta))

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        origin = self.origin
        frozen = self._frozen
        if y < frozen.top:
            return strip
        for xs, glow in self._glows.get(y - origin.y, {}).items():
            start, end = max(xs.start + origin.x, frozen.left), min(xs.stop + origin.x, strip.cell_length)
            if start < end:
                lit = Strip(self._lit(strip.crop(start, end), glow))
                strip = Strip.join([strip.crop(0, start), lit, strip.crop(end)])
        return strip

    def _lit(self, strip: Strip, glow: Glow) -> Iterator[Segment]:
        """A value that stands on its role's color keeps that."""
        palette = Palette.of(self)
        for text, style, _ in strip:
            style = style or Style()
            if palette.plain:
                if glow.strength > COLORED:
                    style += Style(reverse=not style.reverse, dim=False)
            elif style.color != palette.paper.rich_color:
                ink, ground = Color.from_rich_color(style.color), Color.from_rich_color(style.bgcolor)
                ink, ground = ink.blend(palette.ink, 0.6), ground.blend(palette.role(glow.role), glow.strength)
                style += Style(color=ink.rich_color, bgcolor=ground.rich_color)
            yield Segment(text, style)
