"""Slitherlink as people share it. `docs/pencil/slitherlink.md` has an example of each format."""

from functools import partial

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.pencil_formats import game_clues, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink, link_with_small_clues
from rizume.puzzles.slitherlink.puzzle import Slitherlink


def from_grid(typed: TypedGrid) -> Slitherlink:
    remedy = tr("A clue is 0 to 4, or ?. Write . for a blank")
    return Slitherlink(*typed_clues(typed, partial(number_within, 0, 4, may_hide=True), remedy))


def from_link(url: PuzzLink) -> Slitherlink:
    return Slitherlink(url.grid, url.small_clues())


def link(puzzle: Slitherlink) -> str:
    return link_with_small_clues("slither", puzzle.grid, puzzle.clues)


def from_game(game: tatham.GameId) -> Slitherlink:
    if game.settings.partition("d")[0] not in ("t0", ""):
        raise InputError(tr("this is one of Loopy's other grids, and only that of squares is supported"))
    return Slitherlink(*game_clues(game, "[0-4]", int))
