"""All islands are joined, so no group is finished while others lie outside it.

1 × 1          A pair: two 1s, or two 2s, do not use each other up.
1 ─ 2 × 1      A group: nor does the last bridge of a larger one stay inside it.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span
from rizume.techniques.common.cuts import reached_from
from rizume.techniques.common.sites import at_sites
from rizume.techniques.hashi.room import Limits, built_at, lacks, narrowed, open_numbers, rooms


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
        more = min(span.spare(state), *(lacks(state, end) for end in span.ends))
        bridges = span.least(state) + more
        if more > 0 and span.having(bridges) & state.open:
            closed = _closed_by(state, span.ends, more)
            if len(closed) > 2:
                steps.append(_closing_step(state, closed, {span: range(bridges)}, span=span.name, more=more))
    return shortest_first(steps)


def way_out(state: State[Hashi]) -> Iterator[Step]:
    """An island that would close a group off with all but one of its neighbors builds to that one."""
    steps = []
    for island, spans in state.puzzle.neighbors.items():
        room = rooms(state, island)
        if len(room) < 3 or any(span.spare(state) for other, span in spans.items() if other not in room):
            continue
        for way in room:
            if spans[way].least(state):
                continue
            others = [other for other in room if other != way]
            if closed := _closed_by(state, [island, *others], lacks(state, island)):
                args = {"cell": spot_name(island), "number": state.puzzle.clues[island], "others": others}
                steps.append(_closing_step(state, closed, {spans[way]: BRIDGES[1:]}, **args))
    return shortest_first(steps)


def _closing_step(state: State[Hashi], closed: Sequence[Spot], limits: Limits, **args: Any) -> Step:
    set, remove = narrowed(state, limits)
    rules = [*open_numbers(state, closed), state.puzzle.joined]
    marks = {"base": built_at(state, closed)}
    return Step(set, remove, rules, "text", {"islands": closed, **args}, marks, size=len(closed))


def _closed_by(state: State[Hashi], islands: Sequence[Spot], bridges: int) -> list[Spot]:
    """The islands that so many more bridges among these would close off from the rest, if any."""
    groups = {_groups(state)[island] for island in islands}
    if sum(group.lack for group in groups) != 2 * bridges:
        return []
    closed = sorted(island for group in groups for island in group.islands)
    return closed if len(closed) < len(state.puzzle.clues) else []


class IslandGroup(NamedTuple):
    """Islands that bridges join already, and how many bridges they lack in all."""

    islands: frozenset[Spot]
    lack: int


@per_state
def _groups(state: State[Hashi]) -> dict[Spot, IslandGroup]:
    graph = state.puzzle.graph_of(span for span in state.puzzle.spans if span.least(state))
    groups: dict[Spot, IslandGroup] = {}
    for island in graph:
        if island not in groups:
            islands = frozenset(reached_from(graph, island))
            groups |= dict.fromkeys(islands, IslandGroup(islands, sum(lacks(state, each) for each in islands)))
    return groups
