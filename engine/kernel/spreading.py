"""What follows from clauses on the edges of a graph, along which labels spread. No technique can reach this module.

Variable 0 is always true. Then comes a variable for each edge, which says that it is drawn, and one for each node and
label. Literal 2n says that variable n is true, and 2n + 1 that it is false.

A node has at most one label, and a drawn edge gives both its ends the same. As clauses, that would be most of the work.
"""

from __future__ import annotations

from array import array

from rizume.engine.kernel.arrays import Ints, ints

#: The literal that never holds. It pads a short clause.
NEVER = 1
#: A long clause is stored as its length, its glue, its credit, and from `HEAD` on its literals.
GLUE = 1
CREDIT = 2
HEAD = 3


class PairLists:
    """For each row, a list of pairs that grows. They lie in `at`, from `start[row]` to `stop[row]`."""

    def __init__(self, rows: int) -> None:
        self.at = ints(64)
        self.start = ints(rows)
        self.stop = ints(rows)
        self._limit = ints(rows)
        self._used = 0

    def append(self, row: int, one: int, other: int) -> None:
        if self.stop[row] == self._limit[row]:
            self._move(row)
        place = self.stop[row]
        self.at[place] = one
        self.at[place + 1] = other
        self.stop[row] = place + 2

    def _move(self, row: int) -> None:
        """To the end of `at`, with more room."""
        size = self.stop[row] - self.start[row]
        room = 2 * size + 8
        if self._used + room > len(self.at):
            old: array[int] = self.at
            self.at = ints(2 * (self._used + room))
            self.at[: len(old)] = old
        for n in range(size):
            self.at[self._used + n] = self.at[self.start[row] + n]
        self.start[row] = self._used
        self.stop[row] = self._used + size
        self._used += room
        self._limit[row] = self._used


