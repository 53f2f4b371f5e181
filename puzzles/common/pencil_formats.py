"""From a typed grid, once it has been cut into cells, or from a game ID to a pencil puzzle's clues."""

from collections.abc import Callable, Collection
from typing import TypeVar

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import GridFormat, TypedGrid
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.geometry import LARGEST_SIDE, Rect, checked_rect
from rizume.puzzles.common.pencil import UNKNOWN

T = TypeVar("T")
BLANKS = frozenset({"", ".", "-", "_", "·", "・", "□"})


def grid_reader(
    build: Callable[[Rect, dict[Spot, T]], Puzzle],
    clue: Callable[[str], T | None],
    remedy: str,
    *,
    blanks: Collection[str] = BLANKS,
) -> GridFormat:
    """For one rectangle of cells. That could be of many kinds, so a title or a flag must name its own."""

    def read(typed: TypedGrid, options: Options) -> Puzzle:
        return build(*typed_clues(typed, clue, remedy, blanks))

    return GridFormat("grid", lambda typed: Fit.IF_ASKED, read, last_resort=True)


def typed_clues(
    typed: TypedGrid,
    clue: Callable[[str], T | None],
    remedy: str,
    blanks: Collection[str] = BLANKS,
    largest: int = LARGEST_SIDE,
) -> tuple[Rect, dict[Spot, T]]:
    """`clue` gives None for a text that is no clue of this kind, and `remedy` says which are."""
    _refuse_more_than_a_size(typed)
    grid = checked_rect(typed.height, typed.width, largest=largest)
    typed.require_even(tr("Write . for each blank") if blanks else remedy)
    clues: dict[Spot, T] = {}
    for spot, text in zip(grid.spots, typed.cells, strict=True):
        if text in blanks:
            continue
        if (found := clue(text)) is None:
            cause = tr("{cell} holds {text}", cell=spot_name(spot), text=quoted(text))
            raise InputError(cause, remedy, typed.place(spot[0]))
        clues[spot] = found
    return grid, clues


def _refuse_more_than_a_size(typed: TypedGrid) -> None:
    """A collection states a variant by a number after the rows and the columns."""
    top = typed.rows[0].cells if typed.rows else ()
    if 2 < len(top) != typed.width and list(top[:2]) == [str(typed.height - 1), str(typed.width)]:
        cause = tr("the size is followed by {text}, a variant rule that is not supported", text=quoted(top[2]))
        raise InputError(cause, place=typed.place(0))


def game_clues(game: tatham.GameId, pattern: str, clue: Callable[[str], T]) -> tuple[Rect, dict[Spot, T]]:
    """For an ID that lists its cells. Each clue's text matches the pattern."""
    grid = checked_rect(game.height, game.width)
    texts = grid.by_spot(tatham.cells_in(game.body, grid.area, pattern))
    return grid, {spot: clue(text) for spot, text in texts.items()}


def number_within(low: int, high: int, text: str, may_hide: bool = False) -> int | None:
    """If the kind `may_hide` a number, `?` is UNKNOWN."""
    if text == "?" and may_hide:
        return UNKNOWN
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 and low <= int(text) <= high else None
