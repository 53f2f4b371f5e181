"""The list of steps: beside the board where there is room, and over it on a key."""

from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import OptionList

from rizume.output.words import Words, printable
from rizume.tui.reel import Reel

#: How many rows are added at a time, so that keys answer while a long solve is listed.
BATCH = 200


class StepList(OptionList):
    """Row n is frame n."""

    def __init__(self, reel: Reel, words: Words) -> None:
        super().__init__()
        self.reel, self.words = reel, words
        self.border_title = Text(words("tui.key.steps"))

    def follow(self, number: int) -> None:
        """List the frames that have come since, and point to this one."""
        until = min(self.reel.last, max(number, self.option_count) + BATCH)
        if rows := [self._row(new) for new in range(self.option_count, until + 1)]:
            self.add_options(rows)
        self.highlighted = number

    def _row(self, number: int) -> Text:
        words = self.words
        if not 0 < number <= len(self.reel.steps):
            return Text(" " * 10 + words("tui.end" if number else "tui.start"))
        step = self.reel.steps[number - 1]
        title = printable(words.title(step))
        result = printable(words.result(step)) if step.set or step.remove else ""
        gap = " " * max(2, 18 - cell_len(title))
        return Text.assemble((f"{number:>3}  ", "dim"), f"{step.rating:>4.1f} {title}{gap}", (result, "dim"))


class StepPicker(ModalScreen[int]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,s", "dismiss"), Binding("q", "app.quit")]

    def __init__(self, reel: Reel, words: Words, number: int) -> None:
        super().__init__()
        self.steps, self.number = StepList(reel, words), number
        self.steps.border_subtitle = Text(words("tui.pick"))

    def compose(self) -> ComposeResult:
        yield self.steps

    def on_mount(self) -> None:
        self.steps.follow(self.steps.reel.last)
        self.call_after_refresh(self.steps.follow, self.number)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)
