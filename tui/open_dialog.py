"""A line to type a file's name or a puzzle into, above the files whose names start that way."""

import os
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.events import Paste
from textual.widgets import Input, OptionList

from rizume.tui.dialog import Dialog
from rizume.view.words import Words, printable

MOST_FILES = 500


def completions(typed: str) -> list[str]:
    """Folders first, each with its slash. Hidden files are left out until their dot is typed."""
    folder, slash, start = typed.rpartition("/")
    try:
        paths = [path for path in Path(folder + slash).expanduser().iterdir() if path.name.startswith(start)]
        shown = [path for path in paths if start or not path.name.startswith(".")]
        names = [f"{path.name}/" if path.is_dir() else path.name for path in shown]
    except (OSError, ValueError, RuntimeError):
        return []
    names.sort(key=lambda name: (not name.endswith("/"), name.casefold()))
    parent = [] if start else ["../"]
    return [folder + slash + name for name in parent + names[:MOST_FILES]]


class PathInput(Input):
    def on_paste(self, event: Paste) -> None:
        """A paste of several lines can only be a puzzle."""
        if len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.screen.dismiss(event.text)


class OpenDialog(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
        Binding("tab", "complete"),
    ]

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words
        self.paths = list[str]()
        self.line = PathInput(placeholder=words("tui.open.prompt"), select_on_focus=False, compact=True)
        self.files = OptionList()
        self.files.can_focus = False

    def compose(self) -> ComposeResult:
        box = Vertical(self.line, self.files, classes="dialog")
        box.border_title, box.border_subtitle = Text(self.words("tui.key.open")), Text(self.words("tui.open.keys"))
        yield box

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        self.paths = completions(self.line.value)
        shown = (path[self.line.value.rfind("/") + 1 :] for path in self.paths)
        self.files.set_options(Text(printable(name), "bold" if name.endswith("/") else "") for name in shown)

    def on_input_submitted(self) -> None:
        self._take(self.line.value if self.files.highlighted is None else self.paths[self.files.highlighted])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._take(self.paths[event.option_index])

    def _take(self, given: str) -> None:
        if os.path.isdir(os.path.expanduser(given)):  # noqa: PTH111, PTH112  (pathlib raises on an overlong name)
            self._type(os.path.normpath(given).rstrip("/") + "/")
        elif given.strip():
            self.dismiss(given)

    def _type(self, text: str) -> None:
        self.line.value = text.removeprefix("./")
        self.line.action_end()

    def action_move(self, by: int) -> None:
        if by > 0:
            self.files.action_cursor_down()
        else:
            self.files.action_cursor_up()

    def action_complete(self) -> None:
        if self.paths:
            chosen = self.files.highlighted
            self._type(os.path.commonprefix(self.paths) if chosen is None else self.paths[chosen])  # noqa: RUF071
