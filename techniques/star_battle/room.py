"""How many stars some cells have room for, since stars do not touch."""

from collections.abc import Iterator
from functools import lru_cache

from rizume.engine.bits import bits, lowest
from rizume.engine.clock import tick
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.count import Count
from rizume.puzzles.common.geometry import DOWN
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import Part, covers, missing

Sky = State[StarBattle]
#: A person counts no more blocks than these, or stars in one unit.
MOST_BLOCKS = 6


def ways(puzzle: StarBattle, cells: int, stars: int) -> Iterator[int]:
    """To put so many in these cells."""
    if stars <= 0:
        yield 0
        return
    for cell in bits(cells):
        cells &= ~(1 << cell)
        rest = cells & ~puzzle.around[cell]
        if not fits_in_blocks(puzzle, rest, stars - 2):
            yield from (way | 1 << cell for way in ways(puzzle, rest, stars - 1))


def has_room(puzzle: StarBattle, cells: int, stars: int) -> bool:
    return next(ways(puzzle, cells, stars), None) is not None


@lru_cache(maxsize=1 << 15)
def fits_in_blocks(puzzle: StarBattle, cells: int, blocks: int) -> bool:
    """Whether so many blocks can cover them. The first cell lies in the upper row of its own."""
    if not cells or cells.bit_count() > 4 * blocks:
        return not cells and blocks >= 0
    tick()
    return any(fits_in_blocks(puzzle, cells & ~block, blocks - 1) for block in _blocks_below(puzzle)[lowest(cells)])


@lru_cache(maxsize=2)
def _blocks_below(puzzle: StarBattle) -> list[list[int]]:
    """For each cell, the blocks that reach down from it, or up from the last row."""
    below = [puzzle.grid.mask(puzzle.grid.beside(spot, [DOWN])) for spot in puzzle.grid.spots]
    return [
        [each.scope for each in blocks if not below[cell] & ~each.scope] for cell, blocks in enumerate(puzzle.blocks_of)
    ]


def in_blocks(puzzle: StarBattle, cells: int, blocks: int) -> Iterator[list[Part]]:
    """The ways to cover them with so many, if a person would count that far."""
    if blocks <= MOST_BLOCKS and fits_in_blocks(puzzle, cells, blocks):
        yield from covers(cells, blocks, lambda cell: (Part(each.scope, 1, each) for each in puzzle.blocks_of[cell]))


@per_state
def with_star(state: Sky, cell: int) -> tuple[Sky, list[Count]]:
    """The state with a star there and the dots that it brings at once, and the units that it finishes."""
    finished = [unit for unit in state.puzzle.units_of[cell] if missing(state, unit) == 1]
    dots = state.puzzle.around[cell]
    for unit in finished:
        dots |= unit.scope
    return state.after(1 << cell, dots & state.open & ~(1 << cell)), finished


def blocks_over(puzzle: StarBattle, cells: int, others: int) -> list[Count]:
    """Those in which one of the cells touches one of the others."""
    near = dict.fromkeys(block for cell in bits(cells) for block in puzzle.blocks_of[cell])
    return [block for block in near if block.scope & others and (block.scope & (cells | others)).bit_count() > 1]
