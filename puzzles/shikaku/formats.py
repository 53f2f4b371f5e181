"""Shikaku as people share it. `docs/pencil/shikaku.md` has an example of each format."""

from collections.abc import Mapping
from functools import partial

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit, attempt
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.geometry import LARGEST_SIDE, Rect
from rizume.puzzles.common.pencil import UNKNOWN
from rizume.puzzles.common.pencil_formats import BLANKS, game_clues, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink, link_with_clues
from rizume.puzzles.shikaku.puzzle import Shikaku

#: On a smaller board, numbers of another kind may add up to its area by chance.
SMALLEST_TOLD = 25


def fit(typed: TypedGrid) -> Fit:
    """It is told by numbers that add up to the area, and that each have room."""
    total = sum(number_within(1, LARGEST_SIDE**2, cell) or 0 for cell in typed.cells)
    if total != len(typed.cells) or total < SMALLEST_TOLD or BLANKS.isdisjoint(typed.cells):
        return Fit.IF_ASKED
    puzzle = attempt(0, from_grid, typed).puzzle
    return Fit.MAYBE if puzzle and not puzzle.broken_in(puzzle.start) else Fit.IF_ASKED


def _checked(grid: Rect, clues: Mapping[Spot, int]) -> Shikaku:
    """Each ? takes a cell or more."""
    if zeros := [spot for spot, number in clues.items() if number == 0]:
        raise InputError(tr("{cell} holds {text}", cell=spot_name(zeros[0]), text="0"), tr("Copy all of it"))
    least = sum(1 if number == UNKNOWN else number for number in clues.values())
    if least > grid.area or (least < grid.area and UNKNOWN not in clues.values()):
        cause = tr("the numbers need {total} cells, but the board has {area}", total=least, area=grid.area)
        raise InputError(cause, tr("Look for a number that is mistyped or missing"))
    return Shikaku(grid, clues)


def from_grid(typed: TypedGrid) -> Shikaku:
    number = partial(number_within, 1, LARGEST_SIDE**2, may_hide=True)
    remedy = tr("A clue is a number of cells, or ?. Write . for a blank")
    return _checked(*typed_clues(typed, number, remedy, BLANKS | {"0"}))


def from_link(url: PuzzLink) -> Shikaku:
    return _checked(url.grid, url.clues(hides=True))


def link(puzzle: Shikaku) -> str:
    return link_with_clues("shikaku", puzzle.grid, puzzle.clues)


def from_game(game: tatham.GameId) -> Shikaku:
    return _checked(*game_clues(game, "[0-9]{1,4}", int))
