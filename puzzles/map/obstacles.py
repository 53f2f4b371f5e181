"""Why so many colors are too few. Each reason is a lemma whose name holds its evidence, and is tested here.

| name | shows that | since |
|---|---|---|
| `crowd:A,B,C` | 2 are too few | all of them touch |
| `odd-ring:A,B,C,D,E` | 2 are too few | two colors take turns around a ring, which must then be even |
| `odd-wheel:H,A,B,C,D,E` | 3 are too few | the hub's color is of no use to its odd ring |
| `cases:N:M:A,B,…` | N are too few | with the first M named, each way to color the others leaves one with no color |
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from rizume.engine.bits import bits, contains
from rizume.engine.clock import tick

#: For each region, the mask of those that it touches.
Neighbors = Sequence[int]
SORTS = ("crowd", "odd-ring", "odd-wheel", "cases")


class DeadEnd(NamedTuple):
    """One case: the regions and colors that it supposes, those that follow, and the region that is left with none."""

    supposed: Sequence[tuple[int, int]]
    forced: Sequence[tuple[int, int]]
    region: int


class Obstacle(NamedTuple):
    sort: str
    #: So many colors are too few.
    colors: int
    regions: Sequence[int]
    #: For cases: how many of the regions are named first. The others stand in the order in which they are tried.
    named: int = 0

    def holds(self, neighbors: Neighbors) -> bool:
        regions = self.regions
        if self.sort == "crowd":
            return len(regions) > self.colors and all_touch(neighbors, regions)
        if self.sort == "odd-ring":
            return self.colors <= 2 and _is_odd_ring(neighbors, regions)
        if self.sort == "odd-wheel":
            hub, *ring = regions
            has_spokes = all(contains(neighbors[hub], region) for region in ring)
            return self.colors <= 3 and has_spokes and _is_odd_ring(neighbors, ring)
        if self.named > self.colors or not all_touch(neighbors, regions[: self.named]):
            return False
        return all(self.dead_ends(neighbors))

    def dead_ends(self, neighbors: Neighbors) -> Iterator[DeadEnd | None]:
        """Each region in turn takes every color that it can. None where the list does not fit the cases that arise."""
        named = {region: color for color, region in enumerate(self.regions[: self.named])}
        waiting: list[tuple[dict[int, int], tuple[int, ...]]] = [(named, ())]
        for region in self.regions[self.named :]:
            tick()
            if not waiting or region in waiting[-1][0]:
                yield None
                return
            coloring, splits = waiting.pop()
            taken = {coloring.get(other) for other in bits(neighbors[region])}
            left = [color for color in range(self.colors) if color not in taken]
            if not left:
                forced = [pair for pair in coloring.items() if pair[0] not in splits and pair[0] not in named]
                yield DeadEnd([(split, coloring[split]) for split in splits], forced, region)
            if len(left) > 1:
                splits = (*splits, region)
            waiting += [({**coloring, region: color}, splits) for color in reversed(left)]
        if waiting:
            yield None


def all_touch(neighbors: Neighbors, regions: Sequence[int]) -> bool:
    return all(contains(neighbors[one], other) for one, other in combinations(regions, 2))


def _is_odd_ring(neighbors: Neighbors, ring: Sequence[int]) -> bool:
    return len(ring) % 2 == 1 and all(contains(neighbors[one], other) for one, other in pairwise([*ring, ring[0]]))
