"""The whole solve as bars, each as tall as its step is hard. A click or a drag goes to a step."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual.events import MouseDown, MouseEvent, MouseMove, MouseScrollDown, MouseScrollUp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from rizume.engine.model.step import Step
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.theme import Palette

BARS = " ▁▂▃▄▅▆▇█"
PLAIN_CURSOR = "▒"
WIDEST_BAR = 4
#: The rating at the foot of the bars, and the least at their top, so that an easy solve looks flat.
FOOT, LEAST_TOP = 0.9, 4.0


def _piece_of_bar(share: float, height: int, y: int) -> str:
    """Line `y`, from the top, of a bar that takes this share of so many lines."""
    eighths = max(1, round(share * 8 * height))
    below = 8 * (height - 1 - y)
    return BARS[max(0, min(8, eighths - below))]


class DifficultyBars(Widget):
    """Where there are more steps than columns, a bar stands for the hardest of its steps."""

    ALLOW_SELECT = False

    class Chosen(Message):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.number = number

    def __init__(self, storyboard: LiveStoryboard) -> None:
        super().__init__()
        self.storyboard = storyboard
        self.steps: Sequence[Step] = ()
        self.number = 0

    def show(self, number: int) -> None:
        self.steps = list(self.storyboard.steps)
        self.number = number
        self.refresh()

    def _columns(self) -> list[range]:
        """The steps, from 0, that each column stands for."""
        count = len(self.steps)
        width = min(self.size.width, count * WIDEST_BAR)
        starts = [column * count // width for column in range(width)]
        return [range(start, max(start + 1, end)) for start, end in zip(starts, [*starts[1:], count], strict=False)]

    def _hardest(self, column: range) -> int:
        return max(column, key=lambda n: self.steps[n].rating)

    def render_line(self, y: int) -> Strip:
        palette = Palette.of(self)
        height = self.size.height
        top = max([LEAST_TOP, *(step.rating for step in self.steps)])
        paper = self.rich_style
        segments = []
        for column in self._columns():
            step = self.steps[self._hardest(column)]
            share = max(0, step.rating - FOOT) / (top - FOOT)
            bar = _piece_of_bar(share, height, y)
            if self.number - 1 in column:
                bar = PLAIN_CURSOR if palette.plain else bar
                style = palette.cursor
            else:
                hard = palette.role("link").blend(palette.role("remove"), share)
                color = palette.role("base") if self.storyboard.is_routine(step) else hard
                if column[0] >= self.number:  # the steps to come are fainter
                    color = color.blend(palette.paper, 0.3)
                style = Style(color=color.rich_color)
            segments.append(Segment(bar, paper + style))
        return Strip(segments).adjust_cell_length(self.size.width, paper)

    def _choose(self, event: MouseEvent) -> None:
        if columns := self._columns():
            column = columns[max(0, min(event.x - self.gutter.left, len(columns) - 1))]
            self.post_message(self.Chosen(self._hardest(column) + 1))

    def on_mouse_down(self, event: MouseDown) -> None:
        self._choose(event)

    def on_mouse_move(self, event: MouseMove) -> None:
        if event.button:
            self._choose(event)

    def on_mouse_scroll_down(self, event: MouseScrollDown) -> None:
        self.post_message(self.Chosen(self.number + 1))

    def on_mouse_scroll_up(self, event: MouseScrollUp) -> None:
        self.post_message(self.Chosen(self.number - 1))
