"""Trying to finish a coloring, for what is told as a trial: that a choice is safe, or that every case fails.

The region with the fewest colors left goes next. At a dead end the trial backs up to the last region that is to blame,
so a failure keeps only the cases that matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rizume.engine.bits import bits, contains, just, lowest, mask_of
from rizume.engine.clock import tick
from rizume.puzzles.map.obstacles import Neighbors
from rizume.puzzles.map.puzzle import Map

MOST_MOVES = 60_000


class Split(NamedTuple):
    """A region, and how each color that it can take fails."""

    region: int
    cases: Sequence["Split"]

    def in_order(self) -> list[int]:
        regions = []
        waiting = [self]
        while waiting:
            split = waiting.pop()
            regions.append(split.region)
            waiting += reversed(split.cases)
        return regions


#: Each region's color; or why there is no coloring; or None, where the trial gave up.
TrialResult = dict[int, int] | Split | None
_FROM_CLIQUE = WeakKeyDictionary[Map, dict[int, TrialResult]]()


def from_clique(puzzle: Map, colors: int) -> TrialResult:
    """With so many colors, on the blank map with its clique named. A coloring includes the clique."""
    known = _FROM_CLIQUE.setdefault(puzzle, {})
    if colors not in known:
        clique = puzzle.clique[:colors]
        rest = puzzle.everywhere & ~mask_of(clique)
        places = [rest & ~puzzle.neighbors[region] for region in clique] + [rest] * (colors - len(clique))
        result = trial(puzzle.neighbors, places, rest)
        named = {region: color for color, region in enumerate(clique)}
        known[colors] = named | result if isinstance(result, dict) else result
    return known[colors]


def trial(neighbors: Neighbors, places: Sequence[int], regions: int) -> TrialResult:
    """`places` has, for each color, the regions that it may take."""
    easy = _set_aside(neighbors, places, regions)
    result = _Trial(neighbors, places, regions & ~mask_of(easy)).run()
    if isinstance(result, dict):
        for region in reversed(easy):
            taken = {result.get(other) for other in bits(neighbors[region])}
            result[region] = next(color for color in _colors(places, region) if color not in taken)
    return result


def _colors(places: Sequence[int], region: int) -> list[int]:
    return [color for color, mask in enumerate(places) if contains(mask, region)]


def _set_aside(neighbors: Neighbors, places: Sequence[int], regions: int) -> list[int]:
    """A region with more colors than uncolored neighbors can wait until the end. So can those that this frees."""
    easy = []
    waiting = bits(regions)
    while waiting:
        region = waiting.pop()
        if contains(regions, region) and len(_colors(places, region)) > (neighbors[region] & regions).bit_count():
            easy.append(region)
            regions ^= just(region)
            waiting += bits(neighbors[region] & regions)
    return easy


@dataclass(slots=True)
class _Turn:
    region: int
    #: As they were before it.
    places: Sequence[int]
    untried: list[int]
    cases: list[Split] = field(default_factory=list)
    #: The earlier regions on whose colors those cases rest.
    blamed: int = 0


class _Trial:
    def __init__(self, neighbors: Neighbors, places: Sequence[int], uncolored: int) -> None:
        self.neighbors = neighbors
        self.start = places
        self.uncolored = uncolored
        #: In the order in which they were colored.
        self.coloring: dict[int, int] = {}
        self.turns: list[_Turn] = []
        #: How often each region has run out of colors. Those that do go first.
        self.failures = [0] * len(neighbors)

    def run(self) -> TrialResult:
        places = self.start
        for _ in range(MOST_MOVES):
            if not self.uncolored:
                return self.coloring
            tick()
            region = self._tightest(places, self.uncolored)
            turn = _Turn(region, places, _colors(places, region))
            while not turn.untried:
                self.failures[turn.region] += 1
                split = Split(turn.region, turn.cases)
                blamed = turn.blamed | self._blockers(turn.region)
                if not blamed:
                    return split
                turn = self._back_up(blamed)
                turn.cases.append(split)
                turn.blamed |= blamed ^ just(turn.region)
            places = self._take(turn)
        return None

    def _take(self, turn: _Turn) -> list[int]:
        """Give the region its next color. Returns the places that are left."""
        color = self.coloring[turn.region] = turn.untried.pop(0)
        self.turns.append(turn)
        self.uncolored ^= just(turn.region)
        places = list(turn.places)
        places[color] &= ~self.neighbors[turn.region]
        return places

    def _back_up(self, blamed: int) -> _Turn:
        """Undo the turns up to the last of these regions, and return that one."""
        while True:
            turn = self.turns.pop()
            del self.coloring[turn.region]
            self.uncolored |= just(turn.region)
            if contains(blamed, turn.region):
                return turn

    def _tightest(self, places: Sequence[int], uncolored: int) -> int:
        #: The regions with more than 0, 1, 2, … colors left.
        above = [0] * (len(places) + 1)
        for seen, mask in enumerate(places):
            for number in range(seen, 0, -1):
                above[number] |= above[number - 1] & mask
            above[0] |= mask
        left = next(number for number, mask in enumerate(above) if uncolored & ~mask)
        tightest = uncolored & ~above[left]
        if left < 2:
            return lowest(tightest)
        return max(bits(tightest), key=lambda its: (self.failures[its], (self.neighbors[its] & uncolored).bit_count()))

    def _blockers(self, region: int) -> int:
        """For each color that it has lost in this trial, the first neighbor that took it."""
        around = self.neighbors[region]
        first: dict[int, int] = {}
        for other, color in self.coloring.items():
            if contains(around, other) and contains(self.start[color], region):
                first.setdefault(color, other)
        return mask_of(first.values())
