"""Playing by dragging out rectangles."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType

from rizume.engine.kinds.fields import Field
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.keys import bindings
from rizume.tui.playing.cursor_board import CURSOR, PRESS, RELEASE, SELECTED, CursorBoard, Glow
from rizume.tui.playing.keys import BOXING
from rizume.tui.playing.play_screen import PlayScreen
from rizume.tui.widgets.key_bar import Shortcut


class BoxingScreen(PlayScreen):
    KEYS = BOXING
    BINDINGS: ClassVar[list[BindingType]] = bindings(KEYS)

    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, welcome: str) -> None:
        sheet = save_file.game.sheet
        #: By their first and last cells.
        self.boxes = {(field.spots[0], field.spots[-1]): field for field in sheet.fields if field.sort == sort}
        super().__init__(save_file, settings, sort, sorted(sheet.picture(sheet.start).cells), welcome)
        #: The corner at which the rectangle in hand began. The cursor is the opposite one.
        self.corner: Spot | None = None

    @property
    def spanned(self) -> list[Spot]:
        rows, columns = zip(self.corner or self.cursor, self.cursor, strict=True)
        return list(product(range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)))

    def glows(self) -> list[Glow]:
        role = "link" if self.corner else "base"
        spanned = [Glow(self.area_of(spot), role, SELECTED) for spot in self.spanned]
        return [*spanned, Glow(self.area_of(self.cursor), role, CURSOR)]

    def place(self) -> list[str]:
        spots = self.spanned
        if self.corner is None:
            return [spot_name(self.cursor)]
        return [f"{spot_name(spots[0])}:{spot_name(spots[-1])}", self.words("play.cells", count=len(spots))]

    def instructions(self) -> Iterator[Text]:
        yield Text(self.words("play.how-stretch" if self.corner else "play.how-box"))

    def shortcuts(self) -> list[Shortcut]:
        return [("Space", "end-box" if self.corner else "begin-box", "screen.corner")]

    def _drawn_on(self, spots: list[Spot]) -> list[Field]:
        drawn = self.game.sheet.fields_with(self.game.now.entries)
        return [field for field in drawn if not set(spots).isdisjoint(field.spots)]

    def _in_hand(self) -> Field | None:
        """The player lets go of it, and is told if the puzzle has no such rectangle."""
        spots = self.spanned
        self.corner = None
        field = self.boxes.get((spots[0], spots[-1]))
        if field is None:
            self.remark_on(self.words.say(self.game.sheet.fault_of_box(spots)), "broken")
        return field

    def action_corner(self) -> None:
        """A new rectangle takes the place of those that it overlaps."""
        if self.corner is None:
            self.corner = self.cursor
            self.moved(False)
        elif field := self._in_hand():
            self.moved(self.game.replace(self._drawn_on(list(field.spots)), field))

    def action_stretch(self, down: int, across: int) -> None:
        self.corner = self.corner or self.cursor
        self.action_go(down, across)
        self.moved(False)

    def action_erase(self) -> None:
        spots = self.spanned
        self.corner = None
        self.moved(self.game.draw(self._drawn_on(spots), 0))

    def action_why(self) -> None:
        """Of the rectangle in hand, or else of the one under the cursor."""
        if self.corner:
            if field := self._in_hand():
                self.ask(field.scope)
        elif drawn := self._drawn_on([self.cursor]):
            self.ask(drawn[0].scope)
        else:
            self.remark_on(self.words("play.which.box-why"))

    def let_go(self) -> bool:
        had_one = self.corner is not None
        self.corner = None
        return had_one

    def pointed(self, event: CursorBoard.Pointed) -> None:
        """The right button erases. A click only moves the cursor, unless one cell is a rectangle there."""
        if event.phase == PRESS:
            self.corner = None
        if spot := self.spot_at(event.point):
            self.corner = self.corner or spot
            self.go_to(spot)
        if event.phase != RELEASE or self.corner is None:
            return
        if event.other:
            self.action_erase()
        elif self.corner != self.cursor or (self.cursor, self.cursor) in self.boxes:
            self.action_corner()
        else:
            self.corner = None
            self.draw()
