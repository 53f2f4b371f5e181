"""Hashi as people share it. `docs/pencil/hashi.md` has an example of each format."""

import re
from collections.abc import Mapping
from functools import partial

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.pencil_formats import BLANKS, game_clues, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink, link_with_clues
from rizume.puzzles.hashi.puzzle import Hashi

MOST = 8
CLUES = tr("An island is 1 to 8, or ?. Write . for water")


def _checked(grid: Rect, islands: Mapping[Spot, int]) -> Hashi:
    for island, number in islands.items():
        if number != UNKNOWN and not 1 <= number <= MOST:
            raise InputError(tr("{cell} holds {text}", cell=spot_name(island), text=quoted(str(number))), CLUES)
    puzzle = Hashi(grid, islands)
    if not puzzle.spans:
        raise InputError(tr("no two islands share a row or a column, so there is no bridge to build"), CLUES)
    return puzzle


def from_grid(typed: TypedGrid) -> Hashi:
    return _checked(*typed_clues(typed, partial(number_within, 1, MOST, may_hide=True), CLUES, BLANKS | {"0"}))


def from_link(url: PuzzLink) -> Hashi:
    return _checked(url.grid, url.clues(hides=True))


def link(puzzle: Hashi) -> str:
    return link_with_clues("hashi", puzzle.grid, puzzle.clues)


def from_game(game: tatham.GameId) -> Hashi:
    """Its settings `i`, `e` and `d` only tell how it was made."""
    for setting in re.findall(r"\D\d*", game.settings):
        if setting == "L":
            raise InputError(tr("the setting L forbids loops of bridges, which is not supported"))
        if setting[0] == "m" and setting != "m2":
            cause = tr(
                "the setting {name} changes how many bridges may join two islands; only m2 is supported", name=setting
            )
            raise InputError(cause)
        if setting[0] not in "iedm":
            raise InputError(tr("cannot read {text}", text=quoted(setting)), tr("Copy all of it"))
    return _checked(*game_clues(game, "[1-9A-G]", partial(int, base=17)))
