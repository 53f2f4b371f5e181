"""Playing by writing values in cells: numbers, or names from a list."""

from collections.abc import Iterator
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.binding import BindingType

from rizume.engine.bits import lowest
from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.playing.saves import SaveFile
from rizume.settings import Settings
from rizume.tui.keys import bindings
from rizume.tui.playing.cell_screen import CellScreen
from rizume.tui.playing.cursor_board import DRAG, PRESS, CursorBoard
from rizume.tui.playing.keypad import Keypad, Pressed, are_names
from rizume.tui.playing.keys import WRITING
from rizume.tui.widgets.key_bar import Shortcut
from rizume.view.text.report import with_reasons
from rizume.view.words import printable

#: The commands that wait for a value.
WHY, HIGHLIGHT, COLOR_MARK = "why", "highlight", "color-mark"


class WritingScreen(CellScreen):
    KEYS = WRITING
    BINDINGS: ClassVar[list[BindingType]] = bindings(KEYS)

    def __init__(self, save_file: SaveFile, settings: Settings, sort: str, welcome: str) -> None:
        super().__init__(save_file, settings, sort, welcome)
        self.penciling = False
        #: The values that the keypad is for.
        self.values: list[str] = []
        #: What the value that is being typed is for.
        self._command = ""
        #: Whether its keys so far have made a move.
        self._wrote = False

    # Drawing

    def draw_cursor(self) -> None:
        """Fields may differ in their values, so the keypad follows the cursor."""
        values = list(self.field.choices)
        if values != self.values:
            self.values = values
            self.keypad = Keypad.choosing(values) if are_names(values) else Keypad.spelling(values)
        super().draw_cursor()

    def cursor_role(self) -> str:
        return "link" if self.penciling else super().cursor_role()

    def place(self) -> list[str]:
        now = self.game.now
        words = self.words
        place = [*super().place(), words("play.pencil" if self.penciling else "play.pen")]
        if now.marks:
            place.append(words("play.complete" if now.complete else "play.notes"))
        return place

    def instructions(self) -> Iterator[Text]:
        words = self.words
        named = are_names(self.values)
        yield self._choices(named)
        if self.penciling or len(self.selected) > 1:
            yield Text(words("play.how-pencil" if self.penciling else "play.how-several"))
        elif not (self.game.sheet.notes() and self.game.now.entries):  # then the clues need the room
            yield Text(words("play.how-names" if named else "play.how-pen"))
        if self.keypad.takes_several_keys and not named:
            yield Text(words("play.long"))

    def _choices(self, named: bool) -> Text:
        """Each can be clicked. The entry and the marks stand out, since a small cell may have no room for them."""
        palette = self.palette
        marks = self.game.marks
        entries = []
        for number, (value, candidate) in enumerate(self.field.choices.items(), 1):
            name = self.words(f"color.{value}") if self.has_own_colors and value in COLOR_NAMES else value
            style = Style(meta={"action": f"screen.choose({number})"}, underline=bool(candidate & marks))
            entry = Text(style=style + Style(reverse=bool(candidate & self.game.placed)))
            if named:
                entry.append(f"{number}\xa0", palette.text("link"))
            entries.append(entry.append(printable(name), "" if named else palette.text("link")))
        return Text("  ").join(entries)

    def shortcuts(self) -> list[Shortcut]:
        return [
            ("Space", "pen" if self.penciling else "pencil", "screen.pencil"),
            ("a", "fill", "screen.move('fill_marks')"),
        ]

    # Values

    def write(self, pressed: Pressed) -> None:
        if not pressed.continues:
            self._command = self.awaiting
            self._wrote = False
        if not pressed.value:
            return
        retracted = self._wrote
        if retracted:
            self.game.retract()
        if self._command == WHY:
            self.ask(self.field.choices[pressed.value])
        elif self._command == HIGHLIGHT:
            self._highlight(pressed.value)
        else:
            self._wrote = self._put(pressed.value)
            self.moved(self._wrote or retracted, "" if self._wrote else self._refusal(pressed.value))

    def _put(self, value: str) -> bool:
        if self._command == COLOR_MARK:
            return self.game.color_marks(self.selected, value, self.color)
        if self.penciling or len(self.selected) > 1:
            return self.game.mark(self.selected, value)
        return self.game.enter(self.field, value)

    def _refusal(self, value: str) -> str:
        """Why a value made no move."""
        game = self.game
        field = self.field
        candidate = field.choices[value]
        rivals = game.puzzle.groups.rivals
        if game.sheet.is_given(field):
            return self.words("play.clue", cell=self.field_name)
        if candidate & game.placed:
            return ""
        against = rivals[lowest(candidate)] & game.placed if rivals else 0
        if against:
            ruled_out = self.words("play.ruled-out", placed=against)
            return with_reasons(ruled_out, game.puzzle, candidate, against, self.words)
        return self.words("play.no-mark")

    def action_choose(self, number: int) -> None:
        self.keypad.end()
        self.write(Pressed(self.values[number - 1], continues=False))

    def action_pencil(self) -> None:
        self.keypad.end()
        self.penciling = not self.penciling
        self.draw()

    def action_why(self) -> None:
        if entry := self.field.scope & self.game.now.entries:
            self.ask(entry)
        else:
            self.wait_for(WHY, "value-why")

    def action_highlight(self) -> None:
        """The value under the cursor, or else the one typed next. Once more, none."""
        value = self.field.value_in(self.game.placed)
        if self.highlight and value in (None, self.highlight):
            self._highlight(None)
        elif value:
            self._highlight(value)
        else:
            self.wait_for(HIGHLIGHT, "value-highlight")

    def _highlight(self, value: str | None) -> None:
        self.highlight = value
        self.moved(False)

    def action_color_mark(self) -> None:
        """That of the highlighted value, or else of the one typed next."""
        if not self.can_color():
            return
        if self.highlight in self.field.choices:
            self.awaiting = COLOR_MARK
            self.write(Pressed(str(self.highlight), continues=False))
        else:
            self.wait_for(COLOR_MARK, "value-color")

    def let_go(self) -> bool:
        if super().let_go():
            return True
        highlighted = self.highlight
        self.highlight = None
        return highlighted is not None

    def pointed(self, event: CursorBoard.Pointed) -> None:
        """A drag selects, and so does a click with Ctrl."""
        spot = self.spot_at(event.point)
        if spot is None:
            return
        if event.phase == PRESS and not event.adding:
            self.go_to(spot)
        elif event.phase in (PRESS, DRAG) and spot != self.cursor:
            self.select(spot)
