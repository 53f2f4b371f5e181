"""One line as a player sees it. Cells are counted along it, and blocks by their place in its clue.

x # # . . x . # .      A *run* is shaded cells side by side, and a *gap* is what lies between empty ones.
  └─┘         │        A block's *reach* goes from its earliest first cell to its latest last one.
  └─────┘   └───┘
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property

from rizume.puzzles.nonogram.puzzle import EMPTY, OPEN, SHADED, Blocks


class LineView:
    def __init__(self, blocks: Blocks, cells: str) -> None:
        self.blocks = blocks
        self.cells = cells
        self.runs = [range(*match.span()) for match in re.finditer("#+", cells)]
        self.gaps = [range(*match.span()) for match in re.finditer("[^x]+", cells)]

    def open_in(self, places: Iterable[int]) -> list[int]:
        """They may lie beyond the ends."""
        return [place for place in places if 0 <= place < len(self.cells) and self.cells[place] == OPEN]

    def gap_of(self, run: range) -> range:
        return next(gap for gap in self.gaps if run.start in gap)

    def shaded_in(self, places: range) -> bool:
        return SHADED in self.cells[places.start : places.stop]

    # What shows at a glance

    @cached_property
    def loose_runs(self) -> list[range]:
        """Those that are not closed off at both ends."""
        return [run for run in self.runs if run not in self.gaps]

    @cached_property
    def lengths_left(self) -> list[int]:
        """Those of the blocks that are not closed off yet, from the shortest."""
        closed = Counter(len(run) for run in self.runs if run in self.gaps)
        return sorted((Counter(self.blocks) - closed).elements())

    @cached_property
    def middle(self) -> tuple[range, list[range]]:
        """The blocks and the gaps that are left, once those finished at either end are set aside."""
        unfinished = [number for number, gap in enumerate(self.gaps) if gap not in self.runs]
        before = unfinished[0]
        after = len(self.gaps) - 1 - unfinished[-1]
        return range(before, len(self.blocks) - after), self.gaps[before : unfinished[-1] + 1]

    @cached_property
    def middle_runs(self) -> list[range]:
        _, gaps = self.middle
        return [run for run in self.runs if gaps[0].start <= run.start < gaps[-1].stop]

    @cached_property
    def rough_reaches(self) -> dict[int, range]:
        """Of the blocks in the middle, when they are pushed to either end with no regard to shaded cells."""
        blocks, gaps = self.middle
        lengths = [self.blocks[block] for block in blocks]
        starts = _pushed(lengths, gaps)
        mirrored = [range(-gap.stop, -gap.start) for gap in reversed(gaps)]
        stops = [-start for start in _pushed(lengths[::-1], mirrored)]
        return dict(zip(blocks, map(range, starts, reversed(stops)), strict=True))

    # What takes the order of the blocks, and every shaded cell

    @cached_property
    def starts(self) -> list[list[int]]:
        """Where each block can begin. There is no such place if the line is broken."""
        forward = _starts(self.blocks, self.cells)
        backward = _starts(self.blocks[::-1], self.cells[::-1])[::-1]
        return [
            [start for start in ahead if len(self.cells) - start - length in behind]
            for length, ahead, behind in zip(self.blocks, forward, backward, strict=True)
        ]

    @cached_property
    def is_broken(self) -> bool:
        return not all(self.starts) if self.blocks else bool(self.runs)

    @cached_property
    def reaches(self) -> list[range]:
        return [range(starts[0], starts[-1] + length) for starts, length in zip(self.starts, self.blocks, strict=True)]

    def owners(self, run: range) -> list[int]:
        """The blocks that reach all of it, and have a length from its own to that of its gap."""
        lengths = range(len(run), len(self.gap_of(run)) + 1)
        return [
            block
            for block, reach in enumerate(self.reaches)
            if run[0] in reach and run[-1] in reach and self.blocks[block] in lengths
        ]

    def core(self, block: int, reach: range) -> range:
        """The cells that it covers wherever it lies in there."""
        return range(reach.stop - self.blocks[block], reach.start + self.blocks[block])

    @cached_property
    def settled(self) -> tuple[list[int], list[int]]:
        """The open cells that are shaded however the blocks lie, and those that are empty."""
        can_be_shaded, can_be_empty = set[int](), set[int]()
        stops = [0]
        for starts, length in zip([*self.starts, [len(self.cells)]], [*self.blocks, 0], strict=True):
            for start in starts:
                after_last_run = self.cells.rfind(SHADED, 0, start) + 1
                can_be_empty.update(range(next(stop for stop in stops if stop >= after_last_run), start))
                can_be_shaded.update(range(start, start + length))
            stops = [start + length for start in starts]
        places = self.open_in(range(len(self.cells)))
        shaded = [place for place in places if place not in can_be_empty]
        empty = [place for place in places if place not in can_be_shaded]
        return shaded, empty


def _pushed(lengths: Sequence[int], gaps: Sequence[range]) -> list[int]:
    """Where blocks begin if each takes the first room that it finds."""
    starts = []
    free = gaps[0].start
    for length in lengths:
        starts.append(next(max(free, gap.start) for gap in gaps if max(free, gap.start) + length <= gap.stop))
        free = starts[-1] + length + 1
    return starts


def _starts(blocks: Blocks, cells: str) -> list[list[int]]:
    """Where each block can begin so that it and those before it cover all that is shaded up to there."""
    found = []
    free = {0}
    for length in blocks:
        starts = []
        is_reached = False
        for start in range(min(free, default=len(cells)), len(cells) - length + 1):
            is_reached = start in free or (is_reached and cells[start - 1] != SHADED)
            stop = start + length
            if is_reached and EMPTY not in cells[start:stop] and not cells.startswith(SHADED, stop):
                starts.append(start)
        found.append(starts)
        free = {start + length + 1 for start in starts}
    return found
