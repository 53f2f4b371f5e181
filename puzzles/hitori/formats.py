"""Hitori as people share it. `docs/pencil/hitori.md` has an example of each format."""

from functools import partial
from string import ascii_uppercase

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.pencil_formats import game_clues, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.common.puzzlink import BASE_36
from rizume.puzzles.hitori.puzzle import Hitori

LARGEST_NUMBER = 36 * 36 - 1  # that a link can hold
GAME_DIGITS = BASE_36 + ascii_uppercase


def from_grid(typed: TypedGrid) -> Hitori:
    remedy = tr("Every cell of a Hitori has a number")
    return Hitori(*typed_clues(typed, partial(number_within, 0, LARGEST_NUMBER), remedy, blanks=()))


def _number_in(url: PuzzLink) -> int:
    digits = url.take(1)
    if digits in ".%@":
        raise InputError(tr("a blank or a ? is not supported"), tr("Every cell of a Hitori has a number"))
    if digits == "-":
        digits = url.take(2)
    if any(digit not in BASE_36 for digit in digits):
        raise puzzlink.unexpected(digits)
    return int(digits, 36)


def from_link(url: PuzzLink) -> Hitori:
    return Hitori(url.grid, {spot: _number_in(url) for spot in url.grid.spots})


def _spelled(number: int) -> str:
    high, low = divmod(number, 36)
    return BASE_36[low] if number < 36 else f"-{BASE_36[high]}{BASE_36[low]}"


def link(puzzle: Hitori) -> str:
    return puzzlink.link("hitori", puzzle.grid.width, puzzle.grid.height, "".join(map(_spelled, puzzle.clues.values())))


def from_game(game: tatham.GameId) -> Hitori:
    return Hitori(*game_clues(game, "[0-9a-zA-Z]", GAME_DIGITS.index))
