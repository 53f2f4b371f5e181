"""What a `Connected` with sizes forces. `engine/rules/survey.py` has the argument, and is the plain twin of this.

The rule's rows: each node's candidate or NONE; each one's size, 0 or ANY_SIZE; and then a row of neighbors for each.
"""

from __future__ import annotations

from array import array

OPEN = 0
TRUE = 1
FALSE = 2
NONE = -1
SEVERAL = -2
ANY_SIZE = -1
FAR = 1 << 30


def _opposite(value: int) -> int:
    """Of TRUE or FALSE."""
    return TRUE + FALSE - value


def _zeros(length: int) -> array[int]:
    return array("q", [0]) * (length + 2)


class Sizes:
    """It works on the propagator's own arrays. A *cluster* is chosen nodes that are joined, or one open node."""

    def __init__(self, starts: array[int], items: array[int], value: array[int], forced: array[int], room: int) -> None:
        self.starts = starts
        self.items = items
        self.value = value
        self.forced = forced
        # For each node: whether it is chosen; its cluster's first node, next node and size; and who alone may take it.
        self.chosen = _zeros(room)
        self.first = _zeros(room)
        self.next = _zeros(room)
        self.weight = _zeros(room)
        self.claim = _zeros(room)
        # What a piece grows by at the least if it takes the node, and which seed can reach it.
        self.bulk = _zeros(room)
        self.reacher = _zeros(room)
        # For the seed in hand: the nodes that it can get to, at what cost, and whether its strays leave it enough.
        self.reach = _zeros(room)
        self.cost = _zeros(room)
        self.affordable = _zeros(room)
        # Scratch space.
        self.detour = _zeros(room)
        self.levels = _zeros(room)
        self.queue = _zeros(room)
        self.is_queued = _zeros(room)
        self.mark = _zeros(room)
        self.low = _zeros(room)
        self.below = _zeros(room)
        self.behind = _zeros(room)
        self.cursor = _zeros(room)
        self.scope = self.nodes = self.reached = self.head = self.tail = self.work = 0
        self.forcing = self.denied = False

    def revise(self, scope: int, forcing: bool, denied: bool) -> bool:
        """Whether the rule can still hold. If `forcing`, what it forces is noted in `forced`."""
        self.scope = scope
        self.forcing = forcing
        self.denied = denied
        self.nodes = self.starts[scope + 2] - self.starts[scope + 1]
        self.work = 0
        if not self._read() or not self._find_clusters():
            return False
        while True:
            for node in range(self.nodes):
                self.reacher[node] = NONE
            for node in range(self.nodes):
                if self._size(node) and not self._grow(node):
                    return False
            adopted = self._adopt_strays()
            if adopted == NONE:
                return False
            if not adopted:
                break
        if forcing:
            for node in range(self.nodes):
                if self.reacher[node] == NONE:
                    self._force(node, FALSE)
        return True

    def _size(self, node: int) -> int:
        return self.items[self.starts[self.scope + 2] + node]

    def _begin(self, node: int) -> int:
        """Where its neighbors begin, and so where those of the node before it end."""
        return self.starts[self.scope + 3 + node]

    def _force(self, node: int, value: int) -> None:
        candidate = self.items[self.starts[self.scope + 1] + node]
        if self.forcing and candidate != NONE and self.value[candidate] == OPEN:
            self.forced[candidate] = _opposite(value) if self.denied else value

    def _read(self) -> bool:
        for node in range(self.nodes):
            candidate = self.items[self.starts[self.scope + 1] + node]
            value = TRUE if candidate == NONE else self.value[candidate]
            if self.denied and candidate != NONE and value != OPEN:
                value = _opposite(value)
            if self._size(node):
                if value == FALSE:
                    return False
                self._force(node, TRUE)
                value = TRUE
            self.chosen[node] = value
            self.first[node] = node if value == OPEN else NONE
            self.next[node] = NONE
            self.weight[node] = 1
            self.bulk[node] = 1
            self.claim[node] = NONE
            self.mark[node] = NONE
            self.cost[node] = FAR
            self.is_queued[node] = 0
        return True

    def _find_clusters(self) -> bool:
        """The pieces, whose first node is their seed, and then the strays."""
        for node in range(self.nodes):
            if self._size(node):
                if self.first[node] != NONE:
                    return False
                self._gather(node)
                self._give(node, node)
        for node in range(self.nodes):
            if self.chosen[node] == TRUE and self.first[node] == NONE:
                self._gather(node)
                self._weigh_on_rim(node)
        return True

    def _gather(self, first: int) -> None:
        self.first[first] = first
        last = first
        node = first
        weight = 0
        while node != NONE:
            weight += 1
            for at in range(self._begin(node), self._begin(node + 1)):
                other = self.items[at]
                if self.chosen[other] == TRUE and self.first[other] == NONE:
                    self.first[other] = first
                    self.next[last] = other
                    last = other
            node = self.next[node]
        node = first
        while node != NONE:
            self.weight[node] = weight
            node = self.next[node]

    def _give(self, first: int, seed: int) -> None:
        """No other seed may take a cluster, or a node beside it."""
        node = first
        while node != NONE:
            self.claim[node] = seed
            for at in range(self._begin(node), self._begin(node + 1)):
                other = self.items[at]
                self.claim[other] = seed if self.claim[other] == NONE or self.claim[other] == seed else SEVERAL
            node = self.next[node]

    def _weigh_on_rim(self, stray: int) -> None:
        """Whoever takes a node beside a stray takes the stray too. One with a single way out takes that."""
        exits = 0
        last = NONE
        node = stray
        while node != NONE:
            for at in range(self._begin(node), self._begin(node + 1)):
                other = self.items[at]
                if self.chosen[other] == OPEN and self.mark[other] != stray:
                    self.mark[other] = stray
                    self.bulk[other] += self.weight[stray]
                    exits += 1
                    last = other
            node = self.next[node]
        if exits == 1:
            self._force(last, TRUE)

    def _adopt_strays(self) -> int:
        """Give away those that one seed alone can reach. Returns how many, or NONE if no seed can reach one."""
        adopted = 0
        for node in range(self.nodes):
            if self.chosen[node] == TRUE and self.first[node] == node:
                if self.reacher[node] == NONE:
                    return NONE
                if self.claim[node] == NONE and self.reacher[node] != SEVERAL:
                    self._give(node, self.reacher[node])
                    adopted += 1
        return adopted

    # One seed

    def _grow(self, seed: int) -> bool:
        """Note what it can reach. False if its piece is too large, or has no room."""
        size = self._size(seed)
        spare = (self.nodes if size == ANY_SIZE else size) - self.weight[seed]
        if spare <= 0:
            node = seed
            while node != NONE:
                self.reacher[node] = seed
                node = self.next[node]
            return spare == 0
        self._spread(seed, spare)
        owes = False
        for place in range(self.reached):
            node = self.reach[place]
            if self._is_own_stray(node, seed):
                self._fetch(node, spare)
                owes = True
        room = 0
        for place in range(self.reached):
            node = self.reach[place]
            if self.affordable[node]:
                room += 1
                self.reacher[node] = seed if self.reacher[node] == NONE else SEVERAL
        if self.forcing and room >= size and (owes or size != ANY_SIZE):
            self._take_passages(seed, room - size)
            self._keep_exits(seed, spare)
        for place in range(self.reached):
            self.cost[self.reach[place]] = FAR
        self.work += 20 * self.reached
        return room >= size

    def _is_own_stray(self, node: int, seed: int) -> bool:
        return self.claim[node] == seed and self.chosen[node] == TRUE and self.first[node] == node and node != seed

    def _push(self, node: int) -> None:
        if not self.is_queued[node]:
            self.is_queued[node] = 1
            self.queue[self.tail] = node
            self.tail = 0 if self.tail == self.nodes else self.tail + 1

    def _pop(self) -> int:
        node = self.queue[self.head]
        self.is_queued[node] = 0
        self.head = 0 if self.head == self.nodes else self.head + 1
        return node

    def _spread(self, seed: int, spare: int) -> None:
        """The `cost` of a node is the fewest nodes that the piece must take to have it."""
        self.head = self.tail = 0
        self.cost[seed] = 0
        self.reach[0] = seed
        self.affordable[seed] = 1
        self.reached = 1
        self._push(seed)
        while self.head != self.tail:
            node = self._pop()
            for at in range(self._begin(node), self._begin(node + 1)):
                other = self.items[at]
                if self.chosen[other] == FALSE:
                    continue
                cost = self.cost[node] + (0 if self.first[other] == self.first[node] else self.weight[other])
                if cost > spare or cost >= self.cost[other] or self.bulk[other] > spare:
                    continue
                if self.claim[other] == NONE or self.claim[other] == seed:
                    if self.cost[other] == FAR:
                        self.reach[self.reached] = other
                        self.affordable[other] = 1
                        self.reached += 1
                    self.cost[other] = cost
                    self._push(other)

    def _relax_detours(self, spare: int) -> None:
        """Onward from the nodes in the queue, within the reach."""
        while self.head != self.tail:
            node = self._pop()
            for at in range(self._begin(node), self._begin(node + 1)):
                other = self.items[at]
                if self.cost[other] != FAR:
                    cost = self.detour[node] + (0 if self.first[other] == self.first[node] else self.weight[other])
                    if cost <= spare and cost < self.detour[other]:
                        self.detour[other] = cost
                        self._push(other)

    def _fetch(self, stray: int, spare: int) -> None:
        """The piece must get to this stray. It can afford only what lies near enough to some way there."""
        for place in range(self.reached):
            self.detour[self.reach[place]] = FAR
        self.detour[stray] = self.weight[stray]
        self._push(stray)
        self._relax_detours(FAR - 1)
        for place in range(self.reached):  # from here on: the cost of a way to the stray that has this node
            node = self.reach[place]
            self.detour[node] += self.cost[node] - self.weight[node]
        if self.forcing:
            self._take_narrows(stray, spare)
        for place in range(self.reached):
            if self.detour[self.reach[place]] <= spare:
                self._push(self.reach[place])
        self._relax_detours(spare)
        for place in range(self.reached):
            if self.detour[self.reach[place]] > spare:
                self.affordable[self.reach[place]] = 0
        self.work += 20 * self.reached

    def _take_narrows(self, stray: int, spare: int) -> None:
        """A way to the stray passes each lower cost, so it has a node that alone lies at one."""
        goal = self.cost[stray]
        for level in range(goal + 1):
            self.levels[level] = 0
        for place in range(self.reached):
            node = self.reach[place]
            if self.first[node] == node and self.detour[node] <= spare:
                for level in range(max(1, self.cost[node] - self.weight[node] + 1), min(self.cost[node], goal) + 1):
                    self.levels[level] += 1
        for place in range(self.reached):
            node = self.reach[place]
            if self.detour[node] <= spare and self.cost[node] <= goal and self.levels[self.cost[node]] == 1:
                self._force(node, TRUE)

    def _take_passages(self, seed: int, surplus: int) -> None:
        """Tarjan's search. A node is needed if more than the surplus of room, or a stray, lies `behind` it."""
        for place in range(self.reached):
            node = self.reach[place]
            self.mark[node] = 0
            self.cursor[node] = self._begin(node)
            self.below[node] = surplus + 1 if self._is_own_stray(node, seed) else self.affordable[node]
            self.behind[node] = self.affordable[node]
        visits = 1
        depth = 0
        self.queue[0] = seed
        self.mark[seed] = 1
        self.low[seed] = 1
        while depth >= 0:
            node = self.queue[depth]
            if self.cursor[node] < self._begin(node + 1):
                other = self.items[self.cursor[node]]
                self.cursor[node] += 1
                if self.cost[other] == FAR:
                    continue
                if self.mark[other]:
                    self.low[node] = min(self.low[node], self.mark[other])
                else:
                    visits += 1
                    depth += 1
                    self.queue[depth] = other
                    self.mark[other] = visits
                    self.low[other] = visits
                continue
            if self.behind[node] > surplus:
                self._force(node, TRUE)
            depth -= 1
            if depth >= 0:
                parent = self.queue[depth]
                self.low[parent] = min(self.low[parent], self.low[node])
                self.below[parent] += self.below[node]
                if self.low[node] >= self.mark[parent]:
                    self.behind[parent] += self.below[node]

    def _keep_exits(self, seed: int, spare: int) -> None:
        """A node beside all the ways out would shut the piece in, if the piece cannot take it too."""
        if self._size(seed) == ANY_SIZE:
            return
        exits = 0
        last = NONE
        for place in range(self.reached):
            if self.cost[self.reach[place]] == 1:
                exits += 1
                last = self.reach[place]
        if not exits:
            return
        for at in range(self._begin(last), self._begin(last + 1)):
            node = self.items[at]
            is_foreign = self.claim[node] != NONE and self.claim[node] != seed
            if self.chosen[node] == OPEN and self.cost[node] == FAR and (spare == 1 or is_foreign):
                beside = 0
                for around in range(self._begin(node), self._begin(node + 1)):
                    if self.cost[self.items[around]] == 1:
                        beside += 1
                if beside == exits:
                    self._force(node, FALSE)
