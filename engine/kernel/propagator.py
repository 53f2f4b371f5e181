"""One propagator for all types of rule: what each forces, a trail of that with undo, and the reasons.

A *literal* is twice a candidate, plus 1 if it holds. A rule is some rows of numbers, the first being its scope;
`engine/solving/flat.py` lays them out and vets them.

A rule forces a literal only if it fails when the literal is denied. So one routine finds the reasons of all types: deny
the literal, and forget as many facts as can go with the rule still failing. That is done only when someone asks.
"""

from __future__ import annotations

from array import array

from rizume.engine.clock import tick
from rizume.engine.kernel.sizes import Sizes

OPEN = 0
TRUE = 1
FALSE = 2

CLAUSE = 0
COUNT = 1
TABLE = 2
SEQUENCE = 3
SUM = 4
PIECE = 5
SIZES = 6
LOOP = 7
TYPES = {
    "clause": CLAUSE,
    "count": COUNT,
    "table": TABLE,
    "sequence": SEQUENCE,
    "sum": SUM,
    "piece": PIECE,
    "sizes": SIZES,
    "loop": LOOP,
}

NONE = -1
#: The role of a vertex that only joins others. A node has 0.
PASSAGE = -1
MOST_TRIES = 20_000  # in one search for a sum; after that the sum counts as possible
DEAD_ENDS = 4093  # remembered in such a search
WORK_PER_TICK = 20_000
MOST_GUESSES = 5_000  # in one search for a way to meet several rules; after that they count as possible


def _literal(candidate: int, value: int) -> int:
    return 2 * candidate + 1 if value == TRUE else 2 * candidate


def _value_given(literal: int) -> int:
    """To its candidate."""
    return TRUE if literal & 1 else FALSE


def _opposite(value: int) -> int:
    """Of TRUE or FALSE."""
    return TRUE + FALSE - value


def _zeros(length: int) -> array[int]:
    return array("q", [0]) * (length + 1)


