"""Two islands that want the same room.

2 · 3      If the 3 did without its way down, it would take all the room of its other neighbors.
·   ·      Then the 2, which needs them too or whose way those bridges cross, could not get its own.
"""

from collections.abc import Iterator

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span
from rizume.techniques.hashi.room import cramped, lacks, narrowed, open_numbers, rooms


def crowding_out(state: State[Hashi]) -> Iterator[Step]:
    for island in state.puzzle.numbers:
        tick()
        room = rooms(state, island)
        for way in room:
            rest = {other: its for other, its in room.items() if other != way}
            if sum(rest.values()) == lacks(state, island) and (step := _doing_without(state, island, way, rest)):
                yield step


def _doing_without(state: State[Hashi], island: Spot, way: Spot, rest: dict[Spot, int]) -> Step | None:
    """`rest` are the bridges that the island must build if it builds no more that way."""
    puzzle = state.puzzle
    spans = puzzle.neighbors[island]
    built = union(spans[other].having(spans[other].least(state) + more) for other, more in rest.items())
    crossed: dict[Span, Rule] = {}
    for other in rest:
        crossed |= {span: rule for span, rule in puzzle.crossings[spans[other]].items() if span.most(state)}
    supposed = built | union(span.having(0) for span in crossed)
    if supposed & ~state.live:
        return None
    after = state.after(supposed)
    affected = [end for span in crossed for end in span.ends]
    affected += [far for near in rest for far in puzzle.neighbors[near]]
    rival = next((other for other in affected if other != island and _falls_short(after, other)), None)
    if rival is None:
        return None
    set, remove = narrowed(state, {spans[way]: BRIDGES[spans[way].least(state) + 1 :]})
    islands = dict.fromkeys([island, rival, *cramped(state, island), *cramped(after, rival)])
    rules = [*open_numbers(state, islands), *(rule for span, rule in crossed.items() if rival in span.ends)]
    args = {"cell": spot_name(island), "number": puzzle.clues[island], "way": spot_name(way), "built": built}
    args |= {"rival": spot_name(rival), "its": puzzle.clues[rival], "islands": [island, rival]}
    return Step(set, remove, rules, "text", args)


def _falls_short(state: State[Hashi], island: Spot) -> bool:
    return island in state.puzzle.numbers and sum(rooms(state, island).values()) < lacks(state, island)
