"""The app, opened on each of these screens."""

from textual.events import MouseDown, MouseMove, MouseUp

from rizume.formats import puzzle_list
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.playing.game import Game
from rizume.playing.saves import Saves
from rizume.playing.typed_board import TypedBoard
from rizume.settings import Settings
from rizume.tui.app import Rizume
from rizume.tui.library import Library
from rizume.tui.playing.starting import play
from rizume.tui.playing.typing_in import TypingScreen
from tests.tui.driving import lines


def playing(text, title="", language="en"):
    puzzle = Reading().one(text)
    return Rizume(lambda: play(Saves().start(Game.of(puzzle, title)), Settings(language=language)))


def typing_in(kind="sudoku", *choices, language="en"):
    return Rizume(lambda: TypingScreen(TypedBoard(kind, choices), Settings(language=language), Saves()))


def library():
    return Rizume(lambda: Library(puzzle_list.named(next(iter(samples())), Reading()), Settings()))


async def press(pilot, keys):
    """Each hint and each puzzle that is ordered is waited for."""
    for key in keys.split():
        await pilot.press(key)
        if key in ("h", "enter") or getattr(pilot.app.screen, "_thinking", False):
            await pilot.app.workers.wait_for_complete()
            await pilot.pause()


async def drag(pilot, *areas, button=1, ctrl=False):
    """The mouse goes down in the first of these areas of the picture, and up in the last."""
    board = pilot.app.screen.board
    for event, (y, x) in zip(
        [MouseDown, *[MouseMove] * (len(areas) - 1), MouseUp], [a.middle for a in (*areas, areas[-1])], strict=True
    ):
        left, top = board.region.offset + board.origin + (x, y)
        pilot.app.post_message(event(None, left, top, 0, 0, button, False, False, ctrl, left, top))
    await pilot.pause()
    await pilot.pause()


def said(pilot):
    """The top bar and the words beside the board, on one line."""
    page = pilot.app.screen
    return " ".join([lines(pilot.app)[0], *page.prose.text.plain.split()])
