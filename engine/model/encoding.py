"""A puzzle as the oracle sees it: yes-or-no variables and constraints on them.

Variable n + 1 is candidate n, and a negative literal denies its variable.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

from rizume.engine.bits import bits
from rizume.engine.clock import tick

MOST_PLAIN_CLAUSES = 200  # beyond this, a count is cheaper with helper variables
#: A literal, and the nodes from and to which it leads.
Arc = tuple[int, int, int]


def _totals(terms: Sequence[Mapping[int, int]]) -> set[int]:
    totals = {0}
    for term in terms:
        tick()
        totals = {total + weight for total in totals for weight in term.values()}
    return totals


class Model(ABC):
    """A solver needs only `clause` and `solve`: counts and sums become clauses unless it knows better."""

    def __init__(self, candidates: int) -> None:
        self.candidates = self.variables = candidates
        #: What has been fixed so far. A rule may leave out the clauses that this settles.
        self.live = (1 << candidates) - 1
        self.held = 0

    def fresh(self) -> int:
        """A new helper variable."""
        self.variables += 1
        return self.variables

    @staticmethod
    def literals(candidates: int) -> list[int]:
        return bits(candidates << 1)

    @staticmethod
    def denials(candidates: int) -> list[int]:
        return [-literal for literal in bits(candidates << 1)]

    def all_but(self, candidates: int) -> int:
        return ((1 << self.candidates) - 1) & ~candidates

    def fix(self, live: int, held: int) -> None:
        """What is held is true, and what is not live is false."""
        self.live &= live
        self.held |= held
        for literal in self.literals(held) + self.denials(self.all_but(live)):
            self.clause([literal])

    @abstractmethod
    def clause(self, literals: Sequence[int]) -> None:
        """At least one of the literals holds."""

    @abstractmethod
    def solve(self, given: Sequence[int] = ()) -> int | None:
        """The true candidates of some solution in which the given literals hold. Calls `tick` as it works."""

    def count(self, literals: Sequence[int], low: int, high: int) -> None:
        """Between `low` and `high` of the literals hold."""
        self.count_unless(literals, low, high, ())

    def exactly(self, literals: Sequence[int], number: int) -> None:
        """For a few among hundreds, where `count` would count the many that do not hold."""
        if not 0 < number <= len(literals):
            self.count(literals, number, number)
            return
        tallies = [[literal] for literal in literals]
        while len(tallies) > 1:
            tick()
            pairs = zip(tallies[::2], tallies[1::2], strict=False)
            unpaired = tallies[-1:] if len(tallies) % 2 else []
            tallies = [self._merged(left, right, number + 1) for left, right in pairs] + unpaired
        self.clause([tallies[0][number - 1]])
        for too_many in tallies[0][number:]:
            self.clause([-too_many])

    def _merged(self, left: Sequence[int], right: Sequence[int], most: int) -> list[int]:
        """In a tally, the literal at place n holds if more than n of some others do. It is cut off at `most`."""
        both = [self.fresh() for _ in range(min(len(left) + len(right), most))]
        for one in range(len(left) + 1):
            for other in range(min(len(right), len(both) - one) + 1):
                if one or other:  # at least `one` and at least `other` make at least their sum
                    at_least = [tally[count - 1] for tally, count in ((left, one), (right, other)) if count]
                    self.clause([*(-literal for literal in at_least), both[one + other - 1]])
                if one + other < len(both):  # and so with "at most"
                    self.clause([*left[one : one + 1], *right[other : other + 1], -both[one + other]])
        return both

    def count_unless(self, literals: Sequence[int], low: int, high: int, unless: Sequence[int]) -> None:
        """The same, or else one of `unless` holds."""
        if high < len(literals):
            self._at_most(literals, high, unless)
        if low > 0:
            self._at_most([-literal for literal in literals], len(literals) - low, unless)

    def _at_most(self, literals: Sequence[int], most: int, unless: Sequence[int]) -> None:
        if most < 0:
            self.clause(unless)
        elif comb(len(literals), most + 1) <= MOST_PLAIN_CLAUSES:
            for denied in combinations([-literal for literal in literals], most + 1):
                self.clause((*denied, *unless))
        else:
            from pysat.card import CardEnc

            encoding = CardEnc.atmost(list(literals), most, top_id=self.variables)
            self.variables = max(self.variables, encoding.nv)
            for clause in encoding.clauses:
                self.clause((*clause, *unless))

    def sum(self, terms: Sequence[Mapping[int, int]], total: int, up_to: int | None = None) -> None:
        """Exactly one literal of each term holds, and their weights add up to `total`, or to more `up_to` a limit."""
        totals = {total} if up_to is None else {each for each in _totals(terms) if total <= each <= up_to}
        needed = [totals]  # before each term: the partial sums from which a total can still be reached
        for term in reversed(terms):
            needed.append({after - weight for after in needed[-1] for weight in term.values()})
        needed.pop()
        reached = {0: self.fresh()}
        self.clause([reached[0]])
        for term in terms:
            tick()
            useful = needed.pop()
            onward: dict[int, int] = {}
            for partial, variable in reached.items():
                for literal, weight in term.items():
                    after = partial + weight
                    if after not in useful:
                        self.clause([-variable, -literal])
                        continue
                    if after not in onward:
                        onward[after] = self.fresh()
                    self.clause([-variable, -literal, onward[after]])
            reached = onward
        if totals.isdisjoint(reached):
            self.clause([])

    def acyclic(self, nodes: int, arcs: Sequence[Arc]) -> None:
        """The arcs whose literals hold form no cycle: each leads to a node of lower rank, which is held in binary."""
        ranks = [[self.fresh() for _ in range(nodes.bit_length())] for _ in range(nodes)]
        for literal, source, target in arcs:
            tick()
            undecided = literal  # the digits so far have not shown the source to be higher
            for high, low in zip(ranks[source], ranks[target], strict=True):
                onward = self.fresh()
                self.clause([-undecided, high, -low])
                self.clause([-undecided, high, onward])
                self.clause([-undecided, -low, onward])
                undecided = onward
            self.clause([-undecided])


class LinearModel(Model):
    """A model that also takes amounts, and linear rows over those and the yes-or-no variables."""

    @abstractmethod
    def amount(self) -> int:
        """A new helper variable that is any number from 0 up."""

    @abstractmethod
    def row(self, factors: Mapping[int, int], low: int | None = None, high: int | None = None) -> None:
        """The variables, each times its factor, add up to a total within the bounds."""

    def acyclic(self, nodes: int, arcs: Sequence[Arc]) -> None:
        ranks = [self.amount() for _ in range(nodes)]
        for literal, source, target in arcs:
            self.row({ranks[source]: 1, ranks[target]: -1, literal: -nodes}, low=1 - nodes)
