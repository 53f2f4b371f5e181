"""What one line's sum tells about its empty cells.

16  3  .  .      needs 15 from two cells
                 last cell      with one cell empty, it takes what is needed
                 sum bounds     the others take at least so much and at most so much, which bounds each cell
                 combinations   list the ways to make the sum; a number that is in none of them goes
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from rizume.engine.bits import mask_of
from rizume.engine.message import Listing
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.sum import combinations_of
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.magic.lines import SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import Gap, LineSum
from rizume.techniques.magic.equation import bracketed

Square = State[MagicSquare]


@per_state
def gaps(state: Square) -> list[tuple[LineSum, Gap, int]]:
    """The unfinished lines, the fullest first, each with what it needs. There are none until the sum is known."""
    total = state.puzzle.sum_in(state)
    if total is None:
        return []
    found = [(rule, rule.gap(state)) for rule in state.puzzle.lines if rule.scope & state.open]
    return [(rule, gap, total - gap.has) for rule, gap in sorted(found, key=lambda pair: len(pair[1].cells))]


def _those(state: Square, gap: Gap, chosen: Callable[[int], bool]) -> int:
    """The candidates of a gap whose numbers are chosen."""
    pairs = zip(gap.cells, gap.options, strict=True)
    return mask_of(state.puzzle.put(cell, number) for cell, its in pairs for number in its if chosen(number))


def _added(state: Square, numbers: Iterable[int]) -> Listing:
    return Listing([bracketed(state.puzzle.show(number)) for number in numbers], "plus")


def _step(state: Square, rule: LineSum, gap: Gap, say: str, set: int = 0, remove: int = 0, **args: object) -> Step:
    show, total, base = state.puzzle.show, state.puzzle.sum_in(state) or 0, rule.scope & state.open
    about = {"line": rule.line.says, "total": show(total), "need": show(total - gap.has), "has": show(gap.has)}
    about |= {"taken": bracketed(show(gap.has))}
    return Step(set, remove, [rule], say, {**about, **args, "empty": base, "kept": base & ~remove}, proof=AT_ONCE)


def magic_sum(state: Square) -> Iterator[Step]:
    """A full line shows the sum of all."""
    puzzle = state.puzzle
    if puzzle.sum_in(state) is not None:
        return
    numbers = puzzle.filled(state.held)
    for rule in puzzle.lines:
        gap = rule.gap(state)
        if gap.cells:
            continue
        terms = _added(state, (numbers[cell] or 0 for cell in rule.line.cells))
        args = {"line": rule.line.says, "terms": terms, "total": puzzle.show(gap.has)}
        if gap.has in puzzle.numbers_at(SUM_CELL, state.live):
            yield Step(1 << puzzle.put(SUM_CELL, gap.has), 0, [rule], "text", args, proof=AT_ONCE)
        elif puzzle.pool is not None:
            yield Step(0, puzzle.in_cell(SUM_CELL) & state.open, [rule], "out-of-reach", args, proof=AT_ONCE)


def last_cell(state: Square) -> Iterator[Step]:
    for rule, gap, need in gaps(state):
        if len(gap.cells) == 1 and need in gap.options[0]:
            yield _step(state, rule, gap, "text", set=1 << state.puzzle.put(gap.cells[0], need))


def sum_bounds(state: Square) -> Iterator[Step]:
    """Two cells are better served by listing their pairs."""
    show = state.puzzle.show
    for rule, gap, need in gaps(state):
        if (others := len(gap.cells) - 1) < 2 or state.puzzle.pool is None:
            continue
        pool = gap.pool
        least, most = pool[:others], pool[-others:]
        high, low = need - sum(least), need - sum(most)
        for say, rest, bound, beyond in ("high", least, high, high.__lt__), ("low", most, low, low.__gt__):
            if beyond(pool[0]) or beyond(pool[-1]):
                args = {"others": others, "terms": _added(state, rest), "rest": show(sum(rest)), "bound": show(bound)}
                yield _step(state, rule, gap, say, 0, _those(state, gap, beyond), **args)


def combinations(state: Square, *, cells: int = 2, most: int = 8) -> Iterator[Step]:
    """For lines with so many empty cells, and no more than `most` sets of numbers to list."""
    for rule, gap, need in gaps(state):
        if len(gap.cells) != cells or state.puzzle.pool is None:
            continue
        ways = sorted(islice(combinations_of(gap.options, need, need, different=True), most + 1))
        if len(ways) <= most and (remove := propagation_of(state).forced(state, rule).remove):
            listed = Listing([_added(state, way) for way in ways], "or")
            yield _step(state, rule, gap, "text", remove=remove, ways=listed)
