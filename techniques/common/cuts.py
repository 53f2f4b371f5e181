"""Where a graph falls apart. It is given as each node's neighbors, each with a mask that stands for the edge there."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from rizume.engine.bits import union

N = TypeVar("N")
Graph = Mapping[N, Sequence[tuple[N, int]]]


def reached_from(graph: Graph[N], start: N, without: int = 0) -> Iterator[N]:
    reached = {start}
    waiting = [start]
    while waiting:
        node = waiting.pop()
        yield node
        for other, edge in graph[node]:
            if other not in reached and not edge & without:
                reached.add(other)
                waiting.append(other)


def smaller_side(graph: Graph[N], one: N, other: N, cut: int) -> set[N]:
    """Of the two sets of nodes that these edges part. The larger one is walked no farther than that."""
    sides = {start: reached_from(graph, start, cut) for start in (one, other)}
    while True:
        for start, side in sides.items():
            if next(side, None) is None:
                return set(reached_from(graph, start, cut))


def _branches(graph: Graph[N]) -> list[tuple[N, N, int]]:
    """The edges of a spanning forest, each before the one that it hangs on: a node, its parent, and the edge."""
    reached = set[N]()
    branches = []
    for root in graph:
        if root in reached:
            continue
        tree = [root]
        reached.add(root)
        for node in tree:
            for other, edge in graph[node]:
                if other not in reached:
                    reached.add(other)
                    tree.append(other)
                    branches.append((other, node, edge))
    return branches[::-1]


def rims(graph: Graph[N]) -> Iterator[tuple[N, N, int, int]]:
    """Each branch, with the other edges that leave all that hangs on it."""
    leaving = {node: union(edge for _, edge in neighbors) for node, neighbors in graph.items()}
    for node, parent, edge in _branches(graph):
        yield node, parent, edge, leaving[node] ^ edge
        leaving[parent] ^= leaving[node]


def lone_links(graph: Graph[N]) -> Iterator[tuple[N, N, int]]:
    """The edges that alone join two sets of nodes, each after its ends."""
    return ((node, parent, edge) for node, parent, edge, others in rims(graph) if not others)
