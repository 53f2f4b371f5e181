"""Choosing the kind and the shape of an empty board, with the board in view."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen

from rizume.engine.errors import InputError
from rizume.engine.kinds.blank import Dial
from rizume.playing.typed_board import TypedBoard, blanks
from rizume.tui.playing.board_screen import STYLESHEET
from rizume.tui.playing.dials import KIND, Dials
from rizume.tui.theme import Palette
from rizume.tui.widgets.board_view import BoardPanel, BoardView
from rizume.tui.widgets.key_bar import KeyBar, key_hints
from rizume.tui.widgets.prose import Prose
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.terminal import sizing
from rizume.view.words import Words


class ShapePicker(Screen[TypedBoard]):
    CSS_PATH = STYLESHEET
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "choose"), Binding("escape", "dismiss")]

    def __init__(self, typed_board: TypedBoard, language: str) -> None:
        super().__init__()
        self.words = Words(language)
        self._options = typed_board.options
        self.dials = Dials(Dial(KIND, list(blanks()), typed_board.kind), lambda kind: blanks()[kind].dials, language)
        self.dials.choices = list(typed_board.choices)

    def compose(self) -> ComposeResult:
        yield TopBar()
        with Horizontal(id="board-and-words"):
            with Vertical(id="dials"):
                yield self.dials
                yield Prose()
            yield BoardView()
        yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(TopBar).show(self.words("play.shape"))
        hints = [("↑↓←→", "choose", ""), ("Enter", "type", "screen.choose"), ("Esc", "back", "screen.dismiss")]
        self.query_one(KeyBar).show(key_hints(self.words, *hints))
        self.app.theme_changed_signal.subscribe(self, lambda _: self._preview())
        self._preview()

    def on_dials_turned(self) -> None:
        self._preview()

    def _preview(self) -> TypedBoard | None:
        """None for a shape that cannot be."""
        board = self.query_one(BoardView)
        prose = self.query_one(Prose)
        try:
            typed_board = TypedBoard(self.dials.kind, self.dials.choices, self._options)
        except InputError as error:
            why = self.words("play.no-shape", why=error.unplaced)
            prose.show(Text(why, Palette.of(self).text("broken")))
            board.visible = False
            return None
        prose.show(Text())
        board.visible = True
        board.show([BoardPanel(typed_board.picture())], sizing.bare([typed_board.picture()]))
        return typed_board

    def action_choose(self) -> None:
        if typed_board := self._preview():
            self.dismiss(typed_board)
