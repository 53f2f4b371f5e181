"""Arguments from room: where can each block lie?

4     . . . . . .      Overlap: pushed to either end, it covers cells 3 and 4.
3     . . x . . .      Gaps too small: it does not fit in the first two cells.
2 2   # . . . . #      Out of reach: neither block gets to cells 3 and 4.
"""

from collections.abc import Iterator
from itertools import pairwise

from rizume.techniques.nonogram.findings import LineFinding
from rizume.techniques.nonogram.line_view import LineView


def overlap(view: LineView) -> Iterator[LineFinding]:
    reaches = view.rough_reaches
    cores = {block: view.core(block, reach) for block, reach in reaches.items()}
    covered = [place for core in cores.values() for place in core]
    if cores and cores == reaches:
        _, gaps = view.middle
        whole = range(gaps[0].start, gaps[-1].stop)
        say = "fills" if len(whole) == len(view.cells) and len(gaps) == 1 else "one-fit"
        yield LineFinding(say, covered, [place for place in whole if place not in covered], [whole], list(cores))
    blocks = [block for block, core in cores.items() if view.open_in(core)]
    yield LineFinding("text", covered, blocks=blocks, reaches=[reaches[block] for block in blocks])


def pinned_block(view: LineView) -> Iterator[LineFinding]:
    for block, reach in enumerate(view.reaches):
        own = [run for run in view.runs if run.start in reach and view.owners(run) == [block]]
        say = "by-run" if own else "text"
        yield LineFinding(say, view.core(block, reach), spans=own[:1], blocks=[block], reaches=[reach])


def _bare_gaps(view: LineView) -> list[range]:
    return [gap for gap in view.gaps if not view.shaded_in(gap)]


def gaps_too_small(view: LineView) -> Iterator[LineFinding]:
    if not view.lengths_left:
        return
    shortest = view.lengths_left[0]
    small = [gap for gap in _bare_gaps(view) if len(gap) < shortest]
    yield LineFinding("shortest", empty=[place for gap in small for place in gap], spans=small, length=shortest)
    blocks, gaps = view.middle
    for end, say in (0, "first"), (-1, "last"):
        if len(gaps[end]) < view.blocks[blocks[end]]:
            yield LineFinding(say, empty=gaps[end], spans=[gaps[end]], blocks=[blocks[end]])


def gaps_by_order(view: LineView) -> Iterator[LineFinding]:
    for gap in _bare_gaps(view):
        near = [block for block, reach in enumerate(view.reaches) if reach.start < gap.stop and gap.start < reach.stop]
        if near and all(view.blocks[block] > len(gap) for block in near):
            yield LineFinding("by-order", empty=gap, spans=[gap], blocks=near)


def out_of_reach(view: LineView) -> Iterator[LineFinding]:
    """Before the first block, between two, and after the last."""
    reaches = view.reaches
    if not reaches:
        return
    yield LineFinding("before", empty=range(reaches[0].start), blocks=[0], reaches=reaches[:1])
    for block, (one, other) in enumerate(pairwise(reaches)):
        between = range(one.stop, other.start)
        yield LineFinding("between", empty=between, blocks=[block, block + 1], reaches=[one, other])
    beyond = range(reaches[-1].stop, len(view.cells))
    yield LineFinding("after", empty=beyond, blocks=[len(reaches) - 1], reaches=reaches[-1:])


def whole_line(view: LineView) -> Iterator[LineFinding]:
    free = [block for block, starts in enumerate(view.starts) if len(starts) > 1] or range(len(view.blocks))
    if free:
        yield LineFinding("text", *view.settled, blocks=free, starts=[view.starts[block] for block in free])
