"""A few choices, one to a line: up and down pick the line, left and right turn it."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.events import Click
from textual.message import Message
from textual.widget import Widget

from rizume.engine.kinds.blank import Dial
from rizume.tui.theme import Palette
from rizume.view.words import Words

KIND = "kind"


class Dials(Widget, can_focus=True):
    """The first dial is the kind of puzzle, which decides what the others are."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "pick(-1)"),
        Binding("down", "pick(1)"),
        Binding("left", "turn(-1)"),
        Binding("right", "turn(1)"),
    ]

    class Turned(Message):
        pass

    def __init__(self, kinds: Dial, dials_of: Callable[[str], Sequence[Dial]], language: str) -> None:
        super().__init__()
        self._kinds = kinds
        self._dials_of = dials_of
        self._language = language
        self.kind = kinds.usual
        self.line = 0
        self.choices = [dial.usual for dial in dials_of(self.kind)]

    @property
    def _dials(self) -> list[Dial]:
        return [self._kinds, *self._dials_of(self.kind)]

    def action_pick(self, by: int) -> None:
        self.line = (self.line + by) % len(self._dials)
        self.refresh()

    def action_turn(self, by: int) -> None:
        choices = self._dials[self.line].choices
        chosen = [self.kind, *self.choices][self.line]
        chosen = choices[(choices.index(chosen) + by) % len(choices)]
        if self.line:
            self.choices[self.line - 1] = chosen
        else:
            self.kind = chosen
            self.choices = [dial.usual for dial in self._dials_of(chosen)]
        self.refresh(layout=True)
        self.post_message(self.Turned())

    def on_click(self, event: Click) -> None:
        if "line" in (meta := event.style.meta):
            self.line = meta["line"]
            if meta["by"]:
                self.action_turn(meta["by"])
            else:
                self.refresh()

    def render(self) -> Text:
        words = Words(self._language, self.kind)
        palette = Palette.of(self)
        names = [words.template(f"dial.{dial.name}") or dial.name for dial in self._dials]
        values = [words.kind_name(self.kind)]
        values += [words.template(f"choice.{choice}", f"band.{choice}") or choice for choice in self.choices]
        lines = []
        width = max(map(cell_len, names)) + 1
        for line, (name, value) in enumerate(zip(names, values, strict=True)):
            here = line == self.line
            arrows = palette.text("link") if here else Style(color=palette.faint(0.35).rich_color)
            lines.append(
                Text.assemble(
                    (set_cell_size(name, width), Style(meta={"line": line, "by": 0}, bold=here)),
                    (" ◂ ", arrows + Style(meta={"line": line, "by": -1})),
                    (f" {value} ", Style(meta={"line": line, "by": 0}, bold=here, reverse=here)),
                    (" ▸ ", arrows + Style(meta={"line": line, "by": 1})),
                )
            )
        return Text("\n\n").join(lines)
