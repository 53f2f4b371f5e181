"""Classic sudoku: any puzzle is changed a clue at a time, seldom away from the order, until it is as asked."""

from random import Random

from rizume.engine.kinds.placement import ANY_COUNT
from rizume.engine.solving.trace import Trace
from rizume.generators.order import Order, Preview, is_kept
from rizume.generators.sudoku import limits
from rizume.generators.sudoku.clues import Clues, CountedClues, DrawnClues, FreeClues
from rizume.generators.sudoku.digger import Digger, candidates_in
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

#: So many changes in a row may bring a puzzle no nearer, before another is begun. A technique takes far longer.
PATIENCE, PATIENCE_FOR_TECHNIQUE = 100, 2000
#: Or so many may come to nothing.
DEAD_ENDS = 5
#: Of a try, for following the reasoning of one puzzle: without what-ifs, and with them.
QUICK_LOOK, SLOW_LOOK = 0.05, 1


def make(order: Order, rng: Random, grid: Layout) -> Trace:
    source = _source(order, rng, grid)
    while True:
        first = source.first()
        if first and (clues := _climbed(order, source, first)):
            tried = order.judge(Sudoku(grid, clues))
            if not tried.miss:
                return tried.trace


def _source(order: Order, rng: Random, grid: Layout) -> Clues:
    placement = limits.placement_for(order, grid)
    is_free = order.counts == ANY_COUNT and not placement.pattern
    counts = [] if is_free else limits.possible_counts(placement, grid)
    limits.check_pattern(placement, grid)
    limits.check_need(order, grid)
    digger = Digger(grid, rng, placement.symmetry)
    if placement.pattern:
        return DrawnClues(order, digger, candidates_in(grid, placement.pattern))
    return FreeClues(order, digger) if is_free else CountedClues(order, digger, counts)


def _climbed(order: Order, source: Clues, first: int) -> int | None:
    """Clues that seem to be as asked. None if it loses patience."""

    def look(clues: int) -> Preview:
        preview = order.preview(Sudoku(source.digger.layout, clues), with_what_ifs=True)
        order.spend(SLOW_LOOK if preview.took_what_ifs else QUICK_LOOK)
        return preview

    if not (order.band or order.rating or order.needs):
        return first
    clues, now = first, look(first)
    patience = PATIENCE_FOR_TECHNIQUE if order.needs else PATIENCE
    best, stale = now.miss, 0
    while now.miss:
        if stale > patience:
            return None
        changed = source.next_to(clues, now)
        stale += 1 if changed else patience // DEAD_ENDS
        if not changed or changed == clues:
            continue
        then = look(changed)
        if then.miss < best:
            best, stale = then.miss, 0
        if is_kept(then.miss, now.miss, source.rng):
            clues, now = changed, then
    return clues if clues == first else source.tidied(clues, lambda fewer: not look(fewer).miss)
