"""Every solution of a puzzle, for the oracle.

Under `classic`, most of a plain search goes into lines that wander. But cutting lines short and flipping bends upward
turns any solution into a *canonical* one, and each such move redraws a single line. So the solver looks only for
canonical solutions, and redrawing one line at a time leads from those to all the others.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, mask_of
from rizume.engine.clock import tick
from rizume.puzzles.numberlink.board import Board
from rizume.puzzles.numberlink.encoding import keep_taut
from rizume.puzzles.numberlink.grid import NORTH, Grid

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model
    from rizume.engine.solving.oracle import Backend
    from rizume.puzzles.numberlink.puzzle import Numberlink


def solutions(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    return map(
        puzzle.with_links, _all(puzzle, make) if puzzle.without_position is puzzle else _from_position(puzzle, make)
    )


def _all(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    board, model = puzzle.board, make(puzzle.size)
    puzzle.fill_model(model)
    if board.rules != "classic" or puzzle.without_position is not puzzle:
        return _ringless(board.grid, board.clues, model)
    keep_taut(board, model, bends=[NORTH])
    return _redrawn(board, _ringless(board.grid, board.clues, model))


def _from_position(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    """The solutions that fit a player's lines and crosses.

    Those never make a puzzle unique: a shortcut may run right over them. So where they leave one solution of several,
    the others are counted as well.
    """
    of_bare = _all(puzzle.without_position, make)
    first_two = list(islice(of_bare, 2))
    if len(first_two) < 2:
        yield from (links for links in first_two if not (puzzle.lines & ~links or puzzle.crosses & links))
        return
    fitting = []
    for links in _all(puzzle, make):
        fitting.append(links)
        yield links
    if len(fitting) == 1:
        yield from (links for links in chain(first_two, of_bare) if links not in fitting)


def _ringless(grid: Grid, clues: int, model: Model) -> Iterator[int]:
    """The links of each solution. A ring is forbidden when it first turns up."""
    while (found := model.solve()) is not None:
        links = found & grid.links
        strays = links & ~grid.around(grid.flood(clues, links))
        if not strays:
            yield links
            model.clause(model.denials(links))
        while strays:
            ring = strays & grid.around(grid.flood(1 << grid.pair(strays.bit_length() - 1)[0], strays))
            model.clause(model.denials(ring))
            strays ^= ring


def _redrawn(board: Board, canonical: Iterator[int]) -> Iterator[int]:
    """Each solution, and all that redrawing single lines leads to."""
    grid, seen = board.grid, set[int]()
    for first in canonical:
        if first in seen:
            continue
        seen.add(first)
        yield first
        waiting = [first]
        while waiting:
            links = waiting.pop()
            for cells in {grid.flood(1 << clue, links): None for clue in bits(board.clues)}:
                (start, goal), others = bits(cells & board.clues), links & ~grid.around(cells)
                for line in _lines(grid, start, goal, grid.cells & ~grid.ends(others)):
                    if (solution := others | line) not in seen:
                        seen.add(solution)
                        waiting.append(solution)
                        yield solution


def _lines(grid: Grid, start: int, goal: int, room: int) -> Iterator[int]:
    """Every line between two cells within the room. None is begun that cannot be finished."""
    begun = [(start, 0, room & ~mask_of([start]))]
    while begun:
        tick()
        tip, line, room = begun.pop()
        if tip == goal:
            yield line
            continue
        onward = grid.beyond(1 << tip, grid.links) & room
        if onward.bit_count() > 1:
            onward &= grid.flood(1 << goal, grid.inside(room))
        begun += [(cell, line | grid.between(tip, cell), room ^ 1 << cell) for cell in bits(onward)]
