"""Clusters: the ends of each strong link get opposite colors, and in a cluster one color holds throughout.

A finding rests on its clusters' links. Its details are the way's name, the colors by their roles, and the group
that a color would empty, or -1.
"""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, ints
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding
from rizume.engine.kernel.grid import Grid, GridScan
from rizume.engine.kernel.links import StrongLinks, WeakLinks, weak_links_of
from rizume.engine.kernel.wings import twins


class Clusters:
    """Numbered in the order of their last links. Cluster k has the colors 2k and 2k + 1, and no odd ring."""

    def __init__(self, weak_links: WeakLinks, links: StrongLinks) -> None:
        self._weak_links = weak_links
        self._nodes = self._weak_links.nodes
        self._links = links
        nodes = self._nodes
        #: A forest over the nodes: each one's parent, or -1, and whether the two differ in color.
        self._parent = ints(nodes.singles, -1)
        self._differs = ints(nodes.singles)
        #: For each root: its last link, or -1 if it has an odd ring; and the color that it has.
        self._last_link = ints(nodes.singles)
        self._color = ints(nodes.singles, -1)
        self._link_count = ints(links.count)
        self.count = 0
        #: For each cluster, one of its candidates.
        self.sample = Ints(links.count)
        for link in range(self._links.count):
            self._join(link)
        self._number()
        self.members = nodes.new_sets(2 * self.count)
        self.hits = nodes.new_sets(2 * self.count)
        self._top = ints(2 * self.count)
        self._scratch = nodes.new_sets(1)
        self._paint()

    def _paint(self) -> None:
        weak_links = self._weak_links
        links = self._links
        for node in range(self._nodes.singles):
            color = self._color_of(node)
            if color >= 0:
                self.members.add(color, node)
                self.hits.unite(color, weak_links.hits, node)
                self._top[color] = node
        for link in range(links.count):
            if self._color_of(links.start.at[link]) >= 0:
                self._link_count[self._color_of(links.start.at[link]) >> 1] += 1

    def _root(self, node: int) -> int:
        while self._parent[node] >= 0:
            node = self._parent[node]
        return node

    def _differs_from_root(self, node: int) -> int:
        differs = 0
        while self._parent[node] >= 0:
            differs ^= self._differs[node]
            node = self._parent[node]
        return differs

    def _join(self, link: int) -> None:
        start, end = self._links.start.at[link], self._links.end.at[link]
        one, other = self._root(start), self._root(end)
        alike: bool = self._differs_from_root(start) == self._differs_from_root(end)
        odd: bool = self._last_link[one] < 0 or self._last_link[other] < 0 or (one == other and alike)
        if one != other:
            self._parent[other] = one
            self._differs[other] = alike
        self._last_link[one] = -1 if odd else link

    def _number(self) -> None:
        for link in range(self._links.count):
            start = self._links.start.at[link]
            root = self._root(start)
            if self._last_link[root] == link:
                self._color[root] = 2 * self.count + self._differs_from_root(start)
                self.sample.append(self._nodes.candidate[start])
                self.count += 1

    def _color_of(self, node: int) -> int:
        color = self._color[self._root(node)]
        return color ^ self._differs_from_root(node) if color >= 0 else -1

    def _groups(self, cluster: int) -> list[int]:
        links = self._links
        return [links.reason.at[n] for n in range(links.count) if self._color_of(links.start.at[n]) >> 1 == cluster]

    def _listed(self, color: int) -> list[int]:
        return self._nodes.listed(self.members, color)

    def _both_hit(self, one: int, other: int) -> None:
        self._scratch.copy_shared(0, self.hits, one, self.hits, other)

    def _finding(self, way: str, removed: list[int], on: int, emptied: int) -> Finding:
        colors = {"on": self._listed(on), "off": self._listed(on ^ 1)}
        because = self._groups(on >> 1)
        if emptied >= 0:
            because.append(emptied)
        return Finding([], removed, because, (way, colors, emptied))

    def traps_and_wraps(self, emptying: int) -> list[Finding]:
        """Of single clusters. A color is false too if it leaves one of the first so many groups no member."""
        found = []
        for cluster in range(self.count):
            if self._link_count[cluster] < 2:
                continue
            for color in range(2 * cluster, 2 * cluster + 2):
                if self.members.meets(color, self.hits, color):
                    found.append(self._finding("wrap", self._listed(color), color, -1))
                    continue
                emptied = self._emptied(color, emptying)
                if emptied >= 0:
                    found.append(self._finding("empties", self._listed(color), color, emptied))
            self._both_hit(2 * cluster, 2 * cluster + 1)
            self._scratch.subtract(0, self.members, 2 * cluster)
            self._scratch.subtract(0, self.members, 2 * cluster + 1)
            if self._scratch.first(0) >= 0:
                found.append(self._finding("trap", self._nodes.listed(self._scratch, 0), 2 * cluster, -1))
        return found

    def _emptied(self, color: int, groups: int) -> int:
        board = self._nodes.board
        for group in range(groups):
            places = board.left[group]
            while places and self.hits.has(color, self._nodes.index[board.wiring.at(group, bitset.lowest(places))]):
                places = bitset.rest(places)
            if board.left[group] and not places:
                return group
        return -1

    def remote_pairs(self, grid: Grid, pair: Mask, because: list[int], found: list[Finding]) -> None:
        """Of clusters on one digit of a pair, whose cells have only that pair. Details: the cells of each color."""
        for cluster in range(self.count):
            odd, even = self._listed(2 * cluster), self._listed(2 * cluster + 1)
            if len(odd) + len(even) < 4:
                continue
            odd, even = [member % grid.area for member in odd], [member % grid.area for member in even]
            removed = []
            for cell in range(grid.area):
                if sees_any(grid, cell, odd) and sees_any(grid, cell, even) and cell not in odd and cell not in even:
                    removed += grid.in_cell(self._nodes.board, cell, pair)
            if removed:
                found.append(Finding([], removed, because, (odd, even)))

    def bridges(self, first: int, second: int, found: list[Finding]) -> None:
        """Where a color of one cluster sees a color of another, one of their opposites holds."""
        for on in range(2 * first, 2 * first + 2):
            for seen in range(2 * second, 2 * second + 2):
                if not self.hits.meets(on, self.members, seen):
                    continue
                if self.hits.meets(on, self.members, seen ^ 1):
                    if self._top[seen] < self._top[seen ^ 1]:
                        found.append(self._bridged("both", self._listed(on), on, seen))
                elif self._top[on] < self._top[seen] and self.hits.meets(on ^ 1, self.hits, seen ^ 1):
                    self._both_hit(on ^ 1, seen ^ 1)
                    found.append(self._bridged("bridge", self._nodes.listed(self._scratch, 0), on, seen))

    def _bridged(self, way: str, removed: list[int], on: int, seen: int) -> Finding:
        finding = self._finding(way, removed, on, -1)
        finding.because += self._groups(seen >> 1)
        finding.details[1].update(base=self._listed(seen), pivot=self._listed(seen ^ 1))
        return finding


