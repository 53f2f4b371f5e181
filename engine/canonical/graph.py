"""A graph's canonical form: the same however its nodes are numbered, and different for any other graph.

It lists the nodes in an order that follows from labels and links alone. The nodes begin in *classes* by label.

1. Refine: a class splits wherever its nodes differ in the classes of their neighbors. Mostly that settles all.
2. Nodes that are still tied may fall into pieces that have nothing to do with each other. Each is ordered by itself.
3. Within one piece, each node of the largest class is put first in turn, and the order that reads least wins. Two
   orders that read alike show a symmetry, and of the nodes that it exchanges only one is tried.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from random import Random

from rizume.engine.clock import tick

#: Each node's neighbors.
Links = Mapping[int, set[int]]
Classes = Sequence[Sequence[int]]
#: Nodes in some order: the color of each, and the places of its neighbors.
Description = tuple[list[int], list[list[int]]]


class Graph:
    """A node is whatever may be renamed, and its label is what must stay. Links have no direction."""

    def __init__(self) -> None:
        self._labeled: dict[str, list[int]] = defaultdict(list)
        self._links: dict[int, set[int]] = {}

    def add(self, label: str, *neighbors: int) -> int:
        """A new node, linked to these."""
        node = len(self._links)
        self._labeled[label].append(node)
        self._links[node] = set(neighbors)
        for neighbor in neighbors:
            self._links[neighbor].add(node)
        return node

    def link(self, one: int, other: int) -> None:
        self._links[one].add(other)
        self._links[other].add(one)

    def canonical_form(self) -> object:
        labels = sorted(self._labeled)
        classes = [self._labeled[label] for label in labels]
        order = _order(self._links, _refined(self._links, classes))
        return labels, _described(self._links, _colors(classes), order)


def _colors(classes: Classes) -> dict[int, int]:
    """A node's color is the number of nodes in the classes before its own."""
    colors: dict[int, int] = {}
    for nodes in classes:
        color = len(colors)
        for node in nodes:
            colors[node] = color
    return colors


def _described(links: Links, colors: Mapping[int, int], order: Sequence[int]) -> Description:
    place_of = {node: place for place, node in enumerate(order)}.__getitem__
    return [colors[node] for node in order], [sorted(map(place_of, links[node])) for node in order]


def _refined(links: Links, classes: Classes) -> Classes:
    colors = _colors(classes)
    color_of = colors.__getitem__
    while len(classes) < len(links):
        tick()
        finer = []
        for nodes in classes:
            if len(nodes) == 1:
                finer.append(nodes)
                continue
            parts = defaultdict(list)
            for node in nodes:
                parts[tuple(sorted(map(color_of, links[node])))].append(node)
            color = colors[nodes[0]]
            for _, part in sorted(parts.items()):
                finer.append(part)
                for node in part:
                    colors[node] = color
                color += len(part)
        if len(finer) == len(classes):
            break
        classes = finer
    return classes


def _order(links: Links, classes: Classes, chance: Random | None = None) -> list[int]:
    """The canonical order of refined classes. With `chance` it is a quick one, which guesses where it should try."""
    order = [nodes[0] for nodes in classes if len(nodes) == 1]
    tied = [nodes for nodes in classes if len(nodes) > 1]
    if not tied:
        return order
    links = _sparse(links, tied)
    colors = _colors(tied)
    pieces = list(_pieces(links))
    if len(pieces) == 1:
        if chance:
            return order + _order(links, _with_first(links, tied, chance.choice(max(tied, key=len))), chance)
        return order + _least_order(links, tied)
    orders = [_order(piece, _classes(piece, colors), chance) for piece in pieces]
    orders.sort(key=lambda nodes: _described(links, colors, nodes))
    return [*order, *chain(*orders)]


def _sparse(links: Links, tied: Classes) -> Links:
    """The links among tied nodes. Where two classes have most of the links that they could, those that they lack."""
    colors = _colors(tied)
    members = {colors[nodes[0]]: set(nodes) for nodes in tied}
    sparse = {}
    for node in colors:
        sparse[node] = {other for other in links[node] if other in colors}
        for color, count in Counter(colors[other] for other in sparse[node]).items():
            possible = len(members[color]) - 1 if color == colors[node] else len(members[color])
            if 2 * count > possible:
                sparse[node] ^= members[color] - {node}
    return sparse


def _pieces(links: Links) -> Iterator[Links]:
    left = set(links)
    while left:
        piece = [left.pop()]
        for node in piece:
            reached = links[node] & left
            left -= reached
            piece += reached
        yield {node: links[node] for node in piece}


def _classes(piece: Links, colors: Mapping[int, int]) -> Classes:
    classes = defaultdict(list)
    for node in piece:
        classes[colors[node]].append(node)
    return [classes[color] for color in sorted(classes)]


def _with_first(links: Links, classes: Classes, first: int) -> Classes:
    others = [[node for node in nodes if node != first] for nodes in classes]
    return _refined(links, [[first], *others])


def _least_order(links: Links, classes: Classes) -> list[int]:
    """The sizes of the classes are compared first, since that needs no further search."""
    symmetries = _Symmetries(links, _colors(classes))
    chance = Random(0)
    tried: list[int] = []
    least_sizes: list[int] = []
    orders: list[list[int]] = []
    for node in max(classes, key=len):
        if symmetries.exchange(node, tried):
            continue
        refined = _with_first(links, classes, node)
        sizes = list(map(len, refined))
        if not tried or sizes < least_sizes:
            least_sizes = sizes
            orders = []
        if sizes == least_sizes:
            symmetries.learn_from(_order(links, refined, chance))
            if not symmetries.exchange(node, tried):
                orders.append(_order(links, refined))
                symmetries.learn_from(orders[-1])
        tried.append(node)
    return min(orders, key=symmetries.described)


class _Symmetries:
    """Which nodes are known to be interchangeable."""

    def __init__(self, links: Links, colors: Mapping[int, int]) -> None:
        self._links = links
        self._colors = colors
        self._orders: dict[str, Sequence[int]] = {}
        self._orbits = {node: {node} for node in links}

    def described(self, order: Sequence[int]) -> Description:
        return _described(self._links, self._colors, order)

    def learn_from(self, order: Sequence[int]) -> None:
        """If it reads like an earlier order, their nodes are interchangeable place by place."""
        earlier = self._orders.setdefault(repr(self.described(order)), order)
        for one, other in zip(earlier, order, strict=True):
            small, large = sorted((self._orbits[one], self._orbits[other]), key=len)
            if small is not large:
                large |= small
                self._orbits.update(dict.fromkeys(small, large))

    def exchange(self, node: int, others: Sequence[int]) -> bool:
        """Whether one of them exchanges the node with one of the others."""
        return not self._orbits[node].isdisjoint(others)
