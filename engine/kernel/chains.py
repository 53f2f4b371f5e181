"""Chains of strong and weak links by turns.

All chains grow at once, a link at a time: each node keeps one set of everything that follows from it so far.
A finding's size is its nodes, and two more if it is open. Its details are its links, each as the candidates of its
start and its end and the groups behind it, and whether its ends exclude each other.
"""

from __future__ import annotations

from rizume.engine.clock import tick
from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, ints
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board, Finding, Scan
from rizume.engine.kernel.grid import Grid
from rizume.engine.kernel.links import StrongLinks, WeakLinks, weak_links_of


class ChainGraph:
    """The nodes that have strong links, as *vertices* numbered in the order of the links.

    For each number of strong links, a vertex has a row in `goes` for its being on and one for its being off: the
    candidates that go in that case. A row that a further link leaves as it was is not written again.
    """

    def __init__(self, weak_links: WeakLinks, links: StrongLinks) -> None:
        self.weak_links = weak_links
        self.links = links
        self.node = Ints(2 * self.links.count)
        self._vertex = ints(self.weak_links.nodes.count, -1)
        self._linked = self.weak_links.nodes.new_sets(2)
        for link in range(self.links.count):
            self._enter(self.links.start.at[link])
            self._enter(self.links.end.at[link])
        self.size = self.node.size
        #: For each vertex, the other ends of its strong links, with each link's number; and those of its weak links.
        self._first_strong = ints(self.size + 1)
        self._strong = Ints(2 * self.links.count)
        self._strong_link = ints(2 * self.links.count)
        self._first_weak = ints(self.size + 1)
        self._weak = Ints(8 * self.size)
        self._list_strong()
        self._list_weak()
        #: Row 0 is empty.
        self.goes = self.weak_links.nodes.new_sets(6 * self.size + 2)
        self._written = 1
        self._row = Ints(16 * self.size)
        self._length = 0
        self._complete = False
        self._begin()

    def _enter(self, node: int) -> None:
        if self._vertex[node] < 0:
            self._vertex[node] = self.node.size
            self.node.append(node)
            self._linked.add(0, self.weak_links.nodes.last.at[node])

    def _list_strong(self) -> None:
        links = self.links
        listed: Ints = Ints(self.size)
        for link in range(links.count):
            listed.at[self._vertex[links.start.at[link]]] += 1
            listed.at[self._vertex[links.end.at[link]]] += 1
        for vertex in range(self.size):
            self._first_strong[vertex + 1] = self._first_strong[vertex] + listed.at[vertex]
            listed.at[vertex] = self._first_strong[vertex]
        for link in range(links.count):
            one, other = self._vertex[links.start.at[link]], self._vertex[links.end.at[link]]
            for _ in range(2):
                self._strong.at[listed.at[one]] = other
                self._strong_link[listed.at[one]] = link
                listed.at[one] += 1
                one, other = other, one

    def _list_weak(self) -> None:
        for vertex in range(self.size):
            self._linked.copy_shared(1, self._linked, 0, self.weak_links.hits, self.node.at[vertex])
            self.weak_links.list_hit(self.node.at[vertex], self._linked, 1, self._weak)
            kept = self._first_weak[vertex]
            for n in range(kept, self._weak.size):
                if self._vertex[self._weak.at[n]] >= 0:
                    self._weak.at[kept] = self._vertex[self._weak.at[n]]
                    kept += 1
            self._weak.size = self._first_weak[vertex + 1] = kept

    def _begin(self) -> None:
        for _ in range(self.size):
            self._row.append(0)
        for vertex in range(self.size):
            self.goes.copy(self._written, self.weak_links.hits, self.node.at[vertex])
            self._row.append(self._written)
            self._written += 1

    def off(self, length: int, vertex: int) -> int:
        """The row of what goes, within so many strong links, when a vertex is off."""
        return self._row.at[2 * length * self.size + vertex]

    def on(self, length: int, vertex: int) -> int:
        return self._row.at[(2 * length + 1) * self.size + vertex]

    def reach(self, length: int) -> bool:
        """Grow to this many strong links. False if fewer were as good."""
        while self._length < length and not self._complete:
            self._grow()
        return self._length >= length

    def _grow(self) -> None:
        if self.size > 1000:
            tick()
        self.goes.reserve(self._written + 2 * self.size + 1)
        if self._length:  # a chain begins with a strong link
            for vertex in range(self.size):
                self._spread(self._weak, self._first_weak[vertex], self._first_weak[vertex + 1], vertex)
        written = self._written
        for vertex in range(self.size):
            self._spread(self._strong, self._first_strong[vertex], self._first_strong[vertex + 1], vertex)
        self._complete = self._written == written
        self._length += 1

    def _spread(self, neighbors: Ints, start: int, end: int, vertex: int) -> int:
        """A vertex's next row: the one before, and what its neighbors have gained in the last half step."""
        rows = self._row
        size = self.size
        latest = rows.size - vertex - size
        row = rows.at[latest - size + vertex]
        for n in range(start, end):
            other = rows.at[latest + neighbors.at[n]]
            is_new: bool = latest < 2 * size or other != rows.at[latest - 2 * size + neighbors.at[n]]
            if is_new and self.goes.copy_both(self._written, row, other):
                row = self._written
        if row == self._written:
            self._written += 1
        return rows.append(row)

    def useful(self) -> list[int]:
        """The candidates of the vertices from which some chain, however long, removes anything."""
        self.reach(2 * self.size)
        nodes = self.weak_links.nodes
        found = []
        for vertex in range(self.size):
            if self.weak_links.hits.meets(self.node.at[vertex], self.goes, self.off(self._length, vertex)):
                found += nodes.listed(nodes.members, self.node.at[vertex])
        return found

    def reaches(self, vertex: int, is_on: bool, length: int, goal: int, goal_holds: bool) -> bool:
        """Whether a candidate goes, or holds, within so many strong links of a vertex that is on, or off.

        One holds when the other end of one of its links goes, so that is only for graphs of single candidates.
        """
        if not goal_holds:
            return self.goes.has(self.on(length, vertex) if is_on else self.off(length, vertex), goal)
        end = self._vertex[goal]
        if is_on and end == vertex:
            return True
        if end < 0 or not length:
            return False
        row = self.on(length - 1, vertex) if is_on else self.off(length - 1, vertex)
        for n in range(self._first_strong[end], self._first_strong[end + 1]):
            if self.goes.has(row, self.node.at[self._strong.at[n]]) or (self._strong.at[n] == vertex and not is_on):
                return True
        return False

    def path(self, vertex: int, length: int, goal: int, goal_holds: bool) -> list[tuple[int, int, int]]:
        """From a vertex that is off to a goal that it reaches: each link, with the nodes where it starts and ends."""
        taken = []
        while True:
            n = self._first_strong[vertex]
            while not self.reaches(self._strong.at[n], True, length - 1, goal, goal_holds):
                n += 1
            taken.append((self._strong_link[n], self.node.at[vertex], self.node.at[self._strong.at[n]]))
            vertex = self._strong.at[n]
            length = 0
            while not self.reaches(vertex, True, length, goal, goal_holds):
                length += 1
            if not length:
                return taken
            n = self._first_weak[vertex]
            while not self.reaches(self._weak.at[n], False, length, goal, goal_holds):
                n += 1
            vertex = self._weak.at[n]


