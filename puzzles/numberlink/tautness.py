"""Clauses on the links alone, which hold where no line can be drawn shorter and no bend can flip.

A link is given by its literal, and the edge of the board by 0.
"""

from collections.abc import Sequence
from functools import lru_cache

from rizume.engine.bits import bits
from rizume.engine.clock import tick
from rizume.engine.model.encoding import Model
from rizume.puzzles.numberlink.board import Board
from rizume.puzzles.numberlink.grid import EAST, NORTH, SOUTH, WEST, Grid

WIDEST_ARCH = 16  # links: a wider one is rare, and its clause is long


@lru_cache(maxsize=8)
def exits(grid: Grid) -> list[list[int]]:
    """By cell and direction."""
    return [[grid.exit(cell, side).bit_length() for side in (NORTH, EAST, SOUTH, WEST)] for cell in range(grid.area)]


def shape_bends(board: Board, model: Model, openings: Sequence[int]) -> None:
    """No bend is half of a U-turn, and none that opens one of these ways can flip."""
    _ban_u_turns(board.grid, model)
    _repeat_bends(board, model, openings)


def _ban_u_turns(grid: Grid, model: Model) -> None:
    """No 2×2 square has three sides drawn."""
    links = exits(grid)
    for cell, (_, top, left, _) in enumerate(links):
        if top and left:
            tick()
            right, _, _, bottom = links[cell + grid.width + 1]
            model.count([top, right, bottom, left], 0, 2)


def _repeat_bends(board: Board, model: Model, openings: Sequence[int]) -> None:
    """A bend that opens one of these ways has a clue inside, or a like bend. An empty cell would let it flip."""
    grid, links = board.grid, exits(board.grid)
    for cell in bits(grid.cells & ~board.clues):
        tick()
        for upright in openings:
            for level in EAST, WEST:
                one, other = links[cell][upright], links[cell][level]
                inner = cell + grid.moves[upright] + grid.moves[level]
                if not one or not other or board.clues >> inner & 1:
                    continue
                if _meets_clue(board, inner, upright, level):
                    model.clause([-one, -other, links[inner][upright]])
                    model.clause([-one, -other, links[inner][level]])
                else:
                    model.clause([-one, -other])


def _meets_clue(board: Board, cell: int, upright: int, level: int) -> bool:
    """Whether the diagonal from this cell does, before the edge."""
    grid, links = board.grid, exits(board.grid)
    while links[cell][upright] and links[cell][level]:
        cell += grid.moves[upright] + grid.moves[level]
        if board.clues >> cell & 1:
            return True
    return False


def ban_hollow_arches(board: Board, model: Model) -> None:
    """Under an arch there is a clue or a link. Otherwise the line could go straight across.

    ┌ ─ ─ ┐      A wide U-turn that opens any other way has a bend that opens north,
    │ · · │      so `shape_bends` sees to it.
    """
    grid, links = board.grid, exits(board.grid)
    for left in bits(grid.cells >> grid.width & ~board.clues):
        tick()
        roof, under = [-links[left][EAST]], list[int]()
        for last in range(left + 1, left + WIDEST_ARCH):
            if not all(roof) or not links[last][EAST] or (board.clues >> last | board.clues >> last + grid.width) & 1:
                break
            roof.append(-links[last][EAST])
            model.clause([-links[left][SOUTH], -links[last + 1][SOUTH], *roof, *under])
            under.append(links[last + grid.width][EAST])
