"""Every key of a screen."""

from collections.abc import Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from rizume.tui.dialog import Dialog
from rizume.tui.keys import REPLAY, Key
from rizume.tui.theme import Palette
from rizume.view.words import Words


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,question_mark", "dismiss"), Binding("q", "app.quit")]

    def __init__(self, words: Words, keys: Sequence[Key] = REPLAY) -> None:
        super().__init__()
        self.words = words
        self.keys = keys

    def compose(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        style = Palette.of(self).text("link")
        for key in self.keys:
            table.add_row(
                Text(key.shown or self.words("tui.key.paste"), style), Text(self.words(f"tui.help.{key.name}"))
            )
        with VerticalScroll() as box:
            box.border_title, box.border_subtitle = Text(self.words("tui.key.help")), Text(self.words("tui.close"))
            yield Static(table)
