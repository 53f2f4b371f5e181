"""The number of colorings, without listing them.

Regions are colored one by one. Colorings that agree on the *front*, the colored regions that still have an uncolored
neighbor, go on alike, so only their number is kept. With no givens, so do those that agree after renaming the colors.
"""

from collections import Counter
from functools import lru_cache

from rizume.engine.bits import bits, contains, just
from rizume.puzzles.map.puzzle import Map

#: Colored fronts, over all regions.
MOST_FRONTS = 150_000


@lru_cache(maxsize=4)
def count_colorings(puzzle: Map) -> int | None:
    """None where the front grows too wide."""
    uncolored = puzzle.everywhere
    front: list[int] = []
    budget = MOST_FRONTS
    ways = Counter[tuple[int, ...]]({(): 1})
    while uncolored:
        region = _next_region(puzzle, front, uncolored)
        uncolored ^= just(region)
        touching = [place for place, other in enumerate(front) if contains(puzzle.neighbors[region], other)]
        front.append(region)
        staying = [place for place, other in enumerate(front) if puzzle.neighbors[other] & uncolored]
        front = [front[place] for place in staying]
        allowed = {puzzle.color(candidate) for candidate in bits(puzzle.colors_of(region) & puzzle.start.live)}
        budget -= len(ways) * len(allowed) // 2
        if budget < 0:
            return None
        earlier = ways
        ways = Counter()
        for colors, number in earlier.items():
            for color in allowed.difference(colors[place] for place in touching):
                longer = (*colors, color)
                kept = tuple([longer[place] for place in staying])
                ways[kept if puzzle.given else _renamed(kept)] += number
    return ways.total()


def _renamed(colors: tuple[int, ...]) -> tuple[int, ...]:
    """In the order in which they first appear."""
    names: dict[int, int] = {}
    return tuple([names.setdefault(color, len(names)) for color in colors])


def _next_region(puzzle: Map, front: list[int], uncolored: int) -> int:
    """The one that leaves the front narrowest."""
    waiting_for = [puzzle.neighbors[region] & uncolored for region in front]
    nearby = sorted({region for mask in waiting_for for region in bits(mask)}) or bits(uncolored)

    def widening(region: int) -> tuple[int, int]:
        ahead = (puzzle.neighbors[region] & uncolored).bit_count()
        behind = puzzle.neighbors[region].bit_count() - ahead
        joining = 1 if ahead else 0
        leaving = waiting_for.count(just(region))
        return joining - leaving, ahead - behind

    return min(nearby, key=widening)
