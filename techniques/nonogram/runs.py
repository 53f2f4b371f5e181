"""Arguments from shaded cells: which block is this run a part of?

3     x . # # # . . .      Finished block: no block is longer, so both ends close.
4 1   . # . . . . . .      From the edge: the 4 has no room before the run, so it is that run and goes on to cell 4.
2 3   . . # . # # . .      Splitting: joined they would be 4 long, so the cell between is empty.
3 4   . . x . # . . .      Glue: whichever block it is has 3 cells or more, and the cross turns it back.
"""

from collections.abc import Iterator
from itertools import pairwise

from rizume.techniques.nonogram.findings import LineFinding
from rizume.techniques.nonogram.line_view import LineView


def _ends(run: range) -> list[int]:
    return [run.start - 1, run.stop]


def _outermost(view: LineView) -> Iterator[tuple[int, range]]:
    """The first block that is left and the last, each with its run, if it has no room further out."""
    blocks, gaps = view.middle
    runs = view.middle_runs
    if runs and runs[0].start in gaps[0] and runs[0].start - gaps[0].start <= view.blocks[blocks[0]]:
        yield blocks[0], runs[0]
    if runs and runs[-1].start in gaps[-1] and gaps[-1].stop - runs[-1].stop <= view.blocks[blocks[-1]]:
        yield blocks[-1], runs[-1]


def finished_line(view: LineView) -> Iterator[LineFinding]:
    if sum(map(len, view.runs)) == sum(view.blocks):
        yield LineFinding("text" if view.blocks else "zero", empty=range(len(view.cells)), spans=view.runs)


def finished_block(view: LineView) -> Iterator[LineFinding]:
    for run in view.loose_runs:
        if len(run) == view.lengths_left[-1]:
            yield LineFinding("longest", empty=_ends(run), spans=[run], length=len(run))
    for block, run in _outermost(view):
        if len(run) == view.blocks[block]:
            yield LineFinding("outermost", empty=_ends(run), spans=[run], blocks=[block])


def finished_by_order(view: LineView) -> Iterator[LineFinding]:
    for run in view.loose_runs:
        owners = view.owners(run)
        if all(view.blocks[block] == len(run) for block in owners):
            yield LineFinding("by-order", empty=_ends(run), spans=[run], blocks=owners)


def from_the_edge(view: LineView) -> Iterator[LineFinding]:
    return (_held_by(view, block, run) for block, run in _outermost(view))


def one_block_left(view: LineView) -> Iterator[LineFinding]:
    blocks, _ = view.middle
    if len(blocks) == 1 and len(view.middle_runs) == 1:
        yield _held_by(view, blocks[0], view.middle_runs[0])


def _held_by(view: LineView, block: int, run: range) -> LineFinding:
    """For the first block that is left, or the last: nothing is shaded further out than it reaches."""
    blocks, gaps = view.middle
    length = view.blocks[block]
    gap = view.gap_of(run)
    reach = range(max(gap.start, run.stop - length), min(gap.stop, run.start + length))
    empty: list[int] = []
    if block == blocks[0]:
        empty += range(gaps[0].start, reach.start)
    if block == blocks[-1]:
        empty += range(reach.stop, gaps[-1].stop)
    if len(reach) == length:
        return LineFinding("fixed", reach, [*empty, *_ends(reach)], [run], [block])
    return LineFinding("text", view.core(block, reach), empty, [run], [block], reaches=[reach])


def _neighbors(view: LineView) -> Iterator[tuple[range, range, range]]:
    """Two runs with only open cells between them, and the run that they would make if joined."""
    for one, other in pairwise(view.runs):
        if view.gap_of(one) == view.gap_of(other):
            yield one, other, range(one.start, other.stop)


def joining_and_splitting(view: LineView) -> Iterator[LineFinding]:
    for one, other, joined in _neighbors(view):
        if other.start == one.stop + 1 and len(joined) > view.lengths_left[-1]:
            yield LineFinding("too-long", empty=[one.stop], spans=[one, other], length=len(joined))
        elif len(view.lengths_left) == 1:
            yield LineFinding("last-block", joined, spans=[one, other], length=view.lengths_left[0])


def joining_by_order(view: LineView) -> Iterator[LineFinding]:
    for one, other, joined in _neighbors(view):
        owners = view.owners(one)
        if len(owners) == 1 and owners == view.owners(other):
            yield LineFinding("same-block", joined, spans=[one, other], blocks=owners)
        elif other.start == one.stop + 1 and not view.owners(joined):
            yield LineFinding("no-block", empty=[one.stop], spans=[one, other], length=len(joined))


def glue(view: LineView) -> Iterator[LineFinding]:
    for run in view.loose_runs:
        owners = view.owners(run)
        gap = view.gap_of(run)
        least = min(view.blocks[block] for block in owners)
        covered = range(min(run.start, gap.stop - least), max(run.stop, gap.start + least))
        if len(owners) > 1:
            yield LineFinding("text", covered, spans=[run], blocks=owners, length=least)
