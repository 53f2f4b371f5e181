"""Every key of the replay."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from rizume.output.words import Words
from rizume.tui.palette import Palette

KEYS = {
    "step": "← →",
    "ends": "Home End",
    "play": "Space",
    "steps": "s",
    "paint": "p",
    "layer": "1-9 [ ]",
    "zoom": "z",
    "read": "↑ ↓",
    "pan": "Shift+←↑↓→",
    "theme": "t",
    "back": "Esc",
    "quit": "q",
}


class Help(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,question_mark", "dismiss"), Binding("q", "app.quit")]

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words

    def compose(self) -> ComposeResult:
        table, style = Table.grid(padding=(0, 2)), Palette(self.app.current_theme).text("link")
        for name, keys in KEYS.items():
            table.add_row(Text(keys, style), Text(self.words(f"tui.help.{name}")))
        with VerticalScroll() as box:
            box.border_title, box.border_subtitle = Text(self.words("tui.key.help")), Text(self.words("tui.close"))
            yield Static(table)
