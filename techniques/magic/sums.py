"""What one line's sum tells about its empty cells.

16  3  .  .      needs 15 from two cells
                 last cell      with one cell empty, it takes what is needed
                 sum bounds     the others take at least so much and at most so much, which bounds each cell
                 combinations   list the ways to make the sum; a number that is in none of them goes
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rizume.engine.bits import just, mask_of
from rizume.engine.message import Listing
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.sum import combinations_of
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.magic.lines import SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import Gap, LineSum
from rizume.techniques.magic.phrases import bracketed


@per_state
def gaps(state: State[MagicSquare]) -> list[tuple[LineSum, Gap, int]]:
    """The unfinished lines, the fullest first, each with what it needs. There are none until the sum is known."""
    total = state.puzzle.sum_in(state)
    if total is None:
        return []
    found = [(rule, rule.gap(state)) for rule in state.puzzle.lines if rule.scope & state.open]
    return [(rule, gap, total - gap.has) for rule, gap in sorted(found, key=lambda pair: len(pair[1].cells))]


def _added(state: State[MagicSquare], numbers: Iterable[int]) -> Listing:
    return Listing([bracketed(state.puzzle.show(number)) for number in numbers], "plus")


def _step(
    state: State[MagicSquare], rule: LineSum, gap: Gap, say: str, set: int = 0, remove: int = 0, **args: object
) -> Step:
    show = state.puzzle.show
    total = state.puzzle.sum_in(state) or 0
    empty = rule.scope & state.open
    about = {"line": rule.line.says, "total": show(total), "need": show(total - gap.has), "has": show(gap.has)}
    args |= {**about, "taken": bracketed(show(gap.has)), "empty": empty, "kept": empty & ~remove}
    return Step(set, remove, [rule], say, args, proof=AT_ONCE)


def magic_sum(state: State[MagicSquare]) -> Iterator[Step]:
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
            yield Step(just(puzzle.candidate_at(SUM_CELL, gap.has)), 0, [rule], "text", args, proof=AT_ONCE)
        elif puzzle.pool is not None:
            yield Step(0, puzzle.in_cell(SUM_CELL) & state.open, [rule], "out-of-reach", args, proof=AT_ONCE)


def last_cell(state: State[MagicSquare]) -> Iterator[Step]:
    for rule, gap, need in gaps(state):
        if len(gap.cells) == 1 and need in gap.options[0]:
            yield _step(state, rule, gap, "text", set=just(state.puzzle.candidate_at(gap.cells[0], need)))


def sum_bounds(state: State[MagicSquare]) -> Iterator[Step]:
    """Two cells are better served by listing their pairs."""
    if state.puzzle.pool is None:
        return
    for rule, gap, need in gaps(state):
        others = len(gap.cells) - 1
        if others < 2:
            continue
        numbers = gap.pool
        least, most = numbers[:others], numbers[-others:]
        high, low = need - sum(least), need - sum(most)
        if numbers[-1] > high:
            yield _bounded(state, rule, gap, "high", least, high, {number for number in numbers if number > high})
        if numbers[0] < low:
            yield _bounded(state, rule, gap, "low", most, low, {number for number in numbers if number < low})


def _bounded(
    state: State[MagicSquare], rule: LineSum, gap: Gap, say: str, others: Sequence[int], bound: int, beyond: set[int]
) -> Step:
    """With these numbers in the `others`, a cell would hold the `bound`. Those `beyond` it go."""
    puzzle = state.puzzle
    remove = 0
    for cell, options in zip(gap.cells, gap.options, strict=True):
        remove |= mask_of(puzzle.candidate_at(cell, number) for number in beyond.intersection(options))
    args = {"others": len(others), "terms": _added(state, others), "rest": puzzle.show(sum(others))}
    return _step(state, rule, gap, say, 0, remove, bound=puzzle.show(bound), **args)


def combinations(state: State[MagicSquare], *, cells: int = 2, most: int = 8) -> Iterator[Step]:
    """For lines with so many empty cells, and no more than `most` sets of numbers to list."""
    for rule, gap, need in gaps(state):
        if len(gap.cells) != cells or state.puzzle.pool is None:
            continue
        ways = sorted(islice(combinations_of(gap.options, need, need, different=True), most + 1))
        if len(ways) <= most and (remove := propagation_of(state).forced(state, rule).remove):
            listed = Listing([_added(state, way) for way in ways], "or")
            yield _step(state, rule, gap, "text", remove=remove, ways=listed)
