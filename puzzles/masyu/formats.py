"""Masyu as people share it. `docs/pencil/masyu.md` has an example of each format."""

from rizume.engine.kinds.formats import Grid
from rizume.engine.kinds.source import Fit
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.geometry import checked_rect
from rizume.puzzles.common.pencil_formats import BLANKS, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

#: These mean nothing else.
PEARLS = dict.fromkeys("wW○◯〇⚪白", WHITE) | dict.fromkeys("bB●⬤⚫黒", BLACK)
SIGNS = PEARLS | dict.fromkeys("oO1", WHITE) | dict.fromkeys("*2", BLACK)
#: By their digits in a link.
COLORS = None, WHITE, BLACK
FEWEST_SIDE, FEWEST_TO_KNOW = 2, 3


def fit(typed: Grid) -> Fit:
    signs = [text for text in typed.cells if text not in BLANKS]
    is_all_pearls = len(signs) >= FEWEST_TO_KNOW and all(text in PEARLS for text in signs)
    has_room = min(typed.height, typed.width) > FEWEST_SIDE and len(signs) < len(typed.cells)
    return Fit.LIKELY if is_all_pearls and has_room else Fit.IF_ASKED


def from_grid(typed: Grid) -> Masyu:
    remedy = tr("Write w for a white pearl, b for a black one, and . for a blank")
    grid, clues = typed_clues(typed, SIGNS.get, remedy, BLANKS | {"0"})
    return Masyu(checked_rect(grid.height, grid.width, FEWEST_SIDE), clues)


def from_link(url: PuzzLink) -> Masyu:
    grid = url.grid
    clues = grid.by_spot([COLORS[digit] for digit in url.packed(grid.area, 3, 3)])
    return Masyu(checked_rect(grid.height, grid.width, FEWEST_SIDE), clues)


def link(puzzle: Masyu) -> str:
    grid = puzzle.grid
    digits = [COLORS.index(color) for color in grid.in_reading_order(puzzle.clues)]
    return puzzlink.link("mashu", grid.width, grid.height, puzzlink.as_packed(digits, 3, 3))


def from_game(game: tatham.GameId) -> Masyu:
    """Its settings only tell how it was made."""
    grid = checked_rect(game.height, game.width, FEWEST_SIDE)
    cells = grid.by_spot(tatham.cells_in(game.body, grid.area, "[BW]"))
    return Masyu(grid, {spot: PEARLS[text] for spot, text in cells.items()})
