"""Typing a puzzle into an empty board, to watch or to play it."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.events import Paste

from rizume.engine.errors import InputError
from rizume.engine.kinds.picture import Picture
from rizume.engine.model.puzzle import Puzzle
from rizume.formats.exact import only_entry
from rizume.formats.reading import Reading
from rizume.playing.saves import Saves
from rizume.playing.typed_board import TypedBoard
from rizume.settings import Settings
from rizume.tui import arrangement
from rizume.tui.arrangement import NOTES_WIDTH, Arrangement
from rizume.tui.background import Background
from rizume.tui.keys import bindings
from rizume.tui.playing.board_screen import BoardScreen
from rizume.tui.playing.cursor_board import CURSOR, Glow
from rizume.tui.playing.keypad import Keypad, Pressed
from rizume.tui.playing.keys import TYPING
from rizume.tui.playing.shape_picker import ShapePicker
from rizume.tui.playing.starting import play_or_watch, watch
from rizume.tui.reading_app import reading_at
from rizume.tui.widgets.board_view import GUTTER
from rizume.tui.widgets.key_bar import when
from rizume.tui.widgets.legend import Legend
from rizume.tui.widgets.top_bar import TopBar
from rizume.view.terminal import sizing
from rizume.view.words import Words

ROOMY_WIDTH, ROOMY_LINES = 7, 3


def _plan(fullest: Picture, width: int, height: int) -> Arrangement:
    """There are no marks to make room for, so the cells simply grow with the terminal."""
    plan = arrangement.for_board([fullest], width, height)
    ruled = sizing.ruled(sizing.bare([fullest]))
    roomy = replace(ruled, widths=(ROOMY_WIDTH,) * len(ruled.widths), lines=ROOMY_LINES)
    larger = [roomy, ruled] if fullest.ruled else []
    larger.append(sizing.bare([fullest], least=4))
    fitting = (
        Arrangement(layout, beside=True) for layout in larger if layout.fits(width - NOTES_WIDTH - GUTTER, height)
    )
    return next(fitting, plan)


class TypingScreen(BoardScreen):
    KEYS = TYPING
    BINDINGS: ClassVar[list[BindingType]] = bindings(KEYS)

    def __init__(self, typed_board: TypedBoard, settings: Settings, saves: Saves) -> None:
        super().__init__(settings, Words(settings.language, typed_board.kind), typed_board.spots)
        self.saves = saves
        self._take(typed_board)

    def _take(self, typed_board: TypedBoard) -> None:
        self.typed_board = typed_board
        self.spots = typed_board.spots
        self.keypad = Keypad.spelling(typed_board.blank.values)
        self.words = Words(self.settings.language, typed_board.kind)
        self.cursor = typed_board.spots[0]
        #: Found when the puzzle is opened, and from then on followed until it is mended.
        self.fault: InputError | None = None
        self._recalled = typed_board.recall(self.saves.folder)
        self._unsaved = ""
        #: Whether the last key changed the board.
        self._wrote = False

    def draw(self) -> None:
        words = self.words
        picture = self.typed_board.picture(self.fault)
        blank = self.typed_board.blank
        fullest = blank.draw(dict.fromkeys(self.spots, max(blank.values, key=len)))
        plan = _plan(fullest, *self.room)
        self.lay_out(plan)
        self.board.draw(picture, plan.layout)
        self.query_one(Legend).display = False
        self.say(
            self.loud(words("play.fault", why=self.fault) if self.fault else "", "broken"),
            self.loud(words("play.unsaved", why=self._unsaved) if self._unsaved else "", "remove"),
            Text(words("blank.how")),
            Text(words("play.long") if self.keypad.takes_several_keys else ""),
            self.quiet(words("play.recall") if self._recalled and not self.typed_board.typed else ""),
        )
        hints = [
            ("Enter", "begin", "screen.begin"),
            ("w", "watch", "screen.watch"),
            ("s", "shape", "screen.shape"),
            ("u", "undo", "screen.undo"),
            *when(self.can_go_back, ("Esc", "back", "screen.back")),
            ("c", "clear", "screen.clear"),
        ]
        self.keys.show(self.hints(*hints))
        self._names = {spot: cell.name for spot, cell in picture.cells.items()}
        self.draw_cursor()

    def draw_cursor(self) -> None:
        self.board.light([Glow(self.area_of(self.cursor), "base", CURSOR)])
        place = f"{self._names[self.cursor]} · {self.words('play.typing')}"
        typed = self.words("play.typed", cells=len(self.typed_board.typed))
        self.query_one(TopBar).show(place, self.words.kind_name(self.typed_board.kind), typed)

    def _advance(self, by: int) -> None:
        """In reading order, stopping at both ends."""
        self.go_to(self.spots[max(0, min(self.spots.index(self.cursor) + by, len(self.spots) - 1))])

    def _changed(self, changed: bool) -> None:
        if changed:
            if self.fault:
                self.fault = self.typed_board.fault()
            try:
                self.typed_board.keep(self.saves.folder)
                self._unsaved = ""
            except OSError as error:
                self._unsaved = self.saves.refusal(error)
            self.draw()

    def write(self, pressed: Pressed) -> None:
        if pressed.continues and self._wrote:
            self.typed_board.undo()
        self._wrote = self.typed_board.put(self.cursor, pressed.value)
        self._changed(self._wrote or pressed.continues)
        if not self.keypad.takes_several_keys:
            self._advance(1)

    def action_skip(self) -> None:
        """Where a number may take several keys, this is also what ends it."""
        self._advance(1)

    def action_rub_out(self) -> None:
        if self.cursor not in self.typed_board.typed:
            self._advance(-1)
        self.action_erase()

    def action_erase(self) -> None:
        self._changed(self.typed_board.put(self.cursor, ""))

    def action_undo(self) -> None:
        self.keypad.end()
        self._changed(self.typed_board.undo())

    def action_clear(self) -> None:
        self.fault = None
        self.go_to(self.spots[0])
        self._changed(self.typed_board.clear())

    def action_shape(self) -> None:
        self.app.push_screen(ShapePicker(self.typed_board, self.settings.language), self._reshape)

    def _reshape(self, typed_board: TypedBoard | None) -> None:
        if typed_board and (typed_board.kind, typed_board.choices) != (self.typed_board.kind, self.typed_board.choices):
            self._take(typed_board)
            self.draw()

    def _puzzle(self) -> Puzzle | None:
        """Or else its fault is shown, with the cursor on a cell that it names."""
        self.fault = self.typed_board.fault()
        if self.fault is None:
            return self.typed_board.puzzle()
        named = [spot for spot, cell in self.typed_board.picture(self.fault).cells.items() if cell.role]
        self.go_to(max(named, default=self.cursor))
        self.draw()
        return None

    def action_begin(self) -> None:
        if puzzle := self._puzzle():
            self.app.push_screen(play_or_watch(puzzle, self.settings, self.saves))

    def action_watch(self) -> None:
        if puzzle := self._puzzle():
            self.app.push_screen(watch(puzzle, self.settings))

    def on_paste(self, event: Paste) -> None:
        """A whole puzzle starts at once, and what has been typed stays behind it."""
        event.stop().prevent_default()
        reading = reading_at(self)
        if reading.kind not in (None, self.typed_board.kind):  # the shape has been changed to another kind since
            reading = Reading(encoding=reading.encoding)
        Background(self, lambda error: self.tell(error, fault=True)).start(
            lambda: only_entry(reading.pasted(event.text)),
            lambda entry: self.app.push_screen(
                play_or_watch(entry.take(), self.settings, self.saves, played=entry.played)
            ),
        )
