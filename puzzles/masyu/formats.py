"""Masyu as people share it. `docs/pencil/masyu.md` has an example of each format."""

from collections.abc import Mapping

from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit
from rizume.engine.kinds.spots import Spot
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.common.pencil_formats import BLANKS, game_clues, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

#: These mean nothing else.
PEARLS = dict.fromkeys("wW○◯〇⚪白", WHITE) | dict.fromkeys("bB●⬤⚫黒", BLACK)
SIGNS = PEARLS | dict.fromkeys("oO1", WHITE) | dict.fromkeys("*2", BLACK)
#: By their digits in a link.
COLORS = None, WHITE, BLACK
SMALLEST_SIDE = 2
#: With so many pearls, a grid needs no title.
FEWEST_TO_KNOW = 3


def fit(typed: TypedGrid) -> Fit:
    signs = [text for text in typed.cells if text not in BLANKS]
    is_all_pearls = len(signs) >= FEWEST_TO_KNOW and all(text in PEARLS for text in signs)
    has_room = min(typed.height, typed.width) > SMALLEST_SIDE and len(signs) < len(typed.cells)
    return Fit.LIKELY if is_all_pearls and has_room else Fit.IF_ASKED


def _checked(grid: Rect, pearls: Mapping[Spot, str]) -> Masyu:
    return Masyu(checked_rect(grid.height, grid.width, SMALLEST_SIDE), pearls)


def from_grid(typed: TypedGrid) -> Masyu:
    remedy = tr("Write w for a white pearl, b for a black one, and . for a blank")
    return _checked(*typed_clues(typed, SIGNS.get, remedy, BLANKS | {"0"}))


def from_link(url: PuzzLink) -> Masyu:
    colors = [COLORS[digit] for digit in url.packed(url.grid.area, 3, 3)]
    return _checked(url.grid, url.grid.by_spot(colors))


def link(puzzle: Masyu) -> str:
    grid = puzzle.grid
    digits = [COLORS.index(color) for color in grid.in_reading_order(puzzle.clues)]
    return puzzlink.link("mashu", grid.width, grid.height, puzzlink.as_packed(digits, 3, 3))


def from_game(game: tatham.GameId) -> Masyu:
    """Its settings only tell how it was made."""
    return _checked(*game_clues(game, "[BW]", lambda letter: PEARLS[letter]))
