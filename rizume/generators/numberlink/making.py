"""A cover goes through ever dearer tests. Where it fails one, only the lines at fault are stirred."""

from itertools import pairwise
from random import Random

from rizume.engine.bits import union
from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.solving.trace import Trace
from rizume.generators.numberlink.cover import Cover
from rizume.generators.numberlink.flaws import Mender
from rizume.generators.numberlink.plan import plan_for
from rizume.generators.order import Generator, Order
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.grid import LinkGrid
from rizume.puzzles.numberlink.kind import RULES
from rizume.puzzles.numberlink.puzzle import Numberlink

SMALL = 40  # cells: such a grid has too few clues to spread
#: From so many cells on, what-ifs and the count take long. Such a board needs no what-if unless one is asked for.
LARGE, LARGE_UNDER_FILL = 300, 80
GROWING_MOVES = 40  # for each cell
STIRRING_MOVES = 8  # for each pair


def make(order: Order, rng: Random) -> Trace:
    cover = Cover(plan_for(order, rng), rng)
    grid = cover.grid
    mender = Mender(cover)
    seen = set[str]()
    cover.stir(GROWING_MOVES * grid.area, grid.cells)
    while True:
        order.spend()
        if not cover.settle() or not mender.mend():
            continue
        puzzle = _puzzle(cover, order.options.get("rules", "classic"))
        text = puzzle.write()
        is_new = text not in seen
        seen.add(text)
        is_spread = "pattern" in order.options or _is_spread(puzzle.board)
        at_fault = _off_target(order, puzzle) if is_new and is_spread else grid.cells
        if not at_fault:
            tried = order.judge(puzzle)
            if not tried.miss:
                return tried.trace
            at_fault = _in_doubt(grid, tried.trace) or grid.cells
        cover.stir(STIRRING_MOVES * len(cover.lines), at_fault)


def _puzzle(cover: Cover, rules: str) -> Numberlink:
    ends = sorted(sorted((line.route[0], line.route[-1])) for line in cover.lines)
    pairs = {str(label): pair for label, pair in enumerate(ends, 1)}
    return Numberlink(LinkBoard(cover.grid.height, cover.grid.width, dict(pairs), rules))


def _is_spread(board: LinkBoard) -> bool:
    """Whether each quarter of the grid has a clue. Clues in one heap make a dull puzzle of rings."""
    grid = board.grid
    spots = [divmod(cell, grid.width) for pair in board.pairs for cell in pair]
    quarters = {(2 * row // grid.height, 2 * column // grid.width) for row, column in spots}
    return grid.area <= SMALL or len(quarters) == 4


def _off_target(order: Order, puzzle: Numberlink) -> int:
    """The cells to change, where patterns alone show that the puzzle is too easy or too hard."""
    grid = puzzle.board.grid
    preview = order.preview(puzzle)
    if not preview.open:
        return grid.cells if preview.miss else 0
    is_large = grid.area >= (LARGE if puzzle.board.tautness is not None else LARGE_UNDER_FILL)
    spares_what_ifs = is_large and not order.must_suppose
    return grid.ends(preview.open & grid.links) if spares_what_ifs or not order.may_suppose else 0


def _in_doubt(grid: LinkGrid, trace: Trace) -> int:
    """The cells at which two solutions differ."""
    differences = (one ^ other for one, other in pairwise(trace.outcome.solutions))
    return grid.ends(union(differences) & grid.links)


GENERATOR = Generator(make, [Option("pairs", "Numberlink: the number of pairs", type=int), RULES, *PLACEMENT])
