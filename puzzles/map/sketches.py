"""Rough places for a graph's nodes, with a link about one unit long. networkx's layouts for this all need numpy."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import hypot, sqrt
from random import Random

import networkx as nx

Point = tuple[float, float]
Link = tuple[int, int]
ROUNDS = 24
SKETCHES = 6
#: So many are easier to mend than a drawing that is cramped.
FEW_CROSSINGS = 6


def sketches(graph: "nx.Graph[int]", rng: Random) -> list[list[Point]]:
    """Those with the fewest crossings first. A planar graph has one with none."""
    joined = _joined(graph)
    distances = dict(nx.all_pairs_shortest_path_length(joined))
    pairs = [(one, other, distances[one][other]) for one, other in combinations(range(len(graph)), 2)]
    found = [_relaxed(len(graph), pairs, rng) for _ in range(SKETCHES)]
    found.sort(key=lambda points: crossings(points, list(graph.edges)))
    fewest = crossings(found[0], list(graph.edges))
    if not fewest:
        return found
    _, embedding = nx.check_planarity(joined)
    if isinstance(embedding, nx.PlanarEmbedding):
        grid = nx.combinatorial_embedding_to_pos(embedding)
        planar = _untangled([grid[node] for node in range(len(graph))], list(joined.edges), pairs)
        found.insert(1 if fewest < FEW_CROSSINGS else 0, planar)
    return found


def _joined(graph: "nx.Graph[int]") -> "nx.Graph[int]":
    """Each island hangs on to the coast of what comes before it."""
    joined = graph.copy()
    placed: list[int] = []
    for island in sorted(map(sorted, nx.connected_components(graph))):
        if placed:
            coast = min(placed, key=lambda node: (len(graph[node]) + 2 * (len(joined[node]) - len(graph[node])), -node))
            joined.add_edge(coast, min(island, key=lambda node: len(graph[node])))
        placed += island
    return joined


def _relaxed(nodes: int, pairs: Sequence[tuple[int, int, int]], rng: Random) -> list[Point]:
    """Each pair in turn moves toward its distance in the graph, by less in each round."""
    xs, ys = [rng.random() for _ in range(nodes)], [rng.random() for _ in range(nodes)]
    order = list(pairs)
    pull = float(max((apart for *_, apart in pairs), default=1) ** 2)
    for _ in range(ROUNDS):
        rng.shuffle(order)
        for one, other, apart in order:
            dx, dy = xs[one] - xs[other], ys[one] - ys[other]
            length = sqrt(dx * dx + dy * dy) or 1e-9
            share = min(1.0, pull / (apart * apart)) * (length - apart) / (2 * length)
            xs[one] -= share * dx
            ys[one] -= share * dy
            xs[other] += share * dx
            ys[other] += share * dy
        pull *= 0.72
    return list(zip(xs, ys, strict=True))


def _untangled(grid: Sequence[Point], links: Sequence[Link], pairs: Sequence[tuple[int, int, int]]) -> list[Point]:
    """From a drawing with no crossing: each node moves toward its distances, as far as it can without making one."""
    scale = 1.5 / sqrt(len(grid))
    points = [(x * scale, y * scale) for x, y in grid]
    others: list[list[tuple[int, int]]] = [[] for _ in grid]
    for one, other, apart in pairs:
        others[one].append((other, apart))
        others[other].append((one, apart))
    for _ in range(ROUNDS):
        for node, (x, y) in enumerate(points):
            goal_x, goal_y = _goal(points, node, others[node])
            own = [link for link in links if node in link]
            for share in 0.6, 0.2, 0:
                dx, dy = share * (goal_x - x), share * (goal_y - y)
                points[node] = x + 1.6 * dx, y + 1.6 * dy  # it stops well short of any link
                if not any(_cross(points, link, other) for link in own for other in links):
                    points[node] = x + dx, y + dy
                    break
    return points


def _goal(points: Sequence[Point], node: int, others: Sequence[tuple[int, int]]) -> Point:
    x, y = points[node]
    total_x = total_y = weights = 0.0
    for other, apart in others:
        there_x, there_y = points[other]
        stretch = apart / (hypot(x - there_x, y - there_y) or 1)
        weight = 1 / (apart * apart)
        total_x += weight * (there_x + (x - there_x) * stretch)
        total_y += weight * (there_y + (y - there_y) * stretch)
        weights += weight
    return total_x / weights, total_y / weights


def crossings(points: Sequence[Point], links: Sequence[Link]) -> int:
    return sum(_cross(points, one, other) for one, other in combinations(links, 2))


def _cross(points: Sequence[Point], one: Link, other: Link) -> bool:
    """Links that share a node do not."""
    (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[one[0]], points[one[1]], points[other[0]], points[other[1]]
    if ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) * ((bx - ax) * (dy - ay) - (by - ay) * (dx - ax)) >= 0:
        return False
    return ((dx - cx) * (ay - cy) - (dy - cy) * (ax - cx)) * ((dx - cx) * (by - cy) - (dy - cy) * (bx - cx)) < 0


def turns(points: Sequence[Point]) -> Iterator[list[Point]]:
    """The sketch at twelve angles."""
    for run, rise in (1, 0), (4, 1), (2, 1), (1, 1), (1, 2), (1, 4):
        cos, sin = run / hypot(run, rise), rise / hypot(run, rise)
        turned = [(x * cos - y * sin, x * sin + y * cos) for x, y in points]
        yield from (turned, [(y, x) for x, y in turned])
