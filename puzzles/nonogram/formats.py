"""Nonograms on one line. `docs/pencil/nonogram.md` has an example of each format."""

from collections.abc import Sequence

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Options, Source
from rizume.engine.translatable import tr
from rizume.puzzles.common import puzzlink, tatham
from rizume.puzzles.common.geometry import checked_rect
from rizume.puzzles.common.pencil_link import PuzzLink
from rizume.puzzles.common.rows import in_rows
from rizume.puzzles.nonogram import lists
from rizume.puzzles.nonogram.clues import TypedClue, nonogram
from rizume.puzzles.nonogram.puzzle import Blocks, Nonogram


def parse(text: str, options: Options) -> Nonogram:
    return lists.build(lists.sections_at(Source(text))[0])


def _slots(length: int) -> int:
    """A link has so many for a line's clue, and fills them from its last block."""
    return (length + 1) // 2


def from_link(url: PuzzLink) -> Nonogram:
    grid = url.grid
    above = grid.width * _slots(grid.height)
    slots = url.numbers(above + grid.height * _slots(grid.width))
    return nonogram(_from_slots(slots[above:], grid.width), _from_slots(slots[:above], grid.height))


def _from_slots(slots: Sequence[int | None], length: int) -> list[TypedClue]:
    return [TypedClue(" ".join(map(str, filter(None, reversed(its))))) for its in in_rows(slots, _slots(length))]


def link(puzzle: Nonogram) -> str:
    grid = puzzle.grid
    slots = [*_to_slots(puzzle.columns, grid.height), *_to_slots(puzzle.rows, grid.width)]
    return puzzlink.link("nonogram", grid.width, grid.height, puzzlink.as_hex(slots))


def _to_slots(clues: Sequence[Blocks], length: int) -> list[int | None]:
    return [slot for blocks in clues for slot in [*reversed(blocks), *[None] * (_slots(length) - len(blocks))]]


def from_game(game: tatham.GameId) -> Nonogram:
    grid = checked_rect(game.height, game.width)
    if "," in game.body:
        raise InputError(tr("the game ID has cells that are given, which is not supported"))
    clues = list(map(TypedClue, game.body.split("/")))
    if len(clues) != grid.width + grid.height:
        cause = tr("there are {found} clues, need {need}", found=len(clues), need=grid.width + grid.height)
        raise InputError(cause, tr("Copy all of it"))
    return nonogram(clues[grid.width :], clues[: grid.width])
