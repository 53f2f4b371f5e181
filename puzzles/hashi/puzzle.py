"""The rules, and how bridges are named."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from rizume.engine.bits import bits, just, union
from rizume.engine.kinds.spots import Border, Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.rules.sum import Sum
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import UNKNOWN, Pencil

BRIDGES = range(3)
#: By the three candidates of a span that are live.
LEAST = [min(bits(live), default=0) for live in range(0b1000)]
MOST = [max(bits(live), default=0) for live in range(0b1000)]
MOST_NAMED = 6
#: The wording's key for the numbers of bridges that a span is said to have.
HAS = {(0,): "none", (1,): "one", (2,): "two", (1, 2): "some", (0, 1): "no-double", (0, 2): "no-single"}


class Span(NamedTuple):
    """Two islands in sight of each other, the upper or left one first. It has a candidate for 0, 1 and 2 bridges."""

    ends: Border
    first: int

    @property
    def name(self) -> str:
        return "-".join(map(spot_name, self.ends))

    @property
    def scope(self) -> int:
        return 0b111 << self.first

    @property
    def cells(self) -> list[Spot]:
        """From end to end."""
        (top, left), (bottom, right) = self.ends
        return [(row, column) for row in range(top, bottom + 1) for column in range(left, right + 1)]

    def having(self, *numbers: int) -> int:
        return union(just(self.first + number) for number in numbers if number in BRIDGES)

    def numbers_in(self, candidates: int) -> list[int]:
        return bits(candidates >> self.first & 0b111)

    def least(self, state: State[Any]) -> int:
        return LEAST[state.live >> self.first & 0b111]

    def most(self, state: State[Any]) -> int:
        return MOST[state.live >> self.first & 0b111]

    def spare(self, state: State[Any]) -> int:
        """How many more it can have than it is known to."""
        live = state.live >> self.first & 0b111
        return MOST[live] - LEAST[live]


class Hashi(Pencil):
    """Its clues are the islands."""

    kind = "hashi"

    def __init__(self, grid: Rect, clues: Mapping[Spot, int]) -> None:
        super().__init__(grid, clues)
        by_column = sorted(self.clues, key=lambda island: island[::-1])
        across = [(one, other) for one, other in pairwise(self.clues) if one[0] == other[0]]
        upright = [(one, other) for one, other in pairwise(by_column) if one[1] == other[1]]
        self.spans = [Span(ends, len(BRIDGES) * place) for place, ends in enumerate(sorted(across + upright))]
        self.size = len(BRIDGES) * len(self.spans)

    def parts(self, candidate: int) -> tuple[str, str]:
        place, bridges = divmod(candidate, len(BRIDGES))
        return self.spans[place].name, str(bridges)

    def spans_in(self, candidates: int) -> list[Span]:
        return list(dict.fromkeys(self.spans[candidate // len(BRIDGES)] for candidate in bits(candidates)))

    @cached_property
    def neighbors(self) -> dict[Spot, dict[Spot, Span]]:
        """Of each island, with the span to each."""
        found: dict[Spot, dict[Spot, Span]] = {island: {} for island in self.clues}
        for span in self.spans:
            one, other = span.ends
            found[one][other] = found[other][one] = span
        return found

    def graph_of(self, spans: Iterable[Span]) -> dict[Spot, list[tuple[Spot, int]]]:
        """Each island's neighbors by these spans alone. A span stands there as its candidate for no bridge."""
        graph: dict[Spot, list[tuple[Spot, int]]] = {island: [] for island in self.clues}
        for span in spans:
            one, other = span.ends
            graph[one].append((other, just(span.first)))
            graph[other].append((one, just(span.first)))
        return graph

    def bridges_at(self, state: State[Any], island: Spot) -> int:
        """Those that it is known to have."""
        return sum(span.least(state) for span in self.neighbors[island].values())

    # Rules

    @cached_property
    def groups(self) -> Groups:
        rules = [
            Clause(f"span:{span.name}", Message("rule.span", {"span": span.name}), span.scope) for span in self.spans
        ]
        return Groups(self.size, rules)

    @cached_property
    def numbers(self) -> dict[Spot, Sum]:
        found = {}
        for island, number in self.clues.items():
            if number != UNKNOWN:
                says = Message("rule.island", {"cell": spot_name(island), "number": number})
                terms = [{span.first + n: n for n in BRIDGES} for span in self.neighbors[island].values()]
                found[island] = Sum(f"island:{spot_name(island)}", says, terms, number)
        return found

    @cached_property
    def crossings(self) -> dict[Span, dict[Span, Clause]]:
        """For each span, those that cross it, with the rule that one of the two is empty."""
        found: dict[Span, dict[Span, Clause]] = {span: {} for span in self.spans}
        over: dict[Spot, Span] = {}
        for span in self.spans:
            for water in span.cells[1:-1]:
                other = over.setdefault(water, span)
                if other != span:
                    says = Message("rule.crossing", {"spans": [other.name, span.name]})
                    rule = Clause(f"crossing:{spot_name(water)}", says, span.having(0) | other.having(0))
                    found[span][other] = found[other][span] = rule
        return found

    @cached_property
    def nodes(self) -> dict[Spot, int]:
        return {island: node for node, island in enumerate(self.clues)}

    @cached_property
    def joined(self) -> Connected:
        edges = []
        for span in self.spans:
            one, other = span.ends
            edges += [(self.nodes[one], self.nodes[other], span.first + bridges) for bridges in BRIDGES[1:]]
        return Connected("joined", Message("rule.joined"), [None] * len(self.nodes), edges)

    @cached_property
    def clue_rules(self) -> Sequence[Rule]:
        return list(self.numbers.values())

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        crossings = dict.fromkeys(rule for its in self.crossings.values() for rule in its.values())
        return [*self.clue_rules, *crossings, self.joined]

    # Words

    def say(self, form: str, thing: Any) -> Any:
        if form in ("are", "are-not"):
            return Listing(list(self._facts(thing, form == "are")), "clauses")
        if form == "group":
            names = list(map(spot_name, thing))
            args = {"islands": names, "count": len(names), "first": names[0], "last": names[-1]}
            return Message("few-islands" if len(names) <= MOST_NAMED else "many-islands", args)
        return super().say(form, thing)

    def _facts(self, candidates: int, hold: bool) -> Iterator[Message]:
        """Spans of which the same is said share a clause."""
        alike: dict[str, list[str]] = {}
        for span in self.spans_in(candidates):
            numbers = span.numbers_in(candidates if hold else ~candidates)
            alike.setdefault(HAS.get(tuple(numbers), "any" if numbers else "nothing"), []).append(span.name)
        return (Message(f"has.{key}", {"spans": spans}) for key, spans in alike.items())
