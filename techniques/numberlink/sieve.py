"""Which suppositions are worth following.

The kernel applies the local techniques to each, and keeps no reasons. That proves nothing: what it finds doomed is
then followed step by step, and what it misses is left to the slower rows.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.clock import tick
from rizume.engine.kernel.pencil_lines import GOING_ON, PencilLines
from rizume.engine.model.state import State
from rizume.puzzles.numberlink.grid import EAST, SOUTH
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.pairs import new_tangles
from rizume.techniques.numberlink.shapes import GLYPHS, shapes

#: A link, and whether it is supposed to be drawn.
Supposition = tuple[int, bool]
FIRST_ROUNDS = 3
EMPTY_SHAPE = 0


def doomed(state: State[Numberlink], suppositions: Sequence[Supposition]) -> Iterator[Supposition]:
    """Those that end in a broken rule, the quickest first. Each pass follows the rest for twice as long."""
    pencil = _pencil_lines(state)
    area = state.puzzle.board.grid.area
    rounds = FIRST_ROUNDS
    while suppositions:
        ends = {}
        for link, holds in suppositions:
            tick()
            ends[link, holds] = pencil.follow(link % area, EAST if link < area else SOUTH, holds, rounds)
        yield from sorted((each for each in suppositions if ends[each] >= 0), key=ends.__getitem__)
        suppositions = [each for each in suppositions if ends[each] == GOING_ON]
        rounds *= 2


def _pencil_lines(state: State[Numberlink]) -> PencilLines:
    """To the kernel, a shape is the mask of its sides, and a cell has a mask of its shapes."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    cells_by_shape = {mask_of(arms): shape.fits for arms, shape in zip(GLYPHS, shapes(state), strict=True)}
    cells_by_shape |= {just(side): cells & board.clues for side, cells in enumerate(grid.sides(overview.live))}
    if not board.is_filled(state.trust):
        cells_by_shape[EMPTY_SHAPE] = grid.cells & ~overview.used
    possible, labels = [0] * grid.area, [0] * grid.area
    for shape, cells in cells_by_shape.items():
        for cell in bits(cells):
            possible[cell] |= just(shape)
    for label, cell in board.stack.layers_and_cells(overview.labels):
        labels[cell] = label
    return PencilLines(new_tangles(board), possible, labels, board.is_taut(state.trust))
