"""What-ifs that stay with one cell until it is settled, as a person's do.

The shortest what-if anywhere on the board often removes a number that nothing depends on.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rizume.engine.bits import bits
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.common.what_if import what_ifs


@per_state
def _promising(state: State[MagicSquare]) -> list[int]:
    """The candidates of each empty cell: first the cells with few numbers, and with lines that are nearly full."""
    puzzle = state.puzzle
    pull = dict.fromkeys(puzzle.cells, 1.0)
    for rule in puzzle.lines:
        cells = rule.gap(state).cells
        for cell in cells:
            pull[cell] += 4 / len(cells) ** 2
    options = {cell: puzzle.in_cell(cell) & state.open for cell in puzzle.cells}
    cells = sorted(options, key=lambda cell: options[cell].bit_count() / pull[cell])
    return [options[cell] for cell in cells if options[cell]]


def _in_cell(rank: int, state: State[Any]) -> list[tuple[int, bool]]:
    cells = _promising(state)
    return [(candidate, True) for candidate in bits(cells[rank])] if rank < len(cells) else []


def what_if(
    state: State[MagicSquare], *, inside: Ladder = NO_ROWS, depth: int = 1, sieve: bool = False
) -> Iterator[Step]:
    """A plain what-if tries cell after cell. Nested ones keep to the best cell of each position."""
    if state.puzzle.pool is None:
        return  # there is no end of numbers to try
    if depth == 1:
        for rank in range(len(_promising(state))):
            yield from what_ifs(state, partial(_in_cell, rank), inside, sieve=sieve)
    else:
        yield from what_ifs(state, partial(_in_cell, 0), inside, depth, tries=1, sieve=sieve)
