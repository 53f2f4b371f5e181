"""How many stars some cells have room for, since stars do not touch."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.bits import bits, just, lowest
from rizume.engine.clock import tick
from rizume.engine.model.state import State, per_state
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.common.geometry import DOWN
from rizume.puzzles.star_battle.puzzle import StarBattle
from rizume.techniques.common.covering import Part, covers, missing

#: A person counts no more blocks than these, or stars in one unit.
MOST_BLOCKS = 6


class UnitsSite(NamedTuple):
    units: Sequence[Count]
    #: With the cells that touch them.
    scope: int


def each_unit(puzzle: StarBattle) -> Iterator[UnitsSite]:
    return (UnitsSite([unit], puzzle.with_surroundings(unit.scope)) for unit in puzzle.units)


def ways(puzzle: StarBattle, cells: int, stars: int) -> Iterator[int]:
    """To put so many in these cells."""
    if stars <= 0:
        yield 0
        return
    for cell in bits(cells):
        cells &= ~just(cell)
        rest = cells & ~puzzle.around[cell]
        if not fits_in_blocks(puzzle, rest, stars - 2):
            yield from (way | just(cell) for way in ways(puzzle, rest, stars - 1))


def has_room(puzzle: StarBattle, cells: int, stars: int) -> bool:
    return next(ways(puzzle, cells, stars), None) is not None


@lru_cache(maxsize=32768)
def fits_in_blocks(puzzle: StarBattle, cells: int, blocks: int) -> bool:
    """Whether so many blocks can cover them. The first cell lies in the upper row of its own."""
    if cells.bit_count() > 4 * blocks:
        return False
    if not cells:
        return True
    tick()
    return any(fits_in_blocks(puzzle, cells & ~block, blocks - 1) for block in _blocks_below(puzzle)[lowest(cells)])


@lru_cache(maxsize=2)
def _blocks_below(puzzle: StarBattle) -> list[list[int]]:
    """For each cell, the blocks that reach down from it, or up from the last row."""
    found = []
    for spot, blocks in zip(puzzle.grid.spots, puzzle.blocks_at, strict=True):
        below = puzzle.grid.mask(puzzle.grid.beside(spot, [DOWN]))
        found.append([block.scope for block in blocks if not below & ~block.scope])
    return found


def in_blocks(puzzle: StarBattle, cells: int, blocks: int) -> Iterator[list[Part]]:
    """The ways to cover them with so many, if a person would count that far."""
    if blocks <= MOST_BLOCKS and fits_in_blocks(puzzle, cells, blocks):
        yield from covers(cells, blocks, lambda cell: (Part(each.scope, 1, each) for each in puzzle.blocks_at[cell]))


@per_state
def with_star(state: State[StarBattle], cell: int) -> tuple[State[StarBattle], list[Count]]:
    """The state with a star there and the dots that it brings at once, and the units that it finishes."""
    finished = [unit for unit in state.puzzle.units_at[cell] if missing(state, unit) == 1]
    dots = (state.puzzle.around[cell] | scope_of(finished)) & state.open & ~just(cell)
    return state.after(just(cell), dots), finished


def blocks_over(puzzle: StarBattle, cells: int, others: int) -> list[Count]:
    """Those in which one of the cells touches one of the others."""
    near = dict.fromkeys(block for cell in bits(cells) for block in puzzle.blocks_at[cell])
    return [block for block in near if block.scope & others and (block.scope & (cells | others)).bit_count() > 1]
