"""Arguments from room: where can each block lie?

4     . . . . . .      Overlap: pushed to either end, it covers cells 3 and 4.
3     . . x . . .      Gaps too small: it does not fit in the first two cells.
2 2   # . . . . #      Out of reach: neither block gets to cells 3 and 4.
"""

from collections.abc import Iterator

from rizume.techniques.nonogram.findings import Finding
from rizume.techniques.nonogram.view import View


def overlap(view: View) -> Iterator[Finding]:
    reaches = view.rough_reaches
    cores = {block: view.core(block, reach) for block, reach in reaches.items()}
    covered = [place for core in cores.values() for place in core]
    if cores and cores == reaches:
        _, gaps = view.middle
        whole = range(gaps[0].start, gaps[-1].stop)
        say = "fills" if len(whole) == len(view.cells) and len(gaps) == 1 else "one-fit"
        yield Finding(say, covered, [place for place in whole if place not in covered], [whole], list(cores))
    blocks = [block for block, core in cores.items() if view.open_in(core)]
    yield Finding("text", covered, blocks=blocks, reaches=[reaches[block] for block in blocks])


def pinned_block(view: View) -> Iterator[Finding]:
    for block, reach in enumerate(view.reaches):
        own = [run for run in view.runs if run.start in reach and view.owners(run) == [block]]
        yield Finding("by-run" if own else "text", view.core(block, reach), (), own[:1], [block], reaches=[reach])


def _bare_gaps(view: View) -> list[range]:
    return [gap for gap in view.gaps if not view.shaded_in(gap)]


def gaps_too_small(view: View) -> Iterator[Finding]:
    if not view.lengths_left:
        return
    shortest = view.lengths_left[0]
    small = [gap for gap in _bare_gaps(view) if len(gap) < shortest]
    yield Finding("shortest", empty=[place for gap in small for place in gap], spans=small, length=shortest)
    blocks, gaps = view.middle
    for end, say in (0, "first"), (-1, "last"):
        if len(gaps[end]) < view.blocks[blocks[end]]:
            yield Finding(say, empty=gaps[end], spans=[gaps[end]], blocks=[blocks[end]])


def gaps_by_order(view: View) -> Iterator[Finding]:
    for gap in _bare_gaps(view):
        near = [block for block, reach in enumerate(view.reaches) if reach.start < gap.stop and gap.start < reach.stop]
        if near and all(view.blocks[block] > len(gap) for block in near):
            yield Finding("by-order", empty=gap, spans=[gap], blocks=near)


def out_of_reach(view: View) -> Iterator[Finding]:
    """Before the first block, between two, and after the last."""
    reaches = view.reaches
    stops, starts = [0, *(reach.stop for reach in reaches)], [*(reach.start for reach in reaches), len(view.cells)]
    for after, between in enumerate(map(range, stops, starts)):
        blocks = [block for block in (after - 1, after) if 0 <= block < len(reaches)]
        say = "between" if len(blocks) == 2 else "before" if after == 0 else "after"
        if blocks:
            yield Finding(say, empty=between, blocks=blocks, reaches=[reaches[block] for block in blocks])


def whole_line(view: View) -> Iterator[Finding]:
    free = [block for block, starts in enumerate(view.starts) if len(starts) > 1] or range(len(view.blocks))
    if free:
        yield Finding("text", *view.settled, blocks=free, starts=[view.starts[block] for block in free])
