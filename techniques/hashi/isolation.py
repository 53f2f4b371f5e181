"""All islands are joined, so no group is finished while others lie outside it.

1 × 1          A pair: two 1s, or two 2s, do not use each other up.
1 ─ 2 × 1      A group: nor does the last bridge of a larger one stay inside it.
▒ ▒ ─ ▒ ▒      The only span between two parts has a bridge. If nothing else of their rim is open, parity says how many.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rizume.engine.bits import union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.proof import Cut, Weighted
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span
from rizume.techniques.common.cuts import lone_links, reached_from, smaller_side
from rizume.techniques.common.sites import at_sites
from rizume.techniques.hashi.islands import lacks, narrowed, numbers_of, rooms


class Group(NamedTuple):
    """Islands that bridges join already, and how many bridges they lack in all."""

    islands: tuple[Spot, ...]
    lack: int


def _around(puzzle: Hashi, spans: Sequence[Span]) -> dict[Spot, list[tuple[Spot, int]]]:
    """The graph of these spans."""
    around: dict[Spot, list[tuple[Spot, int]]] = {island: [] for island in puzzle.clues}
    for span in spans:
        for one, other in span.ends, span.ends[::-1]:
            around[one].append((other, span.having(0)))
    return around


@per_state
def _groups(state: State[Hashi]) -> dict[Spot, Group]:
    around = _around(state.puzzle, [span for span in state.puzzle.spans if span.least(state)])
    groups: dict[Spot, Group] = {}
    for island in around:
        if island not in groups:
            islands = tuple(sorted(reached_from(around, island)))
            groups |= dict.fromkeys(islands, Group(islands, sum(lacks(state, each) for each in islands)))
    return groups


def _closed_by(state: State[Hashi], islands: Sequence[Spot], bridges: int) -> list[Spot]:
    """The islands that so many more bridges among these would close off from the rest, if any."""
    groups = dict.fromkeys(_groups(state)[island] for island in islands)
    if sum(group.lack for group in groups) != 2 * bridges:
        return []
    closed = sorted(island for group in groups for island in group.islands)
    return closed if len(closed) < len(state.puzzle.clues) else []


def _closing_step(state: State[Hashi], closed: Sequence[Spot], limits: Mapping[Span, range], **args: Any) -> Step:
    puzzle = state.puzzle
    built = union(span.scope for island in closed for span in puzzle.neighbors[island].values() if span.least(state))
    rules, marks = [*numbers_of(state, closed), puzzle.joined], {"base": built & state.live}
    return Step(*narrowed(state, limits), rules, "text", {"islands": closed, **args}, marks, size=len(closed))


def isolated_pair(state: State[Hashi]) -> Iterator[Step]:
    return at_sites(state, _pairs, _pair_step)


def _pairs(puzzle: Hashi) -> Iterator[Span]:
    for span in puzzle.spans:
        one, other = map(puzzle.clues.get, span.ends)
        if one == other and one in BRIDGES and len(puzzle.clues) > 2:
            yield span


def _pair_step(state: State[Hashi], span: Span) -> Step | None:
    number = state.puzzle.clues[span.ends[0]]
    if not span.having(number) & state.open:
        return None
    return _closing_step(state, span.ends, {span: range(number)}, number=number)


def isolated_group(state: State[Hashi]) -> Iterator[Step]:
    """A step's size is the number of its islands."""
    steps = []
    for span in state.puzzle.spans_in(state.open):
        more = min(span.most(state) - span.least(state), *(lacks(state, end) for end in span.ends))
        if more > 0 and len(closed := _closed_by(state, span.ends, more)) > 2:
            limits = {span: range(span.least(state) + more)}
            if span.having(span.least(state) + more) & state.open:
                steps.append(_closing_step(state, closed, limits, span=span.name, more=more))
    return shortest_first(steps)


def way_out(state: State[Hashi]) -> Iterator[Step]:
    """An island that would close a group off with all but one of its neighbors builds to that one."""
    steps = []
    for island, spans in state.puzzle.neighbors.items():
        room = rooms(state, island)
        for way in room:
            others = [other for other in room if other != way]
            is_shut = all(other in room or span.least(state) == span.most(state) for other, span in spans.items())
            if len(others) < 2 or not is_shut or spans[way].least(state):
                continue
            if closed := _closed_by(state, [island, *others], lacks(state, island)):
                args = {"cell": spot_name(island), "number": state.puzzle.clues[island], "others": others}
                steps.append(_closing_step(state, closed, {spans[way]: BRIDGES[1:]}, **args))
    return shortest_first(steps)


def _lone_spans(puzzle: Hashi, spans: Sequence[Span], wanted: int) -> Iterator[tuple[Span, list[Spot]]]:
    """Those of the `wanted` that alone among these join two parts, each with its smaller part."""
    around = _around(puzzle, spans)
    for one, other, link in lone_links(around):
        if link & wanted:
            yield puzzle.neighbors[one][other], sorted(smaller_side(around, one, other, link))


def only_link(state: State[Hashi]) -> Iterator[Step]:
    """A step's size is the number of islands in the smaller part."""
    puzzle, steps = state.puzzle, []
    for span, part in _lone_spans(puzzle, [span for span in puzzle.spans if span.most(state)], state.open):
        proof = Cut(puzzle.joined, frozenset(puzzle.nodes[island] for island in part))
        args = {"span": span.name, "islands": part}
        steps.append(
            Step(*narrowed(state, {span: BRIDGES[1:]}), [puzzle.joined], "text", args, proof=proof, size=len(part))
        )
    return shortest_first(steps)


def parity(state: State[Hashi]) -> Iterator[Step]:
    """A bridge inside a part counts at two of its islands. A step's size is the number of those."""
    puzzle, steps = state.puzzle, []
    for span, part in _lone_spans(puzzle, puzzle.spans_in(state.open), puzzle.blank.live):
        lack = sum(lacks(state, island) for island in part)
        fitting = [n for n in span.numbers_in(state.live) if (n - span.least(state)) % 2 == lack % 2]
        if len(fitting) == 1 and all(island in puzzle.numbers for island in part):
            sums = [puzzle.numbers[island] for island in part]
            groups = [
                puzzle.rules[f"span:{each.name}"]
                for each in puzzle.spans_in(union(rule.scope for rule in sums) & state.open)
            ]
            proof = Weighted([*((rule, 1) for rule in sums), *((rule, 0) for rule in groups)])
            args = {"span": span.name, "islands": part, "lack": lack}
            say = "odd" if lack % 2 else "even"
            steps.append(Step(span.having(*fitting), 0, [*sums, *groups], say, args, proof=proof, size=len(part)))
    return shortest_first(steps)
