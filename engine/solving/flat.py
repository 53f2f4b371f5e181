"""Rules as rows of numbers, for the kernel. It checks no index, so each one is vetted here."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.kernel.propagator import TYPES, Propagator
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.rules import sequence
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.count import Count
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.loop import Loop
from rizume.engine.rules.rule import Clause, Rule
from rizume.engine.rules.sum import Sum
from rizume.engine.rules.table import Table

#: No candidate, or no rule.
NONE = -1
#: The role of a vertex that only joins others, and need not hang together with them.
PASSAGE = -1
#: In place of the size of a piece that may have any.
UNSIZED = -1
#: A larger sum would overflow the kernel's numbers or its stack, and is left to `broken`.
LARGEST_SUM = 1 << 50
MOST_TERMS = 200
#: Amounts that must differ each take one bit of a word.
DISTINCT_BITS = 62


class Flat(NamedTuple):
    """See the kernel's method for each type. `named` is the candidates that the rows name."""

    type: str
    rows: Sequence[Sequence[int]]
    named: int
    room: int = 0


def literal_of(candidate: int, holds: bool) -> int:
    """The kernel's number for the fact that a candidate holds, or does not."""
    return 2 * candidate + 1 if holds else 2 * candidate


def fact_of(literal: int) -> tuple[int, bool]:
    """The reverse of `literal_of`."""
    return literal >> 1, literal & 1 == 1


def flatten(rule: Rule, size: int) -> Flat | None:
    """None for a rule that only its own `broken` can judge."""
    rule.vet(0 <= rule.scope < 1 << size)
    flat = _laid_out(rule)
    rule.vet(flat is None or not flat.named & ~rule.scope)
    return flat


def _laid_out(rule: Rule) -> Flat | None:
    """A subclass with a `broken` of its own may mean something else than its data say."""
    check = type(rule).broken
    if isinstance(rule, Clause) and check is Clause.broken:
        return _clause(rule)
    if isinstance(rule, Count) and check is Count.broken:
        return _count(rule)
    if isinstance(rule, Table) and check is Table.broken:
        return Flat("table", [_members(rule, row) for row in rule.rows], union(rule.rows))
    if isinstance(rule, Sum) and check is Sum.broken:
        return _sum(rule)
    if isinstance(rule, sequence.Sequence) and check is sequence.Sequence.broken:
        return _sequence(rule)
    if isinstance(rule, Connected) and rule.sizes:
        return _sizes(rule) if check is Connected.broken else None
    if isinstance(rule, GraphRule) and check in (Connected.broken, Loop.broken):
        return _graph(rule)
    return None


def _members(rule: Rule, mask: int) -> list[int]:
    rule.vet(mask >= 0)
    return bits(mask)


def _clause(rule: Clause) -> Flat:
    literals = [literal_of(candidate, True) for candidate in _members(rule, rule.true)]
    literals += [literal_of(candidate, False) for candidate in _members(rule, rule.false)]
    return Flat("clause", [literals], rule.true | rule.false)


def _count(rule: Count) -> Flat:
    counted = _members(rule, rule.counted)
    least = [len(counted) + 1] * (len(counted) + 2)
    for number in reversed(range(len(counted) + 1)):
        allowed = rule.low <= number <= rule.high and number not in rule.but
        least[number] = number if allowed else least[number + 1]
    return Flat("count", [counted, _members(rule, rule.unless), least], rule.counted | rule.unless)


def _sum(rule: Sum) -> Flat | None:
    floors = [min(term.values(), default=0) for term in rule.terms]
    span = sum(max(term.values(), default=0) for term in rule.terms) - sum(floors)
    part_of = {number: place for place, part in enumerate(rule.apart) for number in part}
    amounts = sorted({(part_of[number], amount) for number in part_of for amount in rule.terms[number].values()})
    if span > LARGEST_SUM or len(rule.terms) > MOST_TERMS or len(amounts) > DISTINCT_BITS:
        return None
    flags = {amount: 1 << rank for rank, amount in enumerate(amounts)}
    bounds = [rule.total - sum(floors), rule.up_to - sum(floors)]
    rows = [[max(-1, min(bound, span + 1)) for bound in bounds]]
    for number, (term, floor) in enumerate(zip(rule.terms, floors, strict=True)):
        part = part_of.get(number, NONE)
        triples = [(candidate, amount - floor, flags.get((part, amount), 0)) for candidate, amount in term.items()]
        rows.append(list(chain(*triples)))
    return Flat("sum", rows, union(map(mask_of, rule.terms)), len(rule.terms))