class ChainSearch:
    """A shortest chain for each conclusion, the shortest first.

    A chain counts as a loop when it removes something through one of the weak links in `closing`.
    """

    def __init__(self, graph: ChainGraph, closing: WeakLinks | None, most: int) -> None:
        self._graph = graph
        self._hits = graph.weak_links.hits
        self._nodes = graph.weak_links.nodes
        self._closing = closing
        self._most = most
        self._done = self._nodes.new_sets(1)
        self._targets = self._nodes.new_sets(2)
        self._found: list[Finding] = []

    def search(self, with_open: bool, longest: int) -> list[Finding]:
        graph = self._graph
        if longest < 4 or not graph.reach(1):
            return []
        for vertex in range(graph.size):  # one link is no chain
            self._aim(vertex, 1)
            self._done.unite(0, self._targets, 0)
        length = 2
        while 2 * length <= longest and len(self._found) < self._most:
            opens: bool = with_open and 2 * length + 2 <= longest
            if (self._closing is None and not opens) or not graph.reach(length):
                break
            if self._closing is not None:
                self._find_loops(length, self._closing)
            if opens:
                self._find_open_chains(length)
            length += 1
        return self._found

    def _find_loops(self, length: int, closing: WeakLinks) -> None:
        for vertex in range(self._graph.size):
            if len(self._found) < self._most and self._aim(vertex, length) >= 0:
                self._close(vertex, length, closing)

    def _find_open_chains(self, length: int) -> None:
        for vertex in range(self._graph.size):
            target = self._aim(vertex, length)
            while target >= 0 and len(self._found) < self._most:
                self._report(self._graph.path(vertex, length, target, False), 2)
                self._done.add(0, target)
                target = self._aim(vertex, length)

    def _aim(self, vertex: int, length: int) -> int:
        """The first candidate that goes whether the vertex is on or off, and is not done yet; or -1."""
        graph = self._graph
        if not self._targets.copy_shared(0, self._hits, graph.node.at[vertex], graph.goes, graph.off(length, vertex)):
            return -1
        self._targets.subtract(0, self._done, 0)
        return self._targets.first(0)

    def _close(self, vertex: int, length: int, closing: WeakLinks) -> None:
        graph = self._graph
        start = self._graph.node.at[vertex]
        end = closing.hits.first(start)
        while end >= 0:
            if graph.reaches(vertex, False, length, end, True):
                self._targets.copy_shared(0, closing.hits, start, closing.hits, end)
                if not self._targets.within(0, self._done, 0):
                    self._report(graph.path(vertex, length, end, True), 0)
            end = closing.hits.after(start, end)

    def _report(self, path: list[tuple[int, int, int]], extra_size: int) -> None:
        """With every conclusion that the chain has."""
        nodes = self._nodes
        first: int = path[0][1]
        last: int = path[len(path) - 1][2]
        loops = nodes.members.within(first, self._hits, last)
        self._targets.clear(0)
        self._add_targets(first, last)
        if loops:
            for n in range(len(path) - 1):
                self._add_targets(path[n][2], path[n + 1][1])
        links = []
        because: list[int] = []
        for link, start, end in path:
            groups = self._graph.links.groups(link)
            links.append((nodes.listed(nodes.members, start), nodes.listed(nodes.members, end), groups))
            because += groups
        finding: Finding = Finding([], [], because, (links, loops))
        finding.size = 2 * len(path) + extra_size
        if first == last and first < nodes.singles:
            finding.placed.append(nodes.candidate[first])
        else:
            finding.removed = nodes.listed(self._targets, 0)
            self._done.unite(0, self._targets, 0)
        self._found.append(finding)

    def _add_targets(self, one: int, other: int) -> None:
        """One of two nodes is on, so what both hit goes."""
        self._targets.copy_shared(1, self._hits, one, self._hits, other)
        self._targets.unite(0, self._targets, 1)