class Propagator:
    """Candidate c excludes `rivals[first_rival[c]:first_rival[c + 1]]`, and stands in the rules `watchers[…]` likewise.

    Rule r has the rows from `first_row[r]` up to the next rule's, and row n is `items[starts[n]:starts[n + 1]]`.
    `room` is the most vertices, automaton nodes or terms that a rule has.
    """

    def __init__(
        self,
        first_rival: array[int],
        rivals: array[int],
        first_watcher: array[int],
        watchers: array[int],
        types: array[int],
        first_row: array[int],
        starts: array[int],
        items: array[int],
        room: int,
    ) -> None:
        self.first_rival = first_rival
        self.rivals = rivals
        self.first_watcher = first_watcher
        self.watchers = watchers
        self.types = types
        self.first_row = first_row
        self.starts = starts
        self.items = items
        self.size = len(first_rival) - 1
        self.rules = len(first_row) - 1
        # For each candidate: its value, its place on the trail, and what the rule in hand forces on it or allows.
        self.value = _zeros(self.size)
        self.place = _zeros(self.size)
        self.forced = _zeros(self.size)
        self.allowed = _zeros(self.size)
        # For each place on the trail: the literal, the rule that forced it, or else the rival that excluded it.
        self.trail = _zeros(self.size)
        self.cause = _zeros(self.size)
        self.excluder = _zeros(self.size)
        self.length = 0
        # The rules to look at, as two rings: the local ones go before those about a whole graph.
        self.waiting = _zeros(2 * self.rules + 2)
        self.is_waiting = _zeros(self.rules)
        self.head = _zeros(2)
        self.tail = _zeros(2)
        self.rings = 2
        # For each candidate, the values that it had in a position that broke no rule.
        self.seen = _zeros(self.size)
        self.guesses = 0
        # Scratch space.
        self.mark = _zeros(room)
        self.low = _zeros(room)
        self.high = _zeros(room)
        self.cursor = _zeros(room)
        self.queue = _zeros(room)
        self.owner = _zeros(room)
        self.dead_ends = _zeros(4 * DEAD_ENDS)
        self.search = 0
        self.tries = 0
        self.work = 0
        self.sizes = Sizes(starts, items, self.value, self.forced, room if SIZES in types else 0)
        # Whether the graph in hand has a vertex where its candidate does not hold.
        self.denied = False

    # The trail

    def load(self, live: bytes, held: bytes) -> None:
        """Begin anew in a state, given as little-endian masks of full length. Every rule waits."""
        self._clear_waiting()
        self.length = 0
        for candidate in range(self.size):
            self.place[candidate] = NONE
            self.forced[candidate] = OPEN
            if not live[candidate >> 3] >> (candidate & 7) & 1:
                self.value[candidate] = FALSE
            elif held[candidate >> 3] >> (candidate & 7) & 1:
                self.value[candidate] = TRUE
            else:
                self.value[candidate] = OPEN
        self.rings = 2
        for rule in range(self.rules):
            self.is_waiting[rule] = 0
            self._enqueue(rule)

    def suppose(self, literal: int) -> bool:
        """False if the opposite is known."""
        if self.value[literal >> 1] == OPEN:
            self._decide(literal, NONE, NONE)
        return self.value[literal >> 1] == _value_given(literal)

    def propagate(self) -> int:
        """Go on until no rule forces anything. Returns the rule that fails, or NONE."""
        while True:
            rule = self._dequeue(self.rings)
            if rule == NONE:
                return NONE
            holds = self._revise(rule, True)
            row = self.first_row[rule]
            for at in range(self.starts[row], self.starts[row + 1]):
                candidate = self.items[at]
                if holds and self.forced[candidate] != OPEN and self.value[candidate] == OPEN:
                    self._decide(_literal(candidate, self.forced[candidate]), rule, NONE)
                self.forced[candidate] = OPEN
            if not holds:
                return rule

    def undo(self, length: int) -> None:
        """Back to when the trail was so long, and nothing was left to propagate."""
        self._clear_waiting()
        while self.length > length:
            self.length -= 1
            self.value[self.trail[self.length] >> 1] = OPEN

    def literals(self) -> list[int]:
        """The trail."""
        return [self.trail[place] for place in range(self.length)]

    def forced_by(self, rule: int) -> list[int] | None:
        """The literals that one rule forces, without deciding them. None for a rule that fails."""
        found = []
        holds = self._revise(rule, True)
        row = self.first_row[rule]
        for at in range(self.starts[row], self.starts[row + 1]):
            candidate = self.items[at]
            if holds and self.forced[candidate] != OPEN and self.value[candidate] == OPEN:
                found.append(_literal(candidate, self.forced[candidate]))
            self.forced[candidate] = OPEN
        return found if holds else None

    def _decide(self, literal: int, rule: int, excluder: int) -> None:
        candidate = literal >> 1
        self.value[candidate] = _value_given(literal)
        self.place[candidate] = self.length
        self.trail[self.length] = literal
        self.cause[self.length] = rule
        self.excluder[self.length] = excluder
        self.length += 1
        for at in range(self.first_watcher[candidate], self.first_watcher[candidate + 1]):
            self._enqueue(self.watchers[at])
        if literal & 1:
            for at in range(self.first_rival[candidate], self.first_rival[candidate + 1]):
                if self.value[self.rivals[at]] == OPEN:
                    self._decide(2 * self.rivals[at], NONE, candidate)

    def _enqueue(self, rule: int) -> None:
        if not self.is_waiting[rule]:
            self.is_waiting[rule] = 1
            ring = 1 if self.types[rule] >= PIECE else 0
            self.waiting[2 * self.tail[ring] + ring] = rule
            self.tail[ring] = 0 if self.tail[ring] == self.rules else self.tail[ring] + 1

    def _dequeue(self, rings: int) -> int:
        for ring in range(rings):
            if self.head[ring] != self.tail[ring]:
                rule = self.waiting[2 * self.head[ring] + ring]
                self.head[ring] = 0 if self.head[ring] == self.rules else self.head[ring] + 1
                self.is_waiting[rule] = 0
                return rule
        return NONE

    def _clear_waiting(self) -> None:
        while self._dequeue(2) != NONE:
            pass

    # Looking ahead

    def first_broken(self) -> int:
        """The first rule that fails as things stand, or NONE."""
        for rule in range(self.rules):
            if not self._revise(rule, False):
                return rule
        return NONE

    def sweep(self, literals: list[int], with_graphs: bool) -> list[tuple[int, int]]:
        """Those that lead to a broken rule, each after how many others. Nothing may be left to propagate.

        What follows from a harmless literal is harmless too, and is not tried.
        """
        for candidate in range(self.size):
            self.seen[candidate] = 0
        self.rings = 2 if with_graphs else 1
        start = self.length
        doomed = []
        for literal in literals:
            if self.seen[literal >> 1] & _value_given(literal):
                continue
            if self.suppose(literal) and self.propagate() == NONE:
                self._see_trail(start)
            else:
                doomed.append((self.length - start, literal))
            self.undo(start)
        self.rings = 2
        return doomed

    def together(self, rules: list[int], candidates: list[int]) -> list[int]:
        """The literals that every way to meet these rules shares, among their open candidates. Load anew after it."""
        self._clear_waiting()
        for rule in range(self.rules):
            self.is_waiting[rule] = 1  # so that no other rule gets in line
        for rule in rules:
            self.is_waiting[rule] = 0
            self._enqueue(rule)
        for candidate in candidates:
            self.seen[candidate] = 0
        self.guesses = 0
        if self.propagate() != NONE:
            return []
        start = self.length
        if not self._completes(candidates, 0):
            return []
        shared = []
        for candidate in candidates:
            for holds in range(2):
                self.undo(start)
                self.guesses = 0
                if self.seen[candidate] & (TRUE if holds else FALSE):
                    continue
                if not (self.suppose(2 * candidate + holds) and self._completes(candidates, 0)):
                    shared.append(2 * candidate + 1 - holds)
        return shared

    def _completes(self, candidates: list[int], first: int) -> bool:
        """Whether the candidates from this one on can be decided with no rule broken. A way that is found is `seen`."""
        if self.propagate() != NONE:
            return False
        while first < len(candidates):
            candidate = candidates[first]
            if self.value[candidate] == OPEN:
                break
            first += 1
        else:
            self._see_trail(0)
            return True
        self.guesses += 1
        if self.guesses > MOST_GUESSES:
            return True
        start = self.length
        for holds in range(1, -1, -1):
            self._decide(2 * candidate + holds, NONE, NONE)
            if self._completes(candidates, first + 1):
                return True
            self.undo(start)
        return False

    def _see_trail(self, start: int) -> None:
        for place in range(start, self.length):
            self.seen[self.trail[place] >> 1] |= _value_given(self.trail[place])

    # Reasons

    def reason(self, rule: int, literal: int, earliest: int) -> list[int]:
        """The decided candidates that a rule needs to force an open literal, or with NONE to fail.

        Those before the place `earliest` on the trail are taken for granted; what was loaded has the place NONE.
        """
        candidate = literal >> 1
        supposed = {}
        if literal != NONE:
            supposed[candidate] = _opposite(_value_given(literal))
            if not literal & 1:
                for at in range(self.first_rival[candidate], self.first_rival[candidate + 1]):
                    supposed[self.rivals[at]] = FALSE
        before = {}
        facts = []
        row = self.first_row[rule]
        for at in range(self.starts[row], self.starts[row + 1]):
            member = self.items[at]
            before[member] = self.value[member]
            if member in supposed:
                self.value[member] = supposed[member]
            elif self.value[member] != OPEN and self.place[member] >= earliest:
                facts.append((self.place[member], member))
        latest_first = [fact[1] for fact in sorted(facts, reverse=True)]
        needed = self._needed(rule, latest_first, before)
        for member in before:
            self.value[member] = before[member]
        return needed

    def _needed(self, rule: int, facts: list[int], values: dict[int, int]) -> list[int]:
        """Forget them all if the rule still fails, and else try each half."""
        for fact in facts:
            self.value[fact] = OPEN
        if not facts or not self._revise(rule, False):
            return []
        for fact in facts:
            self.value[fact] = values[fact]
        if len(facts) == 1:
            return facts
        half = len(facts) // 2
        return self._needed(rule, facts[:half], values) + self._needed(rule, facts[half:], values)

    def slice(self, wanted: list[int]) -> list[tuple[int, int]]:
        """Walking back from these candidates: each literal that they rest on and the rule that forced it, in order."""
        needed = set(wanted)
        kept = []
        for place in range(self.length - 1, -1, -1):
            literal = self.trail[place]
            self.value[literal >> 1] = OPEN
            if literal >> 1 not in needed:
                continue
            if self.cause[place] != NONE:
                kept.append((literal, self.cause[place]))
                needed.update(self.reason(self.cause[place], literal, 0))
            elif self.excluder[place] != NONE:
                needed.add(self.excluder[place])
        for place in range(self.length):
            self.value[self.trail[place] >> 1] = _value_given(self.trail[place])
        kept.reverse()
        return kept

    # One rule. Each of these returns whether it can still hold, and if `forcing` notes in `forced` what it forces.

    def _revise(self, rule: int, forcing: bool) -> bool:
        scope = self.first_row[rule]
        end = self.first_row[rule + 1]
        self._spend(1 + self.starts[end] - self.starts[scope])
        sort = self.types[rule]
        if sort == CLAUSE:
            return self._clause(scope, forcing)
        if sort == COUNT:
            return self._count(scope, forcing)
        if sort == TABLE:
            return self._table(scope, end, forcing)
        if sort == SEQUENCE:
            return self._sequence(scope, end, forcing)
        if sort == SUM:
            return self._sum(scope, end, forcing)
        self.denied = self.items[self.starts[end - 1]] != 0
        if sort == PIECE:
            return self._one_piece(scope, forcing)
        if sort == SIZES:
            holds = self.sizes.revise(scope, forcing, self.denied)
            self._spend(self.sizes.work)
            return holds
        return self._loop(scope, forcing) and self._one_piece(scope, forcing)

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > WORK_PER_TICK:
            self.work = 0
            tick()

    def _tally(self, row: int, value: int) -> int:
        found = 0
        for at in range(self.starts[row], self.starts[row + 1]):
            if self.value[self.items[at]] == value:
                found += 1
        return found

    def _all_live(self, row: int) -> bool:
        for at in range(self.starts[row], self.starts[row + 1]):  # noqa: SIM110 (as a generator it is not compiled)
            if self.value[self.items[at]] == FALSE:
                return False
        return True

    def _force_open(self, row: int, value: int) -> None:
        for at in range(self.starts[row], self.starts[row + 1]):
            if self.value[self.items[at]] == OPEN:
                self.forced[self.items[at]] = value

    def _allow_none(self, scope: int) -> None:
        for at in range(self.starts[scope], self.starts[scope + 1]):
            self.allowed[self.items[at]] = 0

    def _remove_unallowed(self, scope: int) -> None:
        for at in range(self.starts[scope], self.starts[scope + 1]):
            if not self.allowed[self.items[at]]:
                self.forced[self.items[at]] = FALSE

    def _clause(self, scope: int, forcing: bool) -> bool:
        """Its row: the literals."""
        last = NONE
        for at in range(self.starts[scope + 1], self.starts[scope + 2]):
            literal = self.items[at]
            value = self.value[literal >> 1]
            if value == OPEN and last == NONE:
                last = literal
            elif value != _opposite(_value_given(literal)):
                return True
        if forcing and last != NONE:
            self.forced[last >> 1] = _value_given(last)
        return last != NONE

    def _count(self, scope: int, forcing: bool) -> bool:
        """Its rows: what is counted; what makes it lapse; and for each number, the least allowed one from there up."""
        counted = scope + 1
        unless = scope + 2
        if self._tally(unless, TRUE):
            return True
        excuses = self._tally(unless, OPEN)
        held = self._tally(counted, TRUE)
        live = held + self._tally(counted, OPEN)
        least = self.starts[scope + 3] + held
        if self.items[least] > live:
            if forcing and excuses == 1:
                self._force_open(unless, TRUE)
            return excuses > 0
        if forcing and not excuses and live > held:
            if self.items[least + 1] > live:
                self._force_open(counted, FALSE)
            elif self.items[least] == live:
                self._force_open(counted, TRUE)
        return True

    def _table(self, scope: int, end: int, forcing: bool) -> bool:
        """Its rows: the table's."""
        self._allow_none(scope)
        possible = False
        for row in range(scope + 1, end):
            if self._all_live(row):
                if not forcing:
                    return True
                possible = True
                for at in range(self.starts[row], self.starts[row + 1]):
                    self.allowed[self.items[at]] = 1
        if possible:
            self._remove_unallowed(scope)
        return possible

    def _sequence(self, scope: int, end: int, forcing: bool) -> bool:
        """Its rows: the number of nodes; the accepting ones; and all moves in order, as source, candidate, target."""
        for node in range(self.items[self.starts[scope + 1]]):
            self.mark[node] = 0  # 1 once it is reached, and 2 if it also leads to an end
        self.mark[0] = 1
        for at in range(self.starts[scope + 3], self.starts[end], 3):
            if self.mark[self.items[at]] and self.value[self.items[at + 1]] != FALSE:
                self.mark[self.items[at + 2]] = 1
        possible = False
        for at in range(self.starts[scope + 2], self.starts[scope + 3]):
            if self.mark[self.items[at]]:
                self.mark[self.items[at]] = 2
                possible = True
        if possible and forcing:
            self._allow_none(scope)
            for at in range(self.starts[end] - 3, self.starts[scope + 3] - 1, -3):
                candidate = self.items[at + 1]
                if self.mark[self.items[at]] and self.mark[self.items[at + 2]] == 2 and self.value[candidate] != FALSE:
                    self.mark[self.items[at]] = 2
                    self.allowed[candidate] = 1
            self._remove_unallowed(scope)
        return possible

    def _sum(self, scope: int, end: int, forcing: bool) -> bool:
        """Its rows: the bounds; then each term, as candidate, amount from 0 up, and a bit that no two may share."""
        self._allow_none(scope)
        if not self._can_add_up(scope, end, NONE, NONE):
            return False
        if forcing:
            for row in range(scope + 2, end):
                for at in range(self.starts[row], self.starts[row + 1], 3):
                    candidate = self.items[at]
                    untried = self.value[candidate] == OPEN and not self.allowed[candidate]
                    if untried and not self._can_add_up(scope, end, row, at):
                        self.forced[candidate] = FALSE
        return True

    def _can_add_up(self, scope: int, end: int, fixed_row: int, fixed_at: int) -> bool:
        """Perhaps with one term fixed. `low` and `high` get what the terms from each on can add."""
        first = scope + 2
        self.low[end - first] = 0
        self.high[end - first] = 0
        for row in range(end - 1, first - 1, -1):
            least = self.items[fixed_at + 1] if row == fixed_row else NONE
            most = least
            if row != fixed_row:
                for at in range(self.starts[row], self.starts[row + 1], 3):
                    if self.value[self.items[at]] != FALSE:
                        amount = self.items[at + 1]
                        least = amount if least == NONE else min(least, amount)
                        most = max(most, amount)
            if least == NONE:
                return False
            self.cursor[row - first] = fixed_at if row == fixed_row else NONE
            self.low[row - first] = self.low[row - first + 1] + least
            self.high[row - first] = self.high[row - first + 1] + most
        self.search += 1
        self.tries = 0
        possible = self._add_up(scope, end - first, 0, 0, 0 if fixed_at == NONE else self.items[fixed_at + 2])
        self._spend(self.tries)
        return possible

    def _add_up(self, scope: int, terms: int, term: int, total: int, used: int) -> bool:
        """Try the terms from this one on. The candidates of a way that is found are `allowed`."""
        bounds = self.starts[scope + 1]
        if total + self.high[term] < self.items[bounds] or total + self.low[term] > self.items[bounds + 1]:
            return False
        self.tries += 1
        if term == terms or self.tries > MOST_TRIES:
            return True
        fixed = self.cursor[term]
        if fixed != NONE:
            return self._add_up(scope, terms, term + 1, total + self.items[fixed + 1], used)
        slot = 4 * ((used % DEAD_ENDS + 31 * total + 577 * term) % DEAD_ENDS)
        same_place = self.dead_ends[slot] == self.search and self.dead_ends[slot + 1] == term
        if same_place and self.dead_ends[slot + 2] == total and self.dead_ends[slot + 3] == used:
            return False
        row = scope + 2 + term
        for at in range(self.starts[row], self.starts[row + 1], 3):
            if self.value[self.items[at]] == FALSE or used & self.items[at + 2]:
                continue
            if self._add_up(scope, terms, term + 1, total + self.items[at + 1], used | self.items[at + 2]):
                self.allowed[self.items[at]] = 1
                return True
        self.dead_ends[slot] = self.search
        self.dead_ends[slot + 1] = term
        self.dead_ends[slot + 2] = total
        self.dead_ends[slot + 3] = used
        return False

    # Graphs, in which nodes and edges alike are vertices. Their rows: each vertex's candidate or NONE; each one's role;
    # a row of neighbors for each; and whether the candidates are `denied`.

    def _vertices(self, scope: int) -> int:
        return self.starts[scope + 2] - self.starts[scope + 1]

    def _value_of(self, scope: int, vertex: int) -> int:
        candidate = self.items[self.starts[scope + 1] + vertex]
        if candidate == NONE:
            return TRUE
        value = self.value[candidate]
        return _opposite(value) if self.denied and value != OPEN else value

    def _role(self, scope: int, vertex: int) -> int:
        return self.items[self.starts[scope + 2] + vertex]

    def _is_chosen(self, scope: int, vertex: int) -> bool:
        return self._role(scope, vertex) != PASSAGE and self._value_of(scope, vertex) == TRUE

    def _force_vertex(self, scope: int, vertex: int, value: int) -> None:
        if self._value_of(scope, vertex) == OPEN:
            self.forced[self.items[self.starts[scope + 1] + vertex]] = _opposite(value) if self.denied else value

    def _one_piece(self, scope: int, forcing: bool) -> bool:
        """Tarjan's search from a chosen node. What it misses is out, and what alone leads to a chosen node is in.

        `mark` is the order of visits, `low` the earliest that a subtree touches, and `high` whether it has one chosen.
        """
        root = NONE
        for vertex in range(self._vertices(scope)):
            self.mark[vertex] = 0
            self.cursor[vertex] = self.starts[scope + 3 + vertex]
            self.high[vertex] = self._is_chosen(scope, vertex)
            if root == NONE and self.high[vertex]:
                root = vertex
        if root == NONE:
            return True
        visits = 1
        depth = 0
        self.queue[0] = root
        self.mark[root] = 1
        self.low[root] = 1
        while depth >= 0:
            vertex = self.queue[depth]
            if self.cursor[vertex] < self.starts[scope + 4 + vertex]:
                other = self.items[self.cursor[vertex]]
                self.cursor[vertex] += 1
                if self.mark[other]:
                    self.low[vertex] = min(self.low[vertex], self.mark[other])
                elif self._value_of(scope, other) != FALSE:
                    visits += 1
                    depth += 1
                    self.queue[depth] = other
                    self.mark[other] = visits
                    self.low[other] = visits
                continue
            depth -= 1
            if depth >= 0:
                parent = self.queue[depth]
                self.low[parent] = min(self.low[parent], self.low[vertex])
                self.high[parent] |= self.high[vertex]
                if forcing and self.high[vertex] and self.low[vertex] >= self.mark[parent]:
                    self._force_vertex(scope, parent, TRUE)
        for vertex in range(self._vertices(scope)):
            if not self.mark[vertex] and self._role(scope, vertex) != PASSAGE:
                if self.high[vertex]:
                    return False
                if forcing:
                    self._force_vertex(scope, vertex, FALSE)
        return True

    def _claim(self, scope: int, seed: int) -> int:
        """Make a vertex the `owner` of all that is joined to it for sure. Returns how many nodes that is."""
        self.owner[seed] = seed
        self.queue[0] = seed
        done = 0
        length = 1
        nodes = 0
        while done < length:
            vertex = self.queue[done]
            done += 1
            if self._role(scope, vertex) != PASSAGE:
                nodes += 1
            for at in range(self.starts[scope + 3 + vertex], self.starts[scope + 4 + vertex]):
                other = self.items[at]
                if self.owner[other] == NONE and self._value_of(scope, other) == TRUE:
                    self.owner[other] = seed
                    self.queue[length] = other
                    length += 1
        return nodes

    def _loop(self, scope: int, forcing: bool) -> bool:
        """The nodes are the ring's edges, and the passages its dots. `mark` tells the lines that have a loose end."""
        vertices = self._vertices(scope)
        for vertex in range(vertices):
            self.owner[vertex] = NONE
            self.mark[vertex] = 0
        lines = 0
        for vertex in range(vertices):
            if self.owner[vertex] == NONE and self._is_chosen(scope, vertex):
                self._claim(scope, vertex)
                lines += 1
        for vertex in range(vertices):
            if self._role(scope, vertex) == PASSAGE and not self._dot(scope, vertex, forcing):
                return False
        for vertex in range(vertices):
            if self.owner[vertex] == vertex and not self.mark[vertex]:
                if forcing:
                    self._force_open(scope, FALSE)
                return lines == 1
            if forcing and lines > 1 and self._value_of(scope, vertex) == OPEN:
                ends = self.starts[scope + 3 + vertex]
                line = self.owner[self.items[ends]]
                if line != NONE and line == self.owner[self.items[ends + 1]]:
                    self._force_vertex(scope, vertex, FALSE)
        return lines > 0 or self._tally(scope, OPEN) > 0

    def _dot(self, scope: int, dot: int, forcing: bool) -> bool:
        """It has no edge or two."""
        held = 0
        undecided = 0
        for at in range(self.starts[scope + 3 + dot], self.starts[scope + 4 + dot]):
            value = self._value_of(scope, self.items[at])
            if value == TRUE:
                held += 1
            elif value == OPEN:
                undecided += 1
        if held == 1:
            self.mark[self.owner[dot]] = 1
        if forcing and (held == 2 or undecided == 1):
            for at in range(self.starts[scope + 3 + dot], self.starts[scope + 4 + dot]):
                self._force_vertex(scope, self.items[at], TRUE if held == 1 else FALSE)
        return held <= 2 and (held != 1 or undecided > 0)