class Spreading:
    """A trail of literals, each with its level and its reason.

    A reason is the place of a long clause, or 0 for a guess. Otherwise it is a false literal, negated, and
    `second_reason` has another. `conflict` says in the same way why `failed` would have to hold.
    """

    def __init__(self, nodes: int, edges: int, labels: int, induced: bool) -> None:
        """If `induced`, two nodes with one label have their edge drawn."""
        self.nodes = nodes
        self.edges = edges
        self.labels = labels
        self.variables = variables = 1 + edges + nodes * labels
        self._induced = induced
        #: By literal: 1 if it holds, -1 if it does not, and 0 while it is open.
        self.value = ints(2 * variables)
        self.value[0] = 1
        self.value[NEVER] = -1
        self.level = ints(variables)
        self.reason = ints(variables)
        self.second_reason = ints(variables)
        self.trail = ints(variables)
        self.size = self.depth = self._done = 0
        self.failed = self.conflict = self.second_conflict = 0
        self.clauses = Ints(1024)
        self.clauses.append(0)
        self._trail_at = ints(edges + 1)
        self._label = ints(nodes, -1)
        self._ends = ints(2 * edges + 2, -1)
        #: By node: an edge's literal, and the node beyond it.
        self._exits = PairLists(nodes)
        #: By literal: the other two of each short clause.
        self._short = PairLists(2 * variables)
        #: By literal: the long clauses that watch it, each after a literal that may satisfy it.
        self._watches = PairLists(2 * variables)

    def connect(self, edge: int, one: int, other: int) -> None:
        """Edges are numbered from 1. They come before any label."""
        if not (0 < edge <= self.edges and 0 <= one < self.nodes and 0 <= other < self.nodes):
            raise ValueError("the edge does not fit the graph")
        self._ends[2 * edge] = one
        self._ends[2 * edge + 1] = other
        self._exits.append(one, 2 * edge, other)
        self._exits.append(other, 2 * edge, one)

    def has_label(self, node: int, label: int) -> int:
        """The literal that says so."""
        return 2 * (1 + self.edges + node * self.labels + label)

    # The trail

    def guess(self, literal: int) -> None:
        self._trail_at[self.depth] = self.size
        self.depth += 1
        self._assign(literal, 0, 0)

    def size_at(self, depth: int) -> int:
        """How much of the trail is no deeper than that."""
        return self._trail_at[depth] if depth < self.depth else self.size

    def back_to(self, depth: int) -> None:
        if depth >= self.depth:
            return
        for place in range(self._trail_at[depth], self.size):
            literal = self.trail[place]
            self.value[literal] = 0
            self.value[literal ^ 1] = 0
            number = (literal >> 1) - self.edges - 1
            if number >= 0 and self._label[number // self.labels] == number % self.labels:
                self._label[number // self.labels] = -1
        self.size = self._done = self._trail_at[depth]
        self.depth = depth

    def _assign(self, literal: int, reason: int, second: int) -> None:
        self.value[literal] = 1
        self.value[literal ^ 1] = -1
        self.level[literal >> 1] = self.depth
        self.reason[literal >> 1] = reason
        self.second_reason[literal >> 1] = second
        self.trail[self.size] = literal
        self.size += 1

    def force(self, literal: int, reason: int, second: int) -> bool:
        """False on a conflict."""
        if self.value[literal] == 0:
            self._assign(literal, reason, second)
        elif self.value[literal] < 0:
            self.failed = literal
            self.conflict = reason
            self.second_conflict = second
            return False
        return True

    # Clauses

    def add(self, clause: Ints, glue: int) -> None:
        """Its first literal is open. If its second is false, so is the rest, and none of those is deeper."""
        first = clause.at[0]
        second = clause.at[1] if clause.size > 1 else NEVER
        third = clause.at[2] if clause.size > 2 else NEVER
        reason = -second
        if clause.size > 3:
            reason = self.clauses.size
            self.clauses.append(clause.size)
            self.clauses.append(glue)
            self.clauses.append(1)
            for n in range(clause.size):
                self.clauses.append(clause.at[n])
            self._watch(reason)
        elif clause.size > 1:
            self._short.append(first, second, third)
            self._short.append(second, first, third)
            if clause.size > 2:
                self._short.append(third, first, second)
        if self.value[second] < 0:
            self._assign(first, reason, third)

    def _watch(self, place: int) -> None:
        first = self.clauses.at[place + HEAD]
        second = self.clauses.at[place + HEAD + 1]
        self._watches.append(first, second, place)
        self._watches.append(second, first, place)

    def sweep(self) -> None:
        """Drop the long clauses whose glue is negative. Only at depth 0, where no reason is asked for."""
        for literal in range(2 * self.variables):
            self._watches.stop[literal] = self._watches.start[literal]
        kept = 1
        place = 1
        while place < self.clauses.size:
            length = HEAD + self.clauses.at[place]
            if self.clauses.at[place + GLUE] >= 0:
                for n in range(length):
                    self.clauses.at[kept + n] = self.clauses.at[place + n]
                self._watch(kept)
                kept += length
            place += length
        self.clauses.size = kept

    # Consequences

    def propagate(self) -> bool:
        """False on a conflict."""
        while self._done < self.size:
            literal = self.trail[self._done]
            self._done += 1
            if not self._follow_short(literal ^ 1):
                return False
            if not literal & 1:
                if literal >> 1 > self.edges:
                    if not self._follow_label(literal):
                        return False
                elif not self._follow_edge(literal):
                    return False
            if not self._follow_long(literal ^ 1):
                return False
        return True

    def _follow_short(self, denied: int) -> bool:
        for place in range(self._short.start[denied], self._short.stop[denied], 2):
            one = self._short.at[place]
            other = self._short.at[place + 1]
            if self.value[one] + self.value[other] < 0:
                if self.value[one] == 0:
                    self._assign(one, -denied, other)
                elif not self.force(other, -denied, one):
                    return False
        return True

    def _follow_edge(self, drawn: int) -> bool:
        for side in range(2):
            node = self._ends[drawn + side]
            if node >= 0 and self._label[node] >= 0:
                label = self._label[node]
                onward = self.has_label(self._ends[drawn + 1 - side], label)
                return self.force(onward, -(drawn ^ 1), self.has_label(node, label) ^ 1)
        return True

    def _follow_label(self, literal: int) -> bool:
        number = (literal >> 1) - self.edges - 1
        node = number // self.labels
        label = number % self.labels
        cause = -(literal ^ 1)
        if self._label[node] >= 0:
            return self.force(self.has_label(node, self._label[node]) ^ 1, cause, NEVER)
        self._label[node] = label
        for place in range(self._exits.start[node], self._exits.stop[node], 2):
            edge = self._exits.at[place]
            beyond = self._exits.at[place + 1]
            alike = self.has_label(beyond, label)
            if self.value[edge] > 0:
                if not self.force(alike, cause, edge ^ 1):
                    return False
            elif self.value[alike] > 0:
                if self._induced and not self.force(edge, cause, alike ^ 1):
                    return False
            elif self._label[beyond] >= 0:
                self.force(edge ^ 1, cause, self.has_label(beyond, self._label[beyond]) ^ 1)
            elif self.value[alike] < 0:
                self.force(edge ^ 1, cause, alike)
        return True

    def _follow_long(self, denied: int) -> bool:
        """A clause watches its first two literals. Where one turns false, another takes its place if any can."""
        place = self._watches.start[denied]
        stop = self._watches.stop[denied]
        holds = True
        while holds and place < stop:
            if self.value[self._watches.at[place]] > 0:
                place += 2
                continue
            clause = self._watches.at[place + 1]
            first = clause + HEAD
            other = self.clauses.at[first] ^ self.clauses.at[first + 1] ^ denied
            self._watches.at[place] = other
            if self.value[other] > 0:
                place += 2
                continue
            self.clauses.at[first] = other
            self.clauses.at[first + 1] = denied
            spare = self._spare(clause)
            if spare:
                self.clauses.at[first + 1] = self.clauses.at[spare]
                self.clauses.at[spare] = denied
                self._watches.append(self.clauses.at[first + 1], other, clause)
                stop -= 2
                self._watches.at[place] = self._watches.at[stop]
                self._watches.at[place + 1] = self._watches.at[stop + 1]
            else:
                holds = self.force(other, clause, 0)
                place += 2
        self._watches.stop[denied] = stop
        return holds

    def _spare(self, clause: int) -> int:
        """The place of a literal that is neither watched nor denied, or 0."""
        for place in range(clause + HEAD + 2, clause + HEAD + self.clauses.at[clause]):
            if self.value[self.clauses.at[place]] >= 0:
                return place
        return 0
