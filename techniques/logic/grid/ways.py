"""Listing the few ways in which a clue, or two together, can still be met.

The pilot is Ann or from Ely. Ann has no cat, and nobody from Ely has one. Either way the pilot has no cat.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations, islice
from operator import and_
from typing import Any, NamedTuple

from rizume.engine.bits import bits, just, union
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.puzzles.logic.grid.clue import CluePart, GridClue
from rizume.puzzles.logic.grid.puzzle import LogicGrid, partners

MOST_WAYS = 4  # that a step may list
MOST_CROSSES = 2  # that a step starts from, unless one box needs more
MOST_WAYS_OF_ONE_CLUE = 32  # that a person would go through to find those
#: A link, and the cross that it carries over.
Carry = tuple[Rule, int]


class _FewWays(NamedTuple):
    clue: GridClue
    part: CluePart
    ways: list[int]


def _few_ways(state: State[LogicGrid], most: int) -> Iterator[_FewWays]:
    for clue in state.puzzle.clues:
        for part in clue.parts:
            if part.scope & state.open:
                ways = part.ways(state.live, state.held)
                if 1 < len(ways) <= most:
                    yield _FewWays(clue, part, ways)


def _new_ticks(state: State[LogicGrid], ways: list[int]) -> list[int]:
    """The ways as a step tells them; or none at all, if they are too many or one has nothing to tell."""
    new = [way & state.open for way in ways]
    return new if len(new) <= MOST_WAYS and all(new) else []


def either_way(state: State[LogicGrid]) -> Iterator[Step]:
    """Each way to meet a clue crosses out the same box: beside one of its ticks, or by carrying a cross over."""
    steps = []
    for clue, part, ways in _few_ways(state, MOST_WAYS):
        tick()
        remove, carried = _crossed_by_each(state, part, ways)
        told = _new_ticks(state, ways)
        if remove and told:
            links = dict.fromkeys(link for link, _ in carried)
            marks = {"base": union(told), "link": union(cross for _, cross in carried)}
            steps.append(Step(0, remove, [clue, *links], "text", {"clue": clue, "ways": told}, marks, size=len(ways)))
    return shortest_first(steps)


def _crossed_by_each(state: State[LogicGrid], part: CluePart, ways: list[int]) -> tuple[int, list[Carry]]:
    """The boxes, and the crosses that are carried to them. What the clue crosses out by itself is left to it."""
    beside = [state.puzzle.staircase.beside(way) | part.scope & ~way for way in ways]
    carried = [_carried(state, way) for way in ways]
    gone = reduce(and_, (near | union(far) for near, far in zip(beside, carried, strict=True)))
    remove = 0
    used: list[Carry] = []
    for candidate in bits(gone & state.open & ~reduce(and_, beside)):
        box = just(candidate)
        more = used + [far[box] for near, far in zip(beside, carried, strict=True) if not box & near]
        if not used or len({cross for _, cross in more}) <= MOST_CROSSES:
            remove |= box
            used = more
    return remove, used


def _carried(state: State[LogicGrid], way: int) -> dict[int, Carry]:
    """The boxes that a way's ticks would carry a cross to."""
    staircase = state.puzzle.staircase
    possible = partners(state)
    carried: dict[int, Carry] = {}
    for candidate in bits(way & state.open):
        for third, link in state.puzzle.links[candidate].items():
            for item, source in staircase.both_ways(candidate):
                for gone in bits(possible[item] & ~possible[source] & staircase.item_masks[third]):
                    carried[staircase.boxes[item][gone]] = link, staircase.boxes[source][gone]
    return carried


def both_clues(state: State[LogicGrid]) -> Iterator[Step]:
    """Two clues about the same boxes allow only so many ways together."""
    steps = []
    for one, other in combinations(_few_ways(state, MOST_WAYS_OF_ONE_CLUE), 2):
        if one.part.scope & other.part.scope & state.open and (step := _both(state, one, other)):
            steps.append(step)
    return shortest_first(steps)


def _both(state: State[LogicGrid], one: _FewWays, other: _FewWays) -> Step | None:
    tick()
    staircase = state.puzzle.staircase
    shared = one.part.scope & other.part.scope
    together = (a | b for a in one.ways for b in other.ways if a & shared == b & shared and not b & staircase.beside(a))
    told = _new_ticks(state, list(islice(together, MOST_WAYS + 1)))
    if not told:
        return None
    ticks = reduce(and_, told)
    crosses = (one.part.scope | other.part.scope) & state.open & ~union(told) & ~staircase.beside(ticks)
    if not ticks | crosses:
        return None
    clues = list(dict.fromkeys([one.clue, other.clue]))
    say = "one" if len(told) == 1 else "text"
    args: dict[str, Any] = {"clues": [clue.quote for clue in clues], "ways": told}
    ones, others = _new_ticks(state, one.ways), _new_ticks(state, other.ways)
    if len(clues) > 1 and ones and others:
        say = f"listed-{say}"
        args |= {"first": one.clue, "second": other.clue, "ones": ones, "others": others}
    return Step(ticks, crosses, clues, say, args, {"base": union(told)}, size=len(told))
