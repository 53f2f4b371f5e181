"""What the library, the replay and a game share: help, the command palette, and opening a file or a paste."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import SystemCommand
from textual.events import Paste
from textual.message import Message
from textual.screen import Screen

from rizume.formats import puzzle_list
from rizume.formats.puzzle_list import PuzzleList
from rizume.settings import Settings
from rizume.tui.background import Background
from rizume.tui.help import Help
from rizume.tui.keys import Key
from rizume.tui.open_dialog import OpenDialog
from rizume.tui.reading_app import reading_at
from rizume.tui.widgets.key_bar import KeyHint, Shortcut, key_hints
from rizume.view.words import Words, printable


class Opened(Message):
    """The app shows what has been read."""

    def __init__(self, found: PuzzleList, settings: Settings) -> None:
        super().__init__()
        self.found = found
        self.settings = settings


class BaseScreen(Screen[None]):
    KEYS: ClassVar[Sequence[Key]] = ()

    def __init__(self, settings: Settings, words: Words) -> None:
        super().__init__()
        self.settings = settings
        self.words = words
        self.opening_remark = ""

    def on_mount(self) -> None:
        if self.opening_remark:
            self.notify(self.words.say(self.opening_remark), timeout=12, markup=False)

    @property
    def can_go_back(self) -> bool:
        """The app's own empty screen lies at the bottom of the stack."""
        return self in self.app.screen_stack[2:]

    def hints(self, *shortcuts: Shortcut) -> list[KeyHint]:
        return key_hints(self.words, *shortcuts, ("?", "help", "screen.help"))

    def commands(self) -> Iterator[SystemCommand]:
        for key in self.KEYS:
            if len(key.actions) == 1:
                run = partial(self.run_action, next(iter(key.actions.values())))
                yield SystemCommand(self.words(f"tui.help.{key.name}"), self.words("tui.its-key", key=key.shown), run)

    def tell(self, text: str, fault: bool = False, seconds: float = 3) -> None:
        self.app.clear_notifications()
        self.notify(
            printable(self.words.say(text)),
            severity="error" if fault else "information",
            timeout=12 if fault else seconds,
            markup=False,
        )

    def open(self, read: Callable[[], PuzzleList]) -> None:
        """In the background, since a file may be long."""
        work = Background(self, failed=partial(self.tell, fault=True))
        work.start(read, lambda found: self.post_message(Opened(found, self.settings)))

    def on_paste(self, event: Paste) -> None:
        self._open_given(event.text)

    def _open_given(self, given: str | None) -> None:
        if given is not None:
            self.open(partial(puzzle_list.typed, given, reading_at(self)))

    def action_back(self) -> None:
        if self.can_go_back:
            self.dismiss()

    def action_open(self) -> None:
        self.app.push_screen(OpenDialog(self.words), self._open_given)

    def action_samples(self) -> None:
        self.open(puzzle_list.of_samples)

    def action_help(self) -> None:
        self.app.push_screen(Help(self.words, self.KEYS))
