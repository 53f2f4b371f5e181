"""Akari as people share it. `docs/pencil/akari.md` has an example of each format."""

import re

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.translatable import tr
from rizume.puzzles.akari.puzzle import Akari
from rizume.puzzles.common import tatham
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.pencil_formats import game_clues, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink, link_with_small_clues

WALLS = frozenset("xX×#B■█")
#: The share of walls, their symmetry and the difficulty, none of which is a rule.
SETTINGS = r"(b\d+)?(s\d)?(d\d|r)?"


def _wall(text: str) -> int | None:
    return UNKNOWN if text in WALLS else number_within(0, 4, text, may_hide=True)


def from_grid(typed: TypedGrid) -> Akari:
    return Akari(*typed_clues(typed, _wall, tr("A wall is 0 to 4, or x without a number. Write . for a white cell")))


def from_link(url: PuzzLink) -> Akari:
    return Akari(url.grid, url.small_clues())


def link(puzzle: Akari) -> str:
    return link_with_small_clues("akari", puzzle.grid, puzzle.clues)


def from_game(game: tatham.GameId) -> Akari:
    if not re.fullmatch(SETTINGS, game.settings):
        raise InputError(tr("Light Up has no setting {text}", text=quoted(game.settings)))
    return Akari(*game_clues(game, "[0-4B]", lambda text: UNKNOWN if text == "B" else int(text)))
