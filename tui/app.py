"""The app: its themes, the keys that work everywhere, and the screen that it opens on."""

import os
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.command import CommandPalette
from textual.content import Content
from textual.screen import Screen

from rizume.engine.errors import RizumeError
from rizume.engine.kinds.played import FROM_THE_START
from rizume.formats.puzzle_list import PuzzleList
from rizume.formats.reading import Reading
from rizume.settings import Settings
from rizume.tui.base_screen import BaseScreen, Opened
from rizume.tui.library import Library
from rizume.tui.reading_app import ReadingApp
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay
from rizume.tui.theme import DARK, LIGHT, PLAIN


def screen_for(puzzles: PuzzleList, settings: Settings) -> BaseScreen:
    """A list where there is a choice, or else the replay."""
    if len(puzzles.items) > 1 or puzzles.is_library:
        return Library(puzzles, settings)
    (item,) = puzzles.items
    screen = Replay(LiveStoryboard(item.load(), settings), item.name or puzzles.title)
    if item.played:
        screen.opening_remark = FROM_THE_START
    return screen


class Rizume(ReadingApp):
    CSS_PATH = "rizume.tcss"
    TITLE = "rizume"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,ctrl+c", "quit"), Binding("t", "switch_theme")]

    def __init__(self, first_screen: Callable[[], Screen[None]], reading: Reading = ReadingApp.reading) -> None:
        if os.environ.get("NO_COLOR") == "":  # an empty one asks for nothing, but Textual only looks whether it is set
            del os.environ["NO_COLOR"]
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._first_screen = first_screen
        self.reading = reading
        for theme in DARK, LIGHT, PLAIN:
            self.register_theme(theme)
        self.theme = PLAIN.name if self.no_color else DARK.name

    def on_mount(self) -> None:
        self.push_screen(self._first_screen())

    def on_opened(self, event: Opened) -> None:
        """What is opened from a replay takes its place, so that the solver behind that one stops."""
        here = self.screen
        try:
            screen = screen_for(event.found, event.settings)
        except RizumeError as error:
            if isinstance(here, BaseScreen):
                here.tell(str(error), fault=True)
            return
        self.clear_notifications()
        if event.found.is_library:
            for _ in self.screen_stack[2:]:
                self.pop_screen()
            if isinstance(self.screen, Library) and self.screen.puzzles.is_library:
                return
        if isinstance(self.screen, Replay):
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if not isinstance(screen, BaseScreen):
            return [command for command in super().get_system_commands(screen) if command.title == "Quit"]
        return [command._replace(title=Content(command.title).markup) for command in screen.commands()]

    def action_command_palette(self) -> None:
        if isinstance(self.screen, BaseScreen):
            self.push_screen(CommandPalette(placeholder=self.screen.words("tui.search"), id="--command-palette"))
        else:
            super().action_command_palette()

    def action_switch_theme(self) -> None:
        if not self.no_color:
            self.theme = LIGHT.name if self.current_theme.dark else DARK.name
