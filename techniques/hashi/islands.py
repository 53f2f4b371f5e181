"""What an island lacks, against the room that its neighbors have.

4 ═ ○      Just enough: two neighbors with room for two each take all four.
3 ─ ○      At least one: with room for four and three to build, no neighbor with room for two can go without.
2 ═ ○ ×    Finished: an island with all its bridges gets no more.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rizume.engine.bits import union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.technique import Find
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import forced, one_rule_step, rules_of
from rizume.techniques.hashi.room import Limits, built_at, cramped, lacks, narrowed, open_numbers, rooms


class IslandSite(NamedTuple):
    island: Spot
    scope: int


def finished_island(state: State[Hashi]) -> Iterator[Step]:
    return at_sites(state, _islands, _finished)


def _islands(puzzle: Hashi) -> Iterator[IslandSite]:
    return (IslandSite(island, rule.scope) for island, rule in puzzle.numbers.items())


def _finished(state: State[Hashi], site: IslandSite) -> Step | None:
    if lacks(state, site.island):
        return None
    spans = state.puzzle.neighbors[site.island].values()
    return _step(state, site.island, "text", {span: [span.least(state)] for span in spans}, [])


def by_room(say: str) -> Find:
    """The technique whose steps have this key of the wording."""
    return lambda state: (step for step in at_sites(state, _islands_with_neighbors, _by_room) if step.say == say)


def _islands_with_neighbors(puzzle: Hashi) -> Iterator[IslandSite]:
    for island in puzzle.numbers:
        spans = (span for neighbor in puzzle.neighbors[island] for span in puzzle.neighbors[neighbor].values())
        yield IslandSite(island, union(span.scope for span in spans))


def _by_room(state: State[Hashi], site: IslandSite) -> Step | None:
    island = site.island
    spans = state.puzzle.neighbors[island]
    lack = lacks(state, island)
    room = rooms(state, island)
    spare = sum(room.values()) - lack
    if not room or spare not in (0, 1):
        return None
    limits: Limits
    if spare:
        limits = {spans[other]: BRIDGES[1:] for other in room if room[other] > spare}
        say = "each-way" if len(limits) == len(room) else "some-ways"
    else:
        limits = {spans[other]: [spans[other].least(state) + room[other]] for other in room}
        say = "just-enough" if len(room) > 1 else "one-neighbor"
    told = [Message("toward", {"bridges": room[other], "cell": spot_name(other)}) for other in room]
    args = {"lack": lack, "room": lack + spare, "rest": lack - 1, "rooms": told, "neighbors": list(room)}
    return _step(state, island, say, limits, cramped(state, island), **args)


def _step(state: State[Hashi], island: Spot, say: str, limits: Limits, others: list[Spot], **args: Any) -> Step | None:
    """`others` are the neighbors whose numbers it needs."""
    set, remove = narrowed(state, limits)
    if not set | remove:
        return None
    rule = state.puzzle.numbers[island]
    args |= {**rule.says.args, "islands": [island, *others]}
    return Step(set, remove, [rule, *open_numbers(state, others)], say, args, {"base": built_at(state, [island])})


def too_many(state: State[Hashi]) -> Iterator[Step]:
    """The other techniques take this for granted. It is written down only before a what-if needs it."""
    return at_sites(state, rules_of, _beyond_its_number, "island")


def _beyond_its_number(state: State[Hashi], rule: Rule) -> Step | None:
    found = forced(state, rule)
    return one_rule_step(found, "text", rule.scope & state.held) if found else None
