"""Rules as a careless plug-in might write them. Most are odd, and some name what is not there."""

from rizume.engine.bits import bits, mask_of
from rizume.plugin import Clause, Connected, Count, Loop, Sequence, Sum, Table
from tests.engine.small_rules import DICE, SAYS, THROWS


class Wild:
    def __init__(self, rng, size):
        self.rng, self.size = rng, size

    def rule(self, name):
        makers = [self.clause, self.count, self.sum, self.table, self.sequence, self.loop, self.connected]
        return self.rng.choice(makers)(name)

    def rarely(self, usual, *odd):
        return usual if self.rng.random() < 0.99 else self.rng.choice(odd)

    def some(self, make, most=5):
        return [make() for _ in range(self.rng.randint(0, most))]

    def candidate(self):
        return self.rarely(self.rng.randrange(self.size), self.size, 500, -1, 10**30, 1.0, "a")

    def maybe(self):
        return self.rng.choice([None, self.candidate(), self.candidate()])

    def mask(self):
        mask = mask_of(self.some(lambda: self.rng.randrange(self.size)))
        return self.rarely(mask, ~mask, mask | 1 << self.size, 1 << 500)

    def number(self):
        huge = self.rng.choice([-1, 1]) * 10 ** self.rng.randint(5, 30)
        return self.rarely(self.rng.randint(-1, 4) if self.rng.random() < 0.9 else huge, 0.5, None)

    def term(self):
        """Mostly a whole die, which another term may have too."""
        whole = self.size > max(DICE).bit_length() - 1 and self.rng.random() < 0.9
        candidates = bits(self.rng.choice(DICE)) if whole else self.some(self.candidate, 4)
        return {candidate: self.number() for candidate in candidates}

    def ends(self):
        return self.rarely(self.rng.sample(range(5), 2), [0, 0], [-1, 2], [3, 6])

    def clause(self, name):
        return Clause(name, SAYS, self.mask(), self.mask())

    def count(self, name):
        but = self.some(self.number, 2)
        return Count(name, SAYS, self.mask(), self.number(), self.number(), but=but, unless=self.mask())

    def sum(self, name):
        different = self.rng.random() < 0.5
        return Sum(name, SAYS, self.some(self.term), self.number(), up_to=self.number(), different=different)

    def table(self, name):
        rows = self.some(lambda: self.rng.choice([self.mask(), *self.rng.sample(THROWS, 5)]))
        return Table(name, SAYS, self.rng.choice([self.mask(), (1 << self.size) - 1]), rows)

    def sequence(self, name):
        """Its automaton may lead to states that have no moves, and need not accept any."""
        moves = {(state, symbol): self.rng.randrange(4) for state in range(3) for symbol in self.some(self.number, 9)}
        accepting = self.rng.sample(range(5), self.rng.randint(0, 4))
        return Sequence(name, SAYS, self.some(self.term), 0, lambda *pair: moves.get(pair), accepting.__contains__)

    def loop(self, name):
        return Loop(name, SAYS, dict(self.some(lambda: (self.candidate(), tuple(self.ends())), 9)))

    def connected(self, name):
        """Nodes and edges may share a candidate, two edges may join the same nodes, and a node may have none."""
        nodes = [self.maybe() for _ in range(self.rng.choice([0, 5, 5, 5, 7]))]
        are_plain = self.rng.random() < 0.5
        edges = self.some(lambda: (*self.ends(), None if are_plain else self.maybe()), 8 if nodes else 0)
        sizes = dict(self.some(lambda: (self.rng.randrange(5), self.rarely(self.rng.randint(1, 4), 0, 10**30, 1.5)), 2))
        return Connected(name, SAYS, nodes, edges, sizes=sizes, denied=self.rng.random() < 0.3)
