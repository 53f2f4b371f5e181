"""Trying to finish a coloring, for what is told as a trial: that a choice is safe, or that every case fails.

The region with the fewest colors left goes next. At a dead end the trial backs up to the last region that is to blame,
so a failure keeps only the cases that matter.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from rizume.engine.bits import bits, lowest, mask_of, union
from rizume.engine.clock import tick
from rizume.puzzles.map.obstacles import Neighbors
from rizume.puzzles.map.puzzle import Map

MOST_MOVES = 60_000


class Split(NamedTuple):
    """A region, and how each color that it can take fails."""

    region: int
    cases: Sequence["Split"]

    def in_order(self) -> list[int]:
        regions, waiting = [], [self]
        while waiting:
            split = waiting.pop()
            regions.append(split.region)
            waiting += reversed(split.cases)
        return regions


#: Each region's color; or why there is no coloring; or None, where the trial gave up.
Result = dict[int, int] | Split | None
_FROM_CLIQUE = WeakKeyDictionary[Map, dict[int, Result]]()


def from_clique(puzzle: Map, colors: int) -> Result:
    """With so many colors, on the blank map with its clique named. A coloring includes the clique."""
    known = _FROM_CLIQUE.setdefault(puzzle, {})
    if colors not in known:
        everywhere, clique = (1 << len(puzzle.regions)) - 1, puzzle.clique[:colors]
        rest = everywhere & ~mask_of(clique)
        places = [rest & ~puzzle.neighbors[region] for region in clique] + [rest] * (colors - len(clique))
        result = trial(puzzle.neighbors, places, rest)
        named = {region: color for color, region in enumerate(clique)}
        known[colors] = named | result if isinstance(result, dict) else result
    return known[colors]


def trial(neighbors: Neighbors, places: Sequence[int], regions: int) -> Result:
    """`places` has, for each color, the regions that it may take."""
    easy = _set_aside(neighbors, places, regions)
    result = _Trial(neighbors, places).run(regions & ~mask_of(easy))
    if isinstance(result, dict):
        for region in reversed(easy):
            taken = {result.get(other) for other in bits(neighbors[region])}
            result[region] = next(color for color in _colors(places, region) if color not in taken)
    return result


def _colors(places: Sequence[int], region: int) -> list[int]:
    return [color for color, mask in enumerate(places) if mask >> region & 1]


def _set_aside(neighbors: Neighbors, places: Sequence[int], regions: int) -> list[int]:
    """A region with more colors than uncolored neighbors can wait until the end. So can those that this frees."""
    easy, waiting = [], bits(regions)
    while waiting:
        region = waiting.pop()
        if regions >> region & 1 and len(_colors(places, region)) > (neighbors[region] & regions).bit_count():
            easy.append(region)
            regions ^= 1 << region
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
    def __init__(self, neighbors: Neighbors, places: Sequence[int]) -> None:
        self.neighbors, self.start = neighbors, places
        #: In the order in which they were colored.
        self.coloring: dict[int, int] = {}
        self.turns: list[_Turn] = []
        #: How often each region has run out of colors. Those that do go first.
        self.failures = [0] * len(neighbors)

    def run(self, uncolored: int) -> Result:
        places = self.start
        for _ in range(MOST_MOVES):
            if not uncolored:
                return self.coloring
            tick()
            region = self._tightest(places, uncolored)
            turn = _Turn(region, places, _colors(places, region))
            while not turn.untried:
                self.failures[turn.region] += 1
                split, blamed = Split(turn.region, turn.cases), turn.blamed | self._blockers(turn.region)
                if not blamed:
                    return split
                while True:
                    turn = self.turns.pop()
                    del self.coloring[turn.region]
                    uncolored |= 1 << turn.region
                    if blamed >> turn.region & 1:
                        break
                turn.cases.append(split)
                turn.blamed |= blamed ^ 1 << turn.region
            color = self.coloring[turn.region] = turn.untried.pop(0)
            self.turns.append(turn)
            uncolored ^= 1 << turn.region
            places = list(turn.places)
            places[color] &= ~self.neighbors[turn.region]
        return None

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
        around, first = self.neighbors[region], dict[int, int]()
        for other, color in self.coloring.items():
            if around >> other & 1 and self.start[color] >> region & 1:
                first.setdefault(color, 1 << other)
        return union(first.values())
