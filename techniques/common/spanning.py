"""The few links of a cluster that an argument needs."""

from collections.abc import Sequence

from rizume.engine.bits import bits, just, lowest, union
from rizume.techniques.common.links import Link, both_ways


def spanning(links: Sequence[Link], wanted: Sequence[int]) -> list[Link]:
    """Links that join one candidate from each wanted set, as far as those lie in one cluster."""
    either_way = both_ways(links)
    return min((_grown(either_way, just(root), wanted[1:]) for root in bits(wanted[0])), key=len)


def _grown(links: Sequence[Link], joined: int, wanted: Sequence[int]) -> list[Link]:
    """Each set is joined by its shortest way. One that no way reaches begins another cluster."""
    taken: list[Link] = []
    for goal in wanted:
        if goal & joined:
            continue
        way = _shortest_way(links, joined, goal)
        joined |= union(link.end for link in way) or just(lowest(goal))
        taken += way
    return taken


def _shortest_way(links: Sequence[Link], reached: int, goal: int) -> list[Link]:
    """It is empty if there is none."""
    ways: dict[int, list[Link]] = {}
    while onward := [link for link in links if link.start & reached and not link.end & reached]:
        for link in onward:
            ways.setdefault(link.end, [*ways.get(link.start, ()), link])
            if link.end & goal:
                return ways[link.end]
            reached |= link.end
    return []