class Chains(Scan):
    """Chains of single candidates, up to the size `longest`.

    The groups from `start` to `end` give the strong links, and those from `first_weak` on the weak ones.
    Loops are told apart only `with_loops`, by the weak links of the groups from `first_closing` on.
    """

    def __init__(
        self, start: int, end: int, first_weak: int, first_closing: int, with_loops: bool, with_open: bool, longest: int
    ) -> None:
        self._start = start
        self._end = end
        self._first_weak = first_weak
        self._first_closing = first_closing
        self._with_loops = with_loops
        self._with_open = with_open
        self._longest = longest

    def find(self, board: Board, most: int) -> list[Finding]:
        if self._longest < 4:
            return []
        key = f"graph {self._start} {self._end} {self._first_weak}"
        if key not in board.views:
            board.views[key] = self.graph(board)
        closing: WeakLinks | None = weak_links_of(board, self._first_closing) if self._with_loops else None
        search: ChainSearch = ChainSearch(board.views[key], closing, most)
        return search.search(self._with_open, self._longest)

    def graph(self, board: Board) -> ChainGraph:
        weak_links: WeakLinks = weak_links_of(board, self._first_weak)
        links: StrongLinks = StrongLinks(weak_links.nodes)
        for group in range(self._start, self._end):
            links.add_pair(group)
        return ChainGraph(weak_links, links)


class OneDigitChains(Chains):
    """Along the links in houses. A digit that had no chain, and has not changed since, is left out."""

    def __init__(self, grid: Grid, with_loops: bool, with_open: bool, longest: int) -> None:
        end = grid.area + grid.houses * grid.side
        Chains.__init__(self, grid.area, end, grid.area, grid.area, with_loops, with_open, longest)
        self._grid = grid

    def graph(self, board: Board) -> ChainGraph:
        grid = self._grid
        weak_links: WeakLinks = weak_links_of(board, grid.area)
        links: StrongLinks = StrongLinks(weak_links.nodes)
        digits: Mask = 0
        for digit in range(grid.side):
            if grid.has_changed(board, digit, board.quiet_since(("chains", digit))):
                digits |= bitset.bit(digit)
        for house in range(grid.houses):
            for digit in range(grid.side):
                if bitset.has(digits, digit):
                    links.add_pair(grid.group(house, digit))
        graph: ChainGraph = ChainGraph(weak_links, links)
        candidate: int
        for candidate in graph.useful():
            digits &= ~bitset.bit(candidate // grid.area)
        for digit in range(grid.side):
            if bitset.has(digits, digit):
                board.note_quiet(("chains", digit))
        return graph
