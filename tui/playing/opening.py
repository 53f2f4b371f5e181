"""The screen for a puzzle that has just been typed, chosen or made."""

from collections.abc import Callable

from textual.screen import Screen

from rizume.engine.kinds.fields import BOX, FENCE, SHADE, STROKE, VALUE
from rizume.engine.kinds.played import Played
from rizume.engine.model.puzzle import Puzzle
from rizume.playing.game import Game, is_playable
from rizume.playing.saves import Saves, Slot
from rizume.settings import Settings
from rizume.tui.playing.boxing import Boxing
from rizume.tui.playing.drawing import Drawing
from rizume.tui.playing.playing import Playing
from rizume.tui.playing.shading import Shading
from rizume.tui.playing.writing import Writing
from rizume.tui.reel import Reel
from rizume.tui.replay import Replay

SCREENS: dict[str, Callable[[Slot, Settings, str, str], Playing]] = {
    VALUE: Writing,
    SHADE: Shading,
    STROKE: Drawing,
    FENCE: Drawing,
    BOX: Boxing,
}


def play(slot: Slot, settings: Settings, welcome: str = "", sort: str = "") -> Playing:
    """For the fields of this sort, or else of the puzzle's first."""
    sort = sort or slot.game.sheet.sorts[0]
    return SCREENS[sort](slot, settings, sort, welcome)


def watch(puzzle: Puzzle, settings: Settings, title: str = "") -> Screen[None]:
    return Replay(Reel(puzzle, settings), title)


def play_or_watch(
    puzzle: Puzzle, settings: Settings, saves: Saves, title: str = "", played: Played | None = None
) -> Screen[None]:
    """What cannot be played is watched."""
    if is_playable(puzzle):
        return play(saves.start(Game.of(puzzle, title, played)), settings)
    return watch(puzzle, settings, title)
