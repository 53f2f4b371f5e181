"""What an island lacks, against the room that its neighbors have.

4 ═ ○      Just enough: two neighbors with room for two each take all four.
3 ─ ○      At least one: with room for four and three to build, no neighbor with room for two can go without.
2 ═ ○ ×    Finished: an island with all its bridges gets no more.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rizume.engine.bits import several, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.technique import Find
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import forced, one_rule_step, rules_of

#: What a `?` lacks: more than any group of islands could give it.
PLENTY = 1000


@per_state
def lacks(state: State[Hashi], island: Spot) -> int:
    puzzle = state.puzzle
    return puzzle.clues[island] - puzzle.bridges_at(state, island) if island in puzzle.numbers else PLENTY


def rooms(state: State[Hashi], island: Spot) -> dict[Spot, int]:
    """The neighbors to which it can still build, and how many more bridges both it and they have room for."""
    own, spans = lacks(state, island), state.puzzle.neighbors[island].items()
    spare = {other: more for other, span in spans if (more := span.most(state) - span.least(state))}
    return {other: room for other, more in spare.items() if (room := min(more, own, lacks(state, other))) > 0}


def cramped(state: State[Hashi], island: Spot) -> list[Spot]:
    """The neighbors whose own numbers limit its room."""
    own, spans = lacks(state, island), state.puzzle.neighbors[island].items()
    return [other for other, span in spans if lacks(state, other) < min(span.most(state) - span.least(state), own)]


def narrowed(state: State[Hashi], limits: Mapping[Span, Iterable[int]]) -> tuple[int, int]:
    """What to set and to remove, so that each span keeps only these numbers of bridges."""
    set = remove = 0
    for span, numbers in limits.items():
        kept = span.having(*numbers) & state.live
        if kept and not several(kept):
            set |= kept & state.open
        else:
            remove |= span.scope & ~kept & state.open
    return set, remove


def numbers_of(state: State[Hashi], islands: Iterable[Spot]) -> list[Rule]:
    """The rules of those that still have something to decide."""
    numbers = state.puzzle.numbers
    return [numbers[island] for island in islands if island in numbers and numbers[island].scope & state.open]


class Island(NamedTuple):
    spot: Spot
    #: Its spans, and its neighbors' too if it looks that far.
    scope: int


def _islands(puzzle: Hashi, with_neighbors: bool) -> Iterator[Island]:
    for island in puzzle.numbers:
        seen = [island, *puzzle.neighbors[island]] if with_neighbors else [island]
        yield Island(island, union(span.scope for each in seen for span in puzzle.neighbors[each].values()))


def _step(
    state: State[Hashi], island: Spot, say: str, limits: Mapping[Span, Iterable[int]], others: list[Spot], **args: Any
) -> Step | None:
    """`others` are the neighbors whose numbers it needs."""
    set, remove = narrowed(state, limits)
    if not set | remove:
        return None
    rule = state.puzzle.numbers[island]
    args |= {**rule.says.args, "islands": [island, *others]}
    built = union(span.scope for span in state.puzzle.neighbors[island].values() if span.least(state))
    return Step(set, remove, [rule, *numbers_of(state, others)], say, args, {"base": built & state.live})


def finished_island(state: State[Hashi]) -> Iterator[Step]:
    return at_sites(state, _islands, _finished, False)


def _finished(state: State[Hashi], site: Island) -> Step | None:
    if lacks(state, site.spot):
        return None
    spans = state.puzzle.neighbors[site.spot].values()
    return _step(state, site.spot, "text", {span: [span.least(state)] for span in spans}, [])


def by_room(*says: str) -> Find:
    """The steps with these keys of the wording."""
    return lambda state: (step for step in at_sites(state, _islands, _by_room, True) if step.say in says)


def _by_room(state: State[Hashi], site: Island) -> Step | None:
    island, spans = site.spot, state.puzzle.neighbors[site.spot]
    lack, room = lacks(state, island), rooms(state, island)
    spare = sum(room.values()) - lack
    if not room or spare not in (0, 1):
        return None
    limits: dict[Span, Iterable[int]]
    if spare:
        limits = {spans[other]: BRIDGES[1:] for other in room if room[other] > spare}
        say = "each-way" if len(limits) == len(room) else "some-ways"
    else:
        limits = {spans[other]: [spans[other].least(state) + room[other]] for other in room}
        say = "just-enough" if len(room) > 1 else "one-neighbor"
    told = [Message("toward", {"bridges": room[other], "cell": spot_name(other)}) for other in room]
    args = {"lack": lack, "room": lack + spare, "rest": lack - 1, "rooms": told, "neighbors": list(room)}
    return _step(state, island, say, limits, cramped(state, island), **args)


def too_many(state: State[Hashi]) -> Iterator[Step]:
    """The other techniques take this for granted. It is written down only before a what-if needs it."""
    return at_sites(state, rules_of, _beyond_its_number, "island")


def _beyond_its_number(state: State[Hashi], rule: Rule) -> Step | None:
    found = forced(state, rule)
    return one_rule_step(found, "text", rule.scope & state.held) if found else None
