"""Straight lines in box-drawing characters, which join where they meet."""

from rizume.view.terminal.surface import ScreenArea, Surface, TextSpan

#: Each style has a character for every set of arms.
UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
LIGHT = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"
DOTTED = " ╵╷┊╴┘┐┤╶└┌├┈┴┬┼"
ROUNDED = " ╵╷│╴╯╮┤╶╰╭├─┴┬┼"
DASHED = " ╵╷╎╴╯╮┤╶╰╭├╌┴┬┼"
BEADED = " ╹╻┇╸┛┓┫╺┗┏┣┅┻┳╋"
HEAVY = " ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋"
HEAVY_DASHED = " ╹╻╏╸┛┓┫╺┗┏┣╍┻┳╋"
DOUBLE = " ╨╥║╡╝╗╣╞╚╔╠═╩╦╬"


class Pen:
    """The lines of one pen join each other, and a joint looks like the last that reached it."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._arms: dict[ScreenArea, int] = {}

    def line(
        self, area: ScreenArea, upright: bool, ends: tuple[ScreenArea, ScreenArea], style: str, look: TextSpan
    ) -> None:
        """`ends` are its two joints, the upper or left one first."""
        self.surface.fill(area, look._replace(text=style[UP | DOWN if upright else LEFT | RIGHT]))
        for end, arm in zip(ends, (DOWN, UP) if upright else (RIGHT, LEFT), strict=True):
            if end:
                self._arms[end] = self._arms.get(end, 0) | arm
                self.surface.fill(end, look._replace(text=style[self._arms[end]]))
