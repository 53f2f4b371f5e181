"""Clauses on the links alone, which hold where no line can be drawn shorter and no bend can flip.

A link is given by its literal, and the edge of the board by 0.
"""

from collections.abc import Sequence
from functools import lru_cache

from rizume.engine.bits import bits, contains, mask_of
from rizume.engine.clock import tick
from rizume.engine.model.encoding import Model
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.grid import EAST, NORTH, SIDES, SOUTH, WEST, LinkGrid, leading_to, opposite

WIDEST_ARCH = 16  # links: a wider one is rare, and its clause is long


@lru_cache(maxsize=8)
def exit_literals(grid: LinkGrid) -> list[list[int]]:
    """By cell and direction."""
    return [[grid.exit(cell, side).bit_length() for side in SIDES] for cell in range(grid.area)]


def shape_bends(board: LinkBoard, model: Model, openings: Sequence[int]) -> None:
    """No bend is half of a U-turn, and none that opens one of these ways can flip."""
    _ban_u_turns(board.grid, model)
    for opening in openings:
        _repeat_bends(board, model, opening)


def _ban_u_turns(grid: LinkGrid, model: Model) -> None:
    """No 2×2 square has three sides drawn."""
    links = exit_literals(grid)
    for cell, (_, top, left, _) in enumerate(links):
        if top and left:
            tick()
            right, _, _, bottom = links[cell + grid.width + 1]
            model.count([top, right, bottom, left], 0, 2)


def _repeat_bends(board: LinkBoard, model: Model, opening: int) -> None:
    """A bend that opens this way has a clue inside, or a like bend. An empty cell would let it flip."""
    grid = board.grid
    links = exit_literals(board.grid)
    for side in _across(opening):
        anchored = _anchored(board, opening, side)
        for cell in bits(grid.cells & ~board.clues):
            tick()
            one, other = links[cell][opening], links[cell][side]
            inner = cell + grid.moves[opening] + grid.moves[side]
            if not one or not other:
                continue
            if not contains(anchored, cell):
                model.clause([-one, -other])
            elif not board.is_clue(inner):
                model.clause([-one, -other, links[inner][opening]])
                model.clause([-one, -other, links[inner][side]])


def _across(direction: int) -> tuple[int, int]:
    return (EAST, WEST) if direction in (NORTH, SOUTH) else (SOUTH, NORTH)


def _anchored(board: LinkBoard, opening: int, side: int) -> int:
    """The cells whose diagonal between these two directions meets a clue."""
    grid = board.grid
    sides = grid.sides(grid.links)
    turning = sides[opening] & sides[side] & ~board.clues
    return leading_to(board.clues, grid.moves[opening] + grid.moves[side], turning)


def best_opening(board: LinkBoard) -> int:
    """The direction in which most diagonals meet a clue. The count is mostly quickest if bends flip that way."""
    return max(SIDES, key=lambda way: sum(_anchored(board, way, side).bit_count() for side in _across(way)))


def ban_hollow_arches(board: LinkBoard, model: Model, opening: int) -> None:
    """Under an arch there is a clue or a link. Otherwise the line could go straight across.

    ┌ ─ ─ ┐      This is the arch for bends that flip north. Any other wide U-turn has a bend
    │ · · │      that opens north, so `shape_bends` sees to it.
    """
    grid = board.grid
    links = exit_literals(board.grid)
    down = opposite(opening)
    along, _ = _across(opening)
    for first in bits(grid.cells & ~board.clues):
        tick()
        if not links[first][down] or not links[first][along]:
            continue
        roof = [-links[first][along]]
        under: list[int] = []
        cell = first + grid.moves[along]
        while links[cell][along] and len(roof) < WIDEST_ARCH:
            below = cell + grid.moves[down]
            if board.clues & mask_of([cell, below]):
                break
            roof.append(-links[cell][along])
            cell += grid.moves[along]
            model.clause([-links[first][down], -links[cell][down], *roof, *under])
            under.append(links[below][along])
