"""SameGame boards as people write them. `docs/samegame.md` has an example of each format."""

import re
from functools import partial

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import CellRow, Format, GridFormat, LineFormat, TypedGrid
from rizume.engine.kinds.picture import COLOR_NAMES
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.kinds.spots import spot_name
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.rows import count_areas, in_rows, spaced_grid
from rizume.puzzles.samegame.puzzle import LONGEST_SIDE, MOST_COLORS, SameGame

GAME_ID = tatham.id_pattern(rf"\d{{1,6}}x\d{{1,6}}c\d{{1,6}}s\dr?{tatham.COLON}(?:\d+|{tatham.COMMA} ?)*")
TILE = regex(r"[^\W\d_]|[0-9]|" + "|".join(COLOR_NAMES), re.IGNORECASE)
NAMED_COLORS = {spelling for name in COLOR_NAMES for spelling in (name, name[0])}
MOST_COLORS_DETECTED = 8  # nine different digits are a sudoku
SMALLEST_OF_OTHER_KINDS = 4


def fit(grid: TypedGrid) -> Fit:
    """Any full grid of few symbols could be played, so it must look like a board, and like nothing else."""
    colors = set(grid.cells)
    if grid.sized or not _are_written_alike(colors) or "0" in colors or not all(map(TILE.fullmatch, colors)):
        return Fit.IF_ASKED
    if grid.height < 2 or not 0 < len(colors) <= min(MOST_COLORS_DETECTED, len(grid.cells) // 2):
        return Fit.IF_ASKED
    if {color.lower() for color in colors} <= NAMED_COLORS:
        return Fit.LIKELY
    is_even = len(grid.cells) == grid.width * grid.height
    return Fit.IF_ASKED if is_even and _is_another_kind(grid, len(colors)) else Fit.MAYBE


def _are_written_alike(colors: set[str]) -> bool:
    styles = str.isdigit, str.islower, str.isupper, str.istitle, _is_caseless
    return any(all(map(has_style, colors)) for has_style in styles)


def _is_caseless(tile: str) -> bool:
    return tile.isalpha() and tile.lower() == tile.upper()


def _is_another_kind(grid: TypedGrid, colors: int) -> bool:
    """A list of edges, a map of regions, a grid where nothing touches its like, or Hitori's digits up to the side."""
    if min(grid.width, grid.height) < SMALLEST_OF_OTHER_KINDS:
        return grid.width == 2 and grid.cells[0].isdigit()
    has_digits_of_its_side = grid.width == grid.height and max(grid.cells) == str(grid.width)
    return count_areas(grid.cells, grid.width) in (colors, len(grid.cells)) or has_digits_of_its_side


def build(grid: TypedGrid, options: Options) -> SameGame:
    _check_size(grid.height, grid.width)
    grid.require_even(tr("Make the rows equal"))
    if not grid.cells:
        raise InputError(tr("the board has no tiles"))
    for index, cell in enumerate(grid.cells):
        if not TILE.fullmatch(cell):
            row, column = divmod(index, grid.width)
            text = quoted(cell) if cell else tr("nothing")
            cause = tr("{cell} holds {text}", cell=spot_name((row, column)), text=text)
            raise InputError(cause, tr("Every cell needs a tile: a letter or a digit"), grid.place(row))
    board = SameGame([row.cells for row in grid.rows])
    if len(board.symbols) > MOST_COLORS:
        cause = tr("the board has {found} colors, and the limit is {most}", found=len(board.symbols), most=MOST_COLORS)
        raise InputError(cause)
    return board


def _check_size(height: int, width: int) -> None:
    if max(height, width) > LONGEST_SIDE:
        raise InputError(tr("the board is larger than the limit of {most}×{most}", most=LONGEST_SIDE))


def _from_id(text: str, options: Options) -> SameGame:
    head, _, body = tatham.bare_id(text).partition(":")
    width, height, colors, _ = map(int, re.findall(r"\d+", head))
    _check_size(height, width)
    tiles = re.findall(r"\d+", body)
    if len(tiles) != width * height or not tiles:
        cause = tr(
            "found {found} tiles, need {width}×{height} = {need}",
            found=len(tiles),
            width=width,
            height=height,
            need=width * height,
        )
        raise InputError(cause, tr("Copy the whole game ID"))
    for tile in tiles:
        if len(tile) > 1 or not 0 < int(tile) <= colors:
            cause = tr("the color {color} is not between 1 and {most}", color=quoted(tile), most=min(colors, 9))
            raise InputError(cause)
    return SameGame(in_rows(tiles, width))


def parse(text: str, options: Options) -> SameGame:
    grid = spaced_grid(text)
    if grid.width == 1 and not all(map(TILE.fullmatch, grid.cells)):
        grid = TypedGrid([CellRow("".join(row.cells), row.line) for row in grid.rows])
    return build(grid, options)


READERS: list[Format] = [LineFormat("game ID", partial(tatham.find, GAME_ID), _from_id), GridFormat("grid", fit, build)]
