"""The app: its themes, the keys that work everywhere, and the screen that it opens on."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from rizume.tui.palette import DARK, LIGHT


class Rizume(App[None]):
    CSS_PATH = "rizume.tcss"
    TITLE = "rizume"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,ctrl+c", "quit"), Binding("t", "switch_theme")]

    def __init__(self, first_screen: Callable[[], Screen[None]]) -> None:
        super().__init__()
        self._first_screen = first_screen
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = DARK.name

    def on_mount(self) -> None:
        self.push_screen(self._first_screen())

    def action_switch_theme(self) -> None:
        self.theme = LIGHT.name if self.current_theme.dark else DARK.name
