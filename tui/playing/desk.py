"""What playing and typing in share: a board with a cursor, a few words beside it, and the bars."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.events import Key
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from rizume.engine.picture import Spot
from rizume.output.words import Words, printable
from rizume.puzzles.common.characters import narrow
from rizume.tui.arrangement import NOTES_HEIGHT, NOTES_WIDTH, Arrangement
from rizume.tui.board import GUTTER
from rizume.tui.key_bar import Hint, KeyBar
from rizume.tui.legend import Legend
from rizume.tui.palette import Palette
from rizume.tui.playing.cursor_board import CursorBoard
from rizume.tui.playing.keypad import Keypad, Pressed
from rizume.tui.prose import Prose
from rizume.tui.top_bar import TopBar

STYLESHEET = "playing.tcss"
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def key_hints(words: Words, hints: Sequence[tuple[str, str, str]]) -> list[Hint]:
    return [Hint(keys, words(f"play.key.{name}"), action) for keys, name, action in hints]


class Desk(Screen[None]):
    AUTO_FOCUS = ""
    CSS_PATH = STYLESHEET
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"go{way}") for key, way in ARROWS.items()),
        Binding("pagedown", "read(3)"),
        Binding("pageup", "read(-3)"),
        Binding("question_mark", "help"),
    ]
    #: For the help screen: the keys of each entry under `play.help`.
    KEYS: ClassVar[Mapping[str, str]]

    def __init__(self, words: Words, spots: Sequence[Spot], values: Sequence[str]) -> None:
        super().__init__()
        self.words, self.spots, self.keypad = words, spots, Keypad(values)
        self.cursor = spots[0]
        self.board, self.prose, self.keys = CursorBoard(), Prose(), KeyBar()

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Container(id="desk"):
            yield self.board
            with Vertical(id="margin"):
                yield Legend()
                with VerticalScroll(id="said", can_focus=False):
                    yield self.prose
        yield self.keys

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.draw())
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    def draw_cursor(self) -> None:
        raise NotImplementedError

    def write(self, pressed: Pressed) -> None:
        raise NotImplementedError

    @property
    def palette(self) -> Palette:
        return Palette(self.app.current_theme)

    @property
    def room(self) -> tuple[int, int]:
        """Between the bars."""
        return self.app.size.width, self.app.size.height - 2

    def lay_out(self, plan: Arrangement) -> None:
        width, height = self.room
        self.query_one("#desk").set_class(plan.beside, "abreast")
        self.board.styles.width = min(plan.width + 2 * GUTTER, width - NOTES_WIDTH) if plan.beside else width
        lines = plan.height + (plan.width > width)  # a scrollbar takes one
        self.board.styles.height = height if plan.beside else max(1, min(lines, height - NOTES_HEIGHT))

    def say(self, *paragraphs: Text) -> None:
        gap = "\n\n" if self.query_one("#desk").has_class("abreast") else "\n"
        self.prose.show(Text(gap).join(filter(None, paragraphs)))
        self.query_one("#said").scroll_home(animate=False)

    def loud(self, text: str, role: str) -> Text:
        return Text(printable(text), self.palette.text(role))

    def quiet(self, text: str) -> Text:
        return Text(printable(text), self.palette.faint(0.62).hex)

    async def on_key(self, event: Key) -> None:
        """Left to the app, bound keys would be handled after the values that were typed right behind them."""
        if pressed := self.keypad.press(narrow(event.character or "") if event.is_printable else ""):
            event.stop()
            self.write(pressed)
        elif (bound := self.active_bindings.get(event.key)) and bound.node is self:
            event.stop()
            await self.run_action(bound.binding.action)

    def on_cursor_board_chosen(self, event: CursorBoard.Chosen) -> None:
        self.go_to(event.spot)

    def go_to(self, spot: Spot) -> None:
        self.keypad.end()
        self.cursor = spot
        self.draw_cursor()

    def action_go(self, down: int, across: int) -> None:
        """To the nearest cell of the next row, or the next cell of this one. The board wraps around."""
        row, column = self.cursor
        if down:
            rows = sorted({spot[0] for spot in self.spots})
            row = rows[(rows.index(row) + down) % len(rows)]
        line = [spot for spot in self.spots if spot[0] == row]
        nearest = min(line, key=lambda spot: abs(spot[1] - column))
        self.go_to(line[(line.index(nearest) + across) % len(line)])

    def action_read(self, by: int) -> None:
        self.query_one("#said").scroll_relative(y=by, animate=False)

    def action_help(self) -> None:
        self.app.push_screen(KeyList(self.words, self.KEYS))

    @property
    def can_go_back(self) -> bool:
        """Whether a screen of ours lies below this one."""
        return self.app.screen_stack.index(self) > 1


class KeyList(ModalScreen[None]):
    CSS_PATH = STYLESHEET
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,question_mark", "dismiss"), Binding("q", "app.quit")]

    def __init__(self, words: Words, keys: Mapping[str, str]) -> None:
        super().__init__()
        self.words, self.listed = words, keys

    def compose(self) -> ComposeResult:
        table, style = Table.grid(padding=(0, 2)), Palette(self.app.current_theme).text("link")
        for name, keys in self.listed.items():
            table.add_row(Text(keys, style), Text(self.words(f"play.help.{name}")))
        with VerticalScroll() as box:
            box.border_title, box.border_subtitle = Text(self.words("play.key.help")), Text(self.words("play.close"))
            yield Static(table)
