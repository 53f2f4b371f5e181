"""Listing the few ways in which a clue, or two together, can still be met.

The pilot is Ann or from Ely. Ann has no cat, and nobody from Ely has one. Either way the pilot has no cat.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, islice
from operator import and_
from typing import Any

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.puzzles.logic.grid.clue import GridClue, Part
from rizume.puzzles.logic.grid.puzzle import LogicGrid, partners

MOST_WAYS = 4  # that a step may list
MOST_CROSSES = 2  # that a step starts from, unless one box needs more
MOST_WAYS_OF_ONE_CLUE = 32  # that a person would go through to find those


def _few_ways(state: State[LogicGrid], most: int) -> Iterator[tuple[GridClue, Part, list[int]]]:
    for clue in state.puzzle.clues:
        for part in clue.parts:
            if part.scope & state.open and 1 < len(ways := part.ways(state.live, state.held)) <= most:
                yield clue, part, ways


def _carried(state: State[LogicGrid], way: int) -> dict[int, tuple[Rule, int]]:
    """The boxes that a way's ticks would carry a cross to, each with the link and the cross that it comes from."""
    puzzle, cast, possible = state.puzzle, state.puzzle.cast, partners(state)
    carried: dict[int, tuple[Rule, int]] = {}
    for candidate in bits(way & state.open):
        one, other = cast.pairs[candidate]
        for third, link in puzzle.links[candidate].items():
            for item, source in [(one, other)] if cast.repeats(other) else [(one, other), (other, one)]:
                for gone in bits(possible[item] & ~possible[source] & cast.item_masks[third]):
                    carried[cast.boxes[item][gone]] = link, cast.boxes[source][gone]
    return carried


def either_way(state: State[LogicGrid]) -> Iterator[Step]:
    """Each way to meet a clue crosses out the same box: beside one of its ticks, or by carrying a cross over."""
    steps = []
    for clue, part, ways in _few_ways(state, MOST_WAYS):
        tick()
        beside = [state.puzzle.cast.beside(way) | part.scope & ~way for way in ways]
        carried = [_carried(state, way) for way in ways]
        gone = reduce(and_, (near | union(far) for near, far in zip(beside, carried, strict=True)))
        remove, used = 0, list[tuple[Rule, int]]()
        for box in (1 << candidate for candidate in bits(gone & state.open & ~reduce(and_, beside))):
            more = [*used, *(far[box] for near, far in zip(beside, carried, strict=True) if not box & near)]
            if not used or len({cross for _, cross in more}) <= MOST_CROSSES:
                remove, used = remove | box, more
        links, crosses = list(dict.fromkeys(link for link, _ in used)), union(cross for _, cross in used)
        told = [way & state.open for way in ways]
        if remove and all(told):
            marks, args = {"base": union(told), "link": crosses}, {"clue": clue, "ways": told}
            steps.append(Step(0, remove, [clue, *links], "text", args, marks, size=len(ways)))
    return shortest_first(steps)


def both_clues(state: State[LogicGrid]) -> Iterator[Step]:
    """Two clues about the same boxes allow only so many ways together."""
    steps = []
    for (clue, one, ones), (second, other, others) in combinations(_few_ways(state, MOST_WAYS_OF_ONE_CLUE), 2):
        if not (shared := one.scope & other.scope) & state.open:
            continue
        tick()
        agreeing = ((way, its) for way in ones for its in others if way & shared == its & shared)
        ways = list(
            islice((way | its for way, its in agreeing if not its & state.puzzle.cast.beside(way)), MOST_WAYS + 1)
        )
        told = [way & state.open for way in ways]
        if not 0 < len(ways) <= MOST_WAYS or not all(told):
            continue
        ticks = reduce(and_, told)
        crosses = (one.scope | other.scope) & state.open & ~union(ways) & ~state.puzzle.cast.beside(ticks)
        if ticks | crosses:
            clues = list(dict.fromkeys([clue, second]))
            args: dict[str, Any] = {"clues": [its.quote for its in clues], "ways": told}
            say = "one" if len(ways) == 1 else "text"
            each = [[way & state.open for way in its] for its in (ones, others)]
            if len(clues) > 1 and all(len(its) <= MOST_WAYS and all(its) for its in each):
                say, args = (
                    f"listed-{say}",
                    args | {"first": clue, "second": second, "ones": each[0], "others": each[1]},
                )
            steps.append(Step(ticks, crosses, clues, say, args, {"base": union(told)}, size=len(ways)))
    return shortest_first(steps)
