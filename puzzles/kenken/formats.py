"""KenKen as people share it. `docs/pencil/kenken.md` has an example of each format."""

import re
from collections.abc import Iterable, Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common import tatham
from rizume.puzzles.common.geometry import DOWN, RIGHT, checked_rect, moved
from rizume.puzzles.common.pencil_formats import BLANKS, typed_clues
from rizume.puzzles.common.regions import by_labels, within_walls
from rizume.puzzles.common.rows import spaced_grid
from rizume.puzzles.kenken.cages import CageClue
from rizume.puzzles.kenken.puzzle import LARGEST_SIDE, KenKen
from rizume.puzzles.kenken.signs import ADD, DIVIDE, MULTIPLY, SUBTRACT, typed_clue

KEEN_SIGNS = {"a": ADD, "s": SUBTRACT, "m": MULTIPLY, "d": DIVIDE}
#: In an ID, `z` is so many open slots with no wall after them.
LONGEST_GAP = 25
LARGEST_CAGE = 25


def parse(text: str, options: Options) -> KenKen:
    rows = spaced_grid(text).rows
    return from_grids(TypedGrid(rows[: len(rows) // 2], below=TypedGrid(rows[len(rows) // 2 :])), options)


def from_grids(typed: TypedGrid, options: Options) -> KenKen:
    """Neighbors with the same label are one cage, and any of its cells may have the clue."""
    below = typed.below
    checked_rect(typed.width, typed.width, largest=LARGEST_SIDE)
    if below is None:
        typed.require_even(tr("Write . for each blank"))
    if below is None or not typed.height == typed.width == below.height == below.width:
        remedy = tr("Write a square of clues, and below it a square with the letter of each cell's cage")
        raise InputError(tr("these are not two squares of one size"), remedy)
    remedy = tr("A clue is a number and perhaps one of + - x /, such as 12x. Write . for a blank")
    grid, clues = typed_clues(typed, typed_clue, remedy, BLANKS | {"0"})
    below.require_even(tr("Give each cell the letter of its cage"))
    labels = dict(zip(grid.spots, below.cells, strict=True))
    cages = []
    for spots in by_labels(grid, labels):
        its = [clues[spot] for spot in spots if spot in clues]
        if len(its) != 1:
            cause = tr("the cage at {cell} has {count} clues", cell=spot_name(spots[0]), count=len(its))
            raise InputError(cause, tr("Each cage has one"), typed.place(spots[0][0]))
        cages.append(_cage(*its[0], spots))
    return KenKen(grid, cages)


def _cage(target: int, operation: str, spots: Sequence[Spot]) -> CageClue:
    if len(spots) > LARGEST_CAGE:
        cause = tr(
            "the cage at {cell} has {count} cells, which is past the limit", cell=spot_name(spots[0]), count=len(spots)
        )
        raise InputError(cause, tr("A cage has up to {most} cells", most=LARGEST_CAGE))
    return CageClue(target, operation if len(spots) > 1 else "", tuple(spots))


def from_game(game: tatham.GameId) -> KenKen:
    if game.width != game.height or not re.fullmatch(r"(d\w)?m?", game.settings):
        raise InputError(tr("this is no game ID of Keen"), tr("Copy all of it"))
    grid = checked_rect(game.width, game.width, largest=LARGEST_SIDE)
    borders, _, codes = game.body.partition(",")
    across = [(spot, moved(spot, RIGHT)) for row in grid.rows for spot in row[:-1]]
    down = [(spot, moved(spot, DOWN)) for column in grid.columns for spot in column[:-1]]
    are_open = _slots(borders, len(grid.borders))
    cages = within_walls(grid, {slot for slot, is_open in zip(across + down, are_open, strict=True) if not is_open})
    clues = re.findall(r"([amsd])([0-9]{1,12})", codes)
    if "".join(map("".join, clues)) != codes or len(clues) != len(cages):
        cause = tr("the game ID has {cages} cages, but its clues are {text}", cages=len(cages), text=quoted(codes))
        raise InputError(cause, tr("Copy all of it"))
    return KenKen(grid, (_cage(int(n), KEEN_SIGNS[sign], spots) for (sign, n), spots in zip(clues, cages, strict=True)))


def _slots(code: str, count: int) -> Iterable[bool]:
    """Whether each is open. A letter is so many open ones and a wall, and a number after it says how often."""
    slots: list[bool] = []
    for letter, times in re.findall(r"([_a-z])([0-9]{,9})", code):
        gap = 0 if letter == "_" else tatham.run_length(letter)
        run = [True] * LONGEST_GAP if letter == "z" else [*[True] * gap, False]
        slots += run * min(int(times or 1), count + 2)
        if len(slots) > count + 1:
            break
    if len(slots) != count + 1 or not re.fullmatch(r"[_a-z][_a-z0-9]*", code):
        raise InputError(tr("the walls of the game ID do not fit its size"), tr("Copy all of it"))
    return slots[:-1]
