"""Nurikabe as people share it. `docs/pencil/nurikabe.md` has an example of each format."""

from functools import partial

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.spots import spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import LARGEST_SIDE
from rizume.puzzles.common.pencil_formats import BLANKS, number_within, typed_clues
from rizume.puzzles.common.pencil_link import PuzzLink, link_with_clues
from rizume.puzzles.nurikabe.puzzle import Nurikabe

LARGEST_ISLAND = LARGEST_SIDE**2


def from_grid(typed: TypedGrid) -> Nurikabe:
    remedy = tr("A clue is an island's size, or ?. Write . for a blank")
    clue = partial(number_within, 1, LARGEST_ISLAND, may_hide=True)
    return Nurikabe(*typed_clues(typed, clue, remedy, BLANKS | {"0"}))


def from_link(url: PuzzLink) -> Nurikabe:
    clues = url.clues(hides=True)
    for spot, size in clues.items():
        if not size or size > LARGEST_ISLAND:
            raise InputError(tr("{cell} holds {text}, which is no island's size", cell=spot_name(spot), text=size))
    return Nurikabe(url.grid, clues)


def link(puzzle: Nurikabe) -> str:
    return link_with_clues("nurikabe", puzzle.grid, puzzle.clues)