def sees_any(grid: Grid, cell: int, others: list[int]) -> bool:
    n = 0
    while n < len(others) and not grid.sees(cell, others[n]):
        n += 1
    return n < len(others)


class RemotePairs(GridScan):
    def find(self, board: Board, most: int) -> list[Finding]:
        grid = self.grid
        found: list[Finding] = []
        for cells in twins(grid, board):
            if len(cells) < 4:
                continue
            weak_links: WeakLinks = weak_links_of(board, grid.area)
            links: StrongLinks = StrongLinks(weak_links.nodes)
            one: int = cells[0]
            other: int
            pair = board.left[one]
            layer = grid.area * bitset.lowest(pair)
            for one in cells:
                for other in cells:
                    if one < other and grid.sees(one, other):
                        links.add(weak_links.nodes.index[layer + one], weak_links.nodes.index[layer + other], 0)
            clusters: Clusters = Clusters(weak_links, links)
            clusters.remote_pairs(grid, pair, cells, found)
        return found


class SimpleColoring(GridScan):
    def find(self, board: Board, most: int) -> list[Finding]:
        return self.by_digit(board).traps_and_wraps(0)

    def by_digit(self, board: Board) -> Clusters:
        """The clusters of the links in houses, digit after digit."""
        grid = self.grid
        if "clusters" not in board.views:
            weak_links: WeakLinks = weak_links_of(board, grid.area)
            links: StrongLinks = StrongLinks(weak_links.nodes)
            for digit in range(grid.side):
                for house in range(grid.houses):
                    links.add_pair(grid.group(house, digit))
            board.views["clusters"] = Clusters(weak_links, links)
        clusters: Clusters = board.views["clusters"]
        return clusters


class MultiColoring(SimpleColoring):
    def find(self, board: Board, most: int) -> list[Finding]:
        clusters = self.by_digit(board)
        area = self.grid.area
        found: list[Finding] = []
        for first in range(clusters.count):
            for second in range(clusters.count):
                if first != second and clusters.sample.at[first] // area == clusters.sample.at[second] // area:
                    clusters.bridges(first, second, found)
            if len(found) >= most:
                break
        return found


class Medusa(GridScan):
    def find(self, board: Board, most: int) -> list[Finding]:
        weak_links: WeakLinks = weak_links_of(board, 0)
        links: StrongLinks = StrongLinks(weak_links.nodes)
        for group in range(board.wiring.groups):
            links.add_pair(group)
        clusters: Clusters = Clusters(weak_links, links)
        return clusters.traps_and_wraps(self.grid.area)