def _sequence(rule: sequence.Sequence) -> Flat:
    moves = list(chain(*rule.layers))
    nodes = [0, *rule.ends, *(move.source for move in moves), *(move.target for move in moves)]
    rule.vet(min(nodes) >= 0 and max(nodes) < rule.nodes)
    rows = [[rule.nodes], rule.ends, list(chain(*moves))]
    return Flat("sequence", rows, mask_of(move.candidate for move in moves), rule.nodes)


def _graph(rule: GraphRule) -> Flat:
    """Each edge becomes a vertex between its two nodes."""
    nodes, edges = len(rule.nodes), len(rule.edges)
    neighbors: list[list[int]] = [[] for _ in range(nodes)]
    for vertex, (one, other, _) in enumerate(rule.edges, nodes):
        rule.vet(0 <= one < nodes and 0 <= other < nodes and one != other)
        neighbors[one].append(vertex)
        neighbors[other].append(vertex)
        neighbors.append([one, other])
    candidates = [*rule.nodes, *(edge.candidate for edge in rule.edges)]
    if isinstance(rule, Connected):
        sort = "piece"
        roles = [0] * nodes + [PASSAGE] * edges
    else:
        rule.vet(all(node is None for node in rule.nodes))
        sort = "loop"
        roles = [PASSAGE] * nodes + [0] * edges
    rows = [_choosers(candidates), roles, *neighbors, [int(rule.denied)]]
    return Flat(sort, rows, mask_of(each for each in candidates if each is not None), nodes + edges)


def _sizes(rule: Connected) -> Flat | None:
    """The kernel knows only edges that are always there."""
    if any(edge.candidate is not None for edge in rule.edges):
        return None
    nodes = len(rule.nodes)
    sizes = [0] * nodes
    for seed, size in rule.sizes.items():
        rule.vet(0 <= seed < nodes)
        sizes[seed] = UNSIZED if size is None else max(1, min(size, nodes + 1))
    neighbors = [sorted({other for other, _ in rule.around[node]}) for node in range(nodes)]
    rule.vet(all(0 <= other < nodes for its in neighbors for other in its))
    rows = [_choosers(rule.nodes), sizes, *neighbors, [int(rule.denied)]]
    return Flat("sizes", rows, mask_of(each for each in rule.nodes if each is not None), nodes)


def _choosers(candidates: Iterable[int | None]) -> list[int]:
    return [NONE if candidate is None else candidate for candidate in candidates]


def _ragged(rows: Iterable[Sequence[int]]) -> "tuple[array[int], array[int]]":
    """Where each row starts, and all their items."""
    rows = list(rows)
    return array("q", accumulate(map(len, rows), initial=0)), array("q", chain.from_iterable(rows))


@lru_cache(maxsize=4)
def _rivals(groups: Groups, size: int) -> "tuple[array[int], array[int]]":
    """Puzzles of one shape often share their groups."""
    rivals = [*groups.rivals[:size], *[0] * (size - len(groups.rivals))]
    return _ragged(bits(mask & ((1 << size) - 1)) for mask in rivals)


def kernel_for(size: int, groups: Groups, rules: Sequence[tuple[Rule, Flat]]) -> Propagator:
    """The kernel numbers the rules in this order."""
    watchers: list[list[int]] = [[] for _ in range(size)]
    rows: list[Sequence[int]] = []
    first_row = array("q", [0])
    for number, (rule, flat) in enumerate(rules):
        tick()
        scope = bits(rule.scope)
        for candidate in scope:
            watchers[candidate].append(number)
        rows += [scope, *flat.rows]
        first_row.append(len(rows))
    types = array("q", [TYPES[flat.type] for _, flat in rules])
    room = max((flat.room for _, flat in rules), default=0)
    return Propagator(*_rivals(groups, size), *_ragged(watchers), types, first_row, *_ragged(rows), room)


def load(kernel: Propagator, state: State) -> None:
    """Put the kernel in this state, with nothing propagated."""
    size = state.puzzle.size
    everything = (1 << size) - 1
    live, held = ((mask & everything).to_bytes(size // 8 + 1, "little") for mask in (state.live, state.held))
    kernel.load(live, held)
