"""The bottom line: the main keys, in the reader's language. Each can be clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual.events import Click
from textual.widget import Widget

from rizume.tui.theme import Palette
from rizume.view.words import Words


class KeyHint(NamedTuple):
    keys: str
    label: str
    action: str


#: The keys, their entry under `tui.key`, and their action.
Shortcut = tuple[str, str, str]
QUIT: Shortcut = "q", "quit", "app.quit"


def when(condition: object, *shortcuts: Shortcut) -> Sequence[Shortcut]:
    return shortcuts if condition else ()


def key_hints(words: Words, *shortcuts: Shortcut) -> list[KeyHint]:
    """Quit comes last on every screen."""
    return [KeyHint(keys, words(f"tui.key.{name}"), action) for keys, name, action in (*shortcuts, QUIT)]


class Clickable(Widget):
    """A click on text whose style names an action runs that action."""

    async def on_click(self, event: Click) -> None:
        if action := event.style.meta.get("action"):
            await self.run_action(action)


class KeyBar(Clickable):
    """Where the line is too short, hints give way from the middle, so that Help and Quit stay."""

    def __init__(self) -> None:
        super().__init__()
        self.hints: Sequence[KeyHint] = ()

    def show(self, hints: Sequence[KeyHint]) -> None:
        self.hints = hints
        self.refresh()

    def render(self) -> Text:
        key = Palette.of(self).text("link")
        entries = [
            Text.assemble((hint.keys, key), " ", hint.label, style=Style(meta={"action": hint.action}))
            for hint in self.hints
        ]
        while len(entries) > 3 and Text("  ").join(entries).cell_len > self.size.width:
            del entries[-3]
        return Text("  ").join(entries)
