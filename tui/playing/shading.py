"""Playing by shading cells, and dotting those that stay white."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from rizume.engine.kinds.fields import Field
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.keys import bindings
from rizume.tui.playing.cell_screen import CellScreen
from rizume.tui.playing.cursor_board import DRAG, PRESS, CursorBoard
from rizume.tui.playing.keys import SHADING
from rizume.tui.widgets.key_bar import Shortcut

Brush = Callable[[Sequence[Field]], bool]


class ShadingScreen(CellScreen):
    KEYS = SHADING
    BINDINGS: ClassVar[list[BindingType]] = bindings(KEYS)

    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, welcome: str) -> None:
        super().__init__(save_file, settings, sort, welcome)
        #: What a drag does to each cell.
        self._dragging: Brush | None = None

    def instructions(self) -> Iterator[Text]:
        yield Text(self.words("play.how-shade"))

    def shortcuts(self) -> list[Shortcut]:
        return [("Space", "shade", "screen.shade"), ("m", "dot", "screen.dot")]

    def _brush(self, dots: bool) -> Brush:
        """It takes the shade or the dot away, if the cell under the cursor has that."""
        game = self.game
        if dots:
            return partial(game.cross, crossed=not game.is_crossed(self.field))
        return partial(game.draw, times=0 if game.times_drawn(self.field) else 1)

    def _apply(self, brush: Brush) -> None:
        changed = brush(self.selected)
        self.moved(changed, "" if changed else self.words("play.clue", cell=self.field_name))

    def action_shade(self) -> None:
        self._apply(self._brush(dots=False))

    def action_dot(self) -> None:
        self._apply(self._brush(dots=True))

    def action_why(self) -> None:
        self.ask(self.field.scope)

    def pointed(self, event: CursorBoard.Pointed) -> None:
        """A drag does to each cell what the click did to the first."""
        spot = self.spot_at(event.point)
        if event.phase != DRAG:
            self._dragging = None
            self.has_dragged = False
        if spot is None:
            return
        if event.phase == PRESS and event.adding:
            self.select(spot)
        elif event.phase == PRESS or (self._dragging and spot != self.cursor):
            self.go_to(spot)
            self._dragging = self._dragging or self._brush(dots=event.other)
            self.dragged(self._dragging([self.field]))
