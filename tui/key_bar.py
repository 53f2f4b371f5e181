"""The bottom line: the main keys, in the reader's language. Each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.widget import Widget

from rizume.tui.palette import Palette


class Hint(NamedTuple):
    keys: str
    label: str
    action: str


class Clickable(Widget):
    """A click on text whose style names an action runs that action."""

    async def on_click(self, event: Click) -> None:
        if action := event.style.meta.get("action"):
            await self.run_action(action)


class KeyBar(Clickable):
    """Where the line is too short, hints give way from the middle, so that Help and Quit stay."""

    def __init__(self) -> None:
        super().__init__()
        self.hints: Sequence[Hint] = ()

    def show(self, hints: Sequence[Hint]) -> None:
        self.hints = hints
        self.refresh()

    def render(self) -> Text:
        key = Palette(self.app.current_theme).text("link")
        entries = [
            Text.assemble((hint.keys, key), " ", hint.label, style=Style(meta={"action": hint.action}))
            for hint in self.hints
        ]
        while len(entries) > 3 and Text("  ").join(entries).cell_len > self.size.width:
            del entries[-3]
        return Text("  ").join(entries)
