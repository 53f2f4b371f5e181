"""What the library's keys start: a game, the last unfinished one, or an empty board."""

from contextlib import suppress

from rizume.engine.errors import InputError, RizumeError
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.trace import Trace
from rizume.formats.puzzle_list import ListedPuzzle
from rizume.playing.game import Game, is_playable
from rizume.playing.saves import SaveFile, Saves
from rizume.playing.typed_board import TypedBoard, blanks
from rizume.tui.base_screen import BaseScreen
from rizume.tui.playing import starting
from rizume.tui.playing.shape_picker import ShapePicker
from rizume.tui.playing.typing_in import TypingScreen
from rizume.tui.reading_app import reading_at


def _puzzle_of(item: ListedPuzzle) -> Puzzle:
    subject = item.load()
    return subject.puzzle if isinstance(subject, Trace) else subject


def can_play(item: ListedPuzzle) -> bool:
    with suppress(RizumeError):
        return is_playable(_puzzle_of(item))
    return False


def play(screen: BaseScreen, item: ListedPuzzle, title: str) -> None:
    try:
        game = Game.of(_puzzle_of(item), title, item.played)
    except InputError as error:
        screen.tell(error.cause)
    except RizumeError as error:
        screen.tell(str(error), fault=True)
    else:
        screen.app.push_screen(starting.play(Saves().start(game), screen.settings))


def go_on(screen: BaseScreen) -> None:
    saves = Saves()
    if last := next(saves.unfinished(), None):
        path, game = last
        screen.app.push_screen(starting.play(SaveFile(game, saves, path), screen.settings))
    else:
        screen.tell(screen.words("play.no-game"))


def type_in(screen: BaseScreen, kind: str) -> None:
    """It opens on the choice of a shape, starting from this kind if that can be typed."""
    typed_board = TypedBoard(kind if kind in blanks() else None, options=reading_at(screen).options)

    def chosen(typed_board: TypedBoard | None) -> None:
        if typed_board:
            screen.app.push_screen(TypingScreen(typed_board, screen.settings, Saves()))

    screen.app.push_screen(ShapePicker(typed_board, screen.settings.language), chosen)
