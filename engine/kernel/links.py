"""Nodes, and the strong and weak links between them: the stuff of chains, colorings and almost locked sets.

A *node* is a set of open candidates, and is on when one of them holds. In every set here a candidate goes by its
*index* among the open ones, which keeps the sets short. Node n is the candidate with index n alone.
"""

from __future__ import annotations

from rizume.engine.kernel import bitset
from rizume.engine.kernel.arrays import Ints, Sets, ints
from rizume.engine.kernel.bitset import Mask
from rizume.engine.kernel.board import Board


class Nodes:
    def __init__(self, board: Board) -> None:
        #: A copy, since the board keeps its views: a cycle would leave them all to the garbage collector.
        self.board = board.copy()
        self.singles = board.open_count
        self.count = self.singles
        self.candidate = ints(self.singles)
        self.index = ints(board.wiring.size)
        self.members = Sets(self.singles + 1, self.singles)
        #: Leads from a candidate's own node through all that have it as their last member, and ends with -1.
        self.next_alike = Ints(self.singles)
        self.last = Ints(self.singles)
        self._enter_singles()

    def _enter_singles(self) -> None:
        board = self.board
        for candidate in range(board.wiring.size):
            if board.open[candidate]:
                index = self.next_alike.size
                self.candidate[index] = candidate
                self.index[candidate] = index
                self.members.add(index, index)
                self.next_alike.append(-1)
                self.last.append(index)

    def of(self, group: int, places: Mask) -> int:
        """The node of some open members of a group. It is entered if it is new."""
        wiring = self.board.wiring
        node = self.index[wiring.at(group, bitset.highest(places))]
        if bitset.single(places):
            return node
        new = self.count
        self.members.reserve(new + 1)
        self.members.clear(new)
        while places:
            self.members.add(new, self.index[wiring.at(group, bitset.lowest(places))])
            places = bitset.rest(places)
        while self.next_alike.at[node] >= 0:
            node = self.next_alike.at[node]
            if self.members.within(new, self.members, node) and self.members.within(node, self.members, new):
                return node
        self.next_alike.at[node] = new
        self.next_alike.append(-1)
        self.last.append(self.last.at[node])
        self.count += 1
        return new

    def new_sets(self, rows: int) -> Sets:
        return Sets(rows, self.singles)

    def listed(self, sets: Sets, row: int) -> list[int]:
        """A set of indices, as candidates."""
        found = []
        index = sets.first(row)
        while index >= 0:
            found.append(self.candidate[index])
            index = sets.after(row, index)
        return found


class WeakLinks:
    """The weak links: for each node, the candidates that it `hits`.

    Rivals that share a group before `first_group` do not count. Enter all nodes before you make it.
    """

    def __init__(self, nodes: Nodes, first_group: int) -> None:
        self.nodes = nodes
        self.hits = self.nodes.new_sets(self.nodes.count)
        self._look(first_group)

    def _look(self, first_group: int) -> None:
        for node in range(self.nodes.count):
            if node < self.nodes.singles:
                self._look_from_single(node, first_group)
            else:
                self._look_from_all(node)

    def _look_from_single(self, node: int, first_group: int) -> None:
        """The groups before the first are the cells. Without those, it keeps to its own digit in other rivals too."""
        nodes = self.nodes
        board = nodes.board
        wiring = board.wiring
        candidate = nodes.candidate[node]
        for seat in range(wiring.first_seat[candidate], wiring.first_seat[candidate + 1]):
            group = wiring.seat_group[seat]
            rivals = board.left[group] & ~wiring.seat_place[seat] if group >= first_group else 0
            while rivals:
                self.hits.add(node, nodes.index[wiring.member[wiring.first_member[group] + bitset.lowest(rivals)]])
                rivals = bitset.rest(rivals)
        for n in range(wiring.first_other[candidate], wiring.first_other[candidate + 1]):
            rival = wiring.other[n]
            if board.open[rival] and (first_group == 0 or rival // first_group == candidate // first_group):
                self.hits.add(node, nodes.index[rival])

    def _look_from_all(self, node: int) -> None:
        members = self.nodes.members
        member = members.first(node)
        self.hits.copy(node, self.hits, member)
        while member >= 0:
            self.hits.intersect(node, self.hits, member)
            member = members.after(node, member)

    def list_hit(self, node: int, lasts: Sets, row: int, listed: Ints) -> None:
        """Append the nodes that it hits wholly, as far as their last members are in a set of its hits."""
        nodes = self.nodes
        last = lasts.first(row)
        while last >= 0:
            listed.append(last)
            other = nodes.next_alike.at[last]
            while other >= 0:
                if nodes.members.within(other, self.hits, node):
                    listed.append(other)
                other = nodes.next_alike.at[other]
            last = lasts.after(row, last)


def weak_links_of(board: Board, first_group: int) -> WeakLinks:
    """Between single candidates. It is worked out once for a board."""
    if "nodes" not in board.views:
        board.views["nodes"] = Nodes(board)
    key = f"weak_links {first_group}"
    if key not in board.views:
        board.views[key] = WeakLinks(board.views["nodes"], first_group)
    weak_links: WeakLinks = board.views[key]
    return weak_links


class StrongLinks:
    """Strong links: by the group that is its `reason`, if one end of a link is off, the other is on."""

    def __init__(self, nodes: Nodes) -> None:
        self.nodes = nodes
        self.count = 0
        self.start = Ints(nodes.singles)
        self.end = Ints(nodes.singles)
        self.reason = Ints(nodes.singles)

    def add(self, start: int, end: int, reason: int) -> None:
        self.start.append(start)
        self.end.append(end)
        self.reason.append(reason)
        self.count += 1

    def add_pair(self, group: int) -> None:
        """A link, if the group has just two members left."""
        places = self.nodes.board.left[group]
        if bitset.count(places) == 2:
            self.add_split(group, places ^ bitset.rest(places))

    def add_split(self, group: int, part: Mask) -> None:
        """Between some members of a group and the others."""
        self.add(self.nodes.of(group, part), self.nodes.of(group, self.nodes.board.left[group] ^ part), group)

    def groups(self, link: int) -> list[int]:
        return [self.reason.at[link]]
