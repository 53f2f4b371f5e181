"""The screen for a puzzle that has just been typed, chosen or made."""

from collections.abc import Callable

from textual.screen import Screen

from rizume.engine.kinds.fields import BOX, FENCE, SHADE, STROKE, VALUE
from rizume.engine.kinds.played import Played
from rizume.engine.model.puzzle import Puzzle
from rizume.playing.game import Game, is_playable
from rizume.playing.saves import SaveFile, Saves
from rizume.settings import Settings
from rizume.tui.playing.boxing import BoxingScreen
from rizume.tui.playing.drawing import DrawingScreen
from rizume.tui.playing.play_screen import PlayScreen
from rizume.tui.playing.shading import ShadingScreen
from rizume.tui.playing.writing import WritingScreen
from rizume.tui.replay.live_storyboard import LiveStoryboard
from rizume.tui.replay.screen import Replay

SCREENS: dict[str, Callable[[SaveFile, Settings, str, str], PlayScreen]] = {
    VALUE: WritingScreen,
    SHADE: ShadingScreen,
    STROKE: DrawingScreen,
    FENCE: DrawingScreen,
    BOX: BoxingScreen,
}


def play(save_file: SaveFile, settings: Settings, welcome: str = "", sort: str = "") -> PlayScreen:
    """For the fields of this sort, or else of the puzzle's first."""
    sort = sort or save_file.game.sheet.sorts[0]
    return SCREENS[sort](save_file, settings, sort, welcome)


def watch(puzzle: Puzzle, settings: Settings, title: str = "") -> Screen[None]:
    return Replay(LiveStoryboard(puzzle, settings), title)


def play_or_watch(
    puzzle: Puzzle, settings: Settings, saves: Saves, title: str = "", played: Played | None = None
) -> Screen[None]:
    """What cannot be played is watched."""
    if is_playable(puzzle):
        return play(saves.start(Game.of(puzzle, title, played)), settings)
    return watch(puzzle, settings, title)
