"""What playing and typing in share: a board with a cursor, a few words beside it, and the bars."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, Vertical, VerticalScroll
from textual.events import Key

from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.characters import narrow
from rizume.settings import Settings
from rizume.tui.arrangement import Arrangement
from rizume.tui.base_screen import BaseScreen
from rizume.tui.playing.cursor_board import PRESS, CursorBoard, covers
from rizume.tui.playing.keypad import Keypad, Pressed
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import GUTTER
from rizume.tui.widgets.key_bar import KeyBar
from rizume.tui.widgets.legend import Legend
from rizume.tui.widgets.prose import Prose
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.terminal.layout import TerminalLayout
from rizume.view.terminal.surface import Point, ScreenArea
from rizume.view.words import Words, printable

STYLESHEET = "playing.tcss"


class BoardScreen(BaseScreen):
    AUTO_FOCUS = ""
    CSS_PATH = STYLESHEET

    def __init__(self, settings: Settings, words: Words, spots: Sequence[Spot]) -> None:
        super().__init__(settings, words)
        self.spots = spots
        self.keypad = Keypad({})
        #: Where the cells are, once it has been drawn.
        self.board_layout: TerminalLayout
        self.cursor = spots[0]
        self.board = CursorBoard()
        self.prose = Prose()
        self.keys = KeyBar()

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Container(id="board-and-words"):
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
        """Only where the keypad has values."""
        raise NotImplementedError

    @property
    def palette(self) -> Palette:
        return Palette.of(self)

    @property
    def room(self) -> tuple[int, int]:
        """Between the bars."""
        return self.app.size.width, self.app.size.height - 2

    @property
    def abreast(self) -> bool:
        """Whether the words stand beside the board."""
        return self.query_one("#board-and-words").has_class("abreast")

    def lay_out(self, plan: Arrangement) -> None:
        self.board_layout = plan.layout
        self.query_one("#board-and-words").set_class(plan.beside, "abreast")
        self.board.styles.width, self.board.styles.height = plan.board_size(*self.room, 2 * GUTTER)

    def say(self, *paragraphs: Text, from_top: bool = True) -> None:
        gap = "\n\n" if self.abreast else "\n"
        self.prose.show(Text(gap).join(filter(None, paragraphs)))
        if from_top:
            self.query_one("#said").scroll_home(animate=False)

    def loud(self, text: str, role: str) -> Text:
        return Text(printable(text), self.palette.text(role))

    def quiet(self, text: str) -> Text:
        return Text(printable(text), self.palette.quiet)

    async def on_key(self, event: Key) -> None:
        """Left to the app, bound keys would be handled after the values that were typed right behind them."""
        if pressed := self.keypad.press(narrow(event.character or "") if event.is_printable else ""):
            event.stop()
            self.write(pressed)
        elif (bound := self.active_bindings.get(event.key)) and bound.node is self:
            event.stop()
            await self.run_action(bound.binding.action)

    def on_cursor_board_pointed(self, event: CursorBoard.Pointed) -> None:
        self.pointed(event)

    def pointed(self, event: CursorBoard.Pointed) -> None:
        if event.phase == PRESS and (spot := self.spot_at(event.point)):
            self.go_to(spot)

    def area_of(self, spot: Spot) -> ScreenArea:
        return self.board_layout.cell(spot)

    def spot_at(self, point: Point) -> Spot | None:
        return next((spot for spot in self.spots if covers(self.area_of(spot), point)), None)

    def go_to(self, spot: Spot) -> None:
        self.keypad.end()
        self.cursor = spot
        self.draw_cursor()

    def action_go(self, down: int, across: int) -> None:
        self.go_to(self.beside_cursor(down, across))

    def beside_cursor(self, down: int, across: int) -> Spot:
        """The nearest cell of the next row, or the next cell of this one. The board wraps around."""
        row, column = self.cursor
        if down:
            rows = sorted({spot[0] for spot in self.spots})
            row = rows[(rows.index(row) + down) % len(rows)]
        line = [spot for spot in self.spots if spot[0] == row]
        nearest = min(line, key=lambda spot: abs(spot[1] - column))
        return line[(line.index(nearest) + across) % len(line)]

    def action_read(self, by: int) -> None:
        self.query_one("#said").scroll_relative(y=by, animate=False)
