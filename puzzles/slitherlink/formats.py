"""Slitherlink as people share it. `docs/pencil/slitherlink.md` has an example of each format."""

from functools import partial

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import Grid
from rizume.engine.kinds.source import Fit
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.geometry import checked_rect
from rizume.puzzles.common.pencil_formats import number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.slitherlink.puzzle import Slitherlink


def fit(typed: Grid) -> Fit:
    return Fit.IF_ASKED


def from_grid(typed: Grid) -> Slitherlink:
    remedy = tr("A clue is 0 to 4, or ?. Write . for a blank")
    return Slitherlink(*typed_clues(typed, partial(number_within, 0, 4, may_hide=True), remedy))


def from_link(url: PuzzLink) -> Slitherlink:
    return Slitherlink(url.grid, url.small_clues())


def link(puzzle: Slitherlink) -> str:
    grid = puzzle.grid
    return puzzlink.link("slither", grid.width, grid.height, puzzlink.as_small(grid.in_reading_order(puzzle.clues)))


def from_game(game: tatham.GameId) -> Slitherlink:
    if game.settings.partition("d")[0] not in ("t0", ""):
        raise InputError(tr("this is one of Loopy's other grids, and only that of squares is supported"))
    grid = checked_rect(game.height, game.width)
    cells = grid.by_spot(tatham.cells_in(game.body, grid.area, "[0-4]"))
    return Slitherlink(grid, {spot: int(text) for spot, text in cells.items()})
