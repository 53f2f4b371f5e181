"""The frames of a level as a list: beside the board where there is room, and over it on a key."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import ClassVar

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Click
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from rizume.engine.model.step import Step
from rizume.tui.dialog import Dialog
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.playhead import Level
from rizume.tui.theme import Palette
from rizume.view.scenes import narration
from rizume.view.scenes.frames import Frame
from rizume.view.words import Words, printable

SHORTEST_FOLD = 3
TITLE_WIDTH = 18
KEY_SIGN = "★"
DOUBT_SIGN = "?"


def folded(routine: Sequence[bool], at: int) -> Iterator[range]:
    """The frames of each row. A run of routine steps takes one, unless `at` is in it."""
    for is_routine, places in groupby(range(len(routine)), routine.__getitem__):
        run = list(places)
        if is_routine and len(run) >= SHORTEST_FOLD and at not in run:
            yield range(run[0], run[-1] + 1)
        else:
            yield from (range(place, place + 1) for place in run)


class StepList(ScrollView, can_focus=False):
    """Only the rows in view are ever put into words, so a solve of any length lists at once."""

    class Chosen(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, storyboard: LiveStoryboard, level: Level, words: Words) -> None:
        super().__init__()
        self.storyboard = storyboard
        self.level = level
        self.words = words
        self.rows: list[range] = []
        self.cursor = 0
        self._steps: Sequence[Step | None] = ()

    def follow(self, level: Level) -> None:
        self.take_in(level)
        self.point_to(next(n for n, row in enumerate(self.rows) if level.at in row))

    def take_in(self, level: Level) -> None:
        self.level = level
        steps = level.steps
        self._steps = steps
        unfolded = (range(place, place + 1) for place in range(len(steps)))
        routine = [step is not None and self.storyboard.is_routine(step) for step in steps]
        self.rows = list(folded(routine, level.at) if level.topic == "solve" else unfolded)
        self.cursor = min(self.cursor, len(self.rows) - 1)
        self.virtual_size = Size(0, len(self.rows))
        self.border_title = Text(self.words(f"tui.level.{level.topic}") + (" …" if level.growing else ""))
        self.refresh()

    def point_to(self, row: int) -> None:
        self.cursor = max(0, min(row, len(self.rows) - 1))
        self.call_after_refresh(self._reveal)
        self.refresh()

    def _reveal(self) -> None:
        margin = min(3, self.size.height // 3)
        self.scroll_to_region(Region(0, self.cursor, 1, 1), spacing=Spacing(margin, 0, margin, 0), animate=False)

    def on_resize(self) -> None:
        self._reveal()

    def on_click(self, event: Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None:
            return
        row = offset.y + self.scroll_offset.y
        if row < len(self.rows):
            self.post_message(self.Chosen(self.rows[row][0]))

    def render_line(self, y: int) -> Strip:
        row = y + self.scroll_offset.y
        width = self.scrollable_content_region.width
        style = self.rich_style
        if row >= len(self.rows):
            return Strip.blank(width, style)
        palette = Palette.of(self)
        text = Text("›" if row == self.cursor else " ") + self._row(self.rows[row], palette)
        text.truncate(width, overflow="ellipsis", pad=True)
        strip = Strip(text.render(self.app.console, end=""), width)
        return strip.apply_style(style + palette.chosen if row == self.cursor else style)

    def _doubt(self, places: range, palette: Palette) -> Text:
        """The mark of a row in which a step leans on an unconfirmed promise."""
        steps = filter(None, (self._steps[place] for place in places))
        if self.words.unconfirmed and any(step.assumes & self.words.unconfirmed for step in steps):
            return Text(DOUBT_SIGN, palette.text("suppose"))
        return Text(" ", palette.quiet)

    def _row(self, places: range, palette: Palette) -> Text:
        words = self.words
        place = places[0]
        in_solve = self.level.topic == "solve"
        number = Text.assemble((f"{place if in_solve else place + 1:>3}", palette.quiet), self._doubt(places, palette))
        if len(places) > 1:
            return Text.assemble(number, (f"   ▸ {words('tui.fold', steps=len(places))}", palette.quiet))
        if step := self._steps[place]:
            return Text.assemble(number, self._step_row(step, place, palette))
        if in_solve:
            return Text(" " * 9 + words("tui.end" if place else "tui.start"))
        frame = self.level.frames[place]
        style = palette.text("suppose") if self.level.topic == "cases" else Style()
        told = "" if self.level.topic == "cases" else printable(words.say(frame.note))
        return Text.assemble(number, (printable(narration.title(frame, words)), style), "  ", (told, palette.quiet))

    def _step_row(self, step: Step, place: int, palette: Palette) -> Text:
        """A step of the solve gets the first frame's position, since its own would have to be worked out."""
        in_solve = self.level.topic == "solve"
        frame = Frame(self.level.frames[0].state, step) if in_solve else self.level.frames[place]
        title = printable(narration.title(frame, self.words)).removesuffix(f" {step.rating:.1f}")
        if in_solve and place == self.storyboard.key_step:
            title = f"{KEY_SIGN} {title}"
        if frame.topic:
            title += " ⏎"
        rating = f"{step.rating:>4.1f} " if step.rating else " " * 5
        result = " ".join(printable(self.words.result(step)).split())
        return Text.assemble(
            (rating, palette.quiet if self.storyboard.is_routine(step) else palette.text("link")),
            title + " " * max(2, TITLE_WIDTH - cell_len(title)),
            (result, palette.quiet),
        )


class StepPicker(Dialog[int]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,s", "dismiss"),
        Binding("q", "app.quit"),
        Binding("enter", "choose"),
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
        Binding("pagedown", "move(15)"),
        Binding("pageup", "move(-15)"),
        Binding("end", "move(1000000)"),
        Binding("home", "move(-1000000)"),
    ]

    def __init__(self, storyboard: LiveStoryboard, level: Level, words: Words) -> None:
        super().__init__()
        self.steps = StepList(storyboard, level, words)
        self.steps.border_subtitle = Text(words("tui.pick"))

    def compose(self) -> ComposeResult:
        yield self.steps

    def on_mount(self) -> None:
        self.steps.follow(self.steps.level)
        self.set_interval(0.3, lambda: self.steps.take_in(self.steps.level))

    def on_step_list_chosen(self, event: StepList.Chosen) -> None:
        self.dismiss(event.place)

    def action_move(self, by: int) -> None:
        self.steps.point_to(self.steps.cursor + by)

    def action_choose(self) -> None:
        self.dismiss(self.steps.rows[self.steps.cursor][0])
