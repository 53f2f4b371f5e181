"""Listing the few ways in which a clue, or two clues together, can still be met.

green == ivory + 1      (ivory, green) is (3, 4) or (4, 5): position 4 is taken either way, so red is not there.
a <= b, a != b          neither clue alone keeps a out of the last position, but no way that meets both has it there.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, islice
from operator import and_

from rizume.engine.bits import bits, union
from rizume.engine.clock import tick
from rizume.engine.model.proof import AT_ONCE, Proof
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.logic.zebra.clue import ZebraClue
from rizume.puzzles.logic.zebra.puzzle import Zebra

MOST_WAYS = 6  # that a step may list
MOST_WAYS_OF_ONE_CLUE = 30  # that a person would go through to find those


def taken_position(state: State[Zebra]) -> Iterator[Step]:
    """Each way to meet a clue gives a position to one of its names, so the rest of that category cannot have it."""
    steps = []
    for clue, ways in _with_few_ways(state, MOST_WAYS).items():
        taken = reduce(and_, (_excluded(state, way) for way in ways))
        if remove := taken & state.open & ~clue.scope:
            steps.append(_listing([clue], ways, remove, AT_ONCE))
    return shortest_first(steps)


def two_clues(state: State[Zebra]) -> Iterator[Step]:
    """Two clues that share a name allow only so many ways, and what none of those has goes."""
    few = _with_few_ways(state, MOST_WAYS_OF_ONE_CLUE)
    steps = []
    for one, other in combinations(few, 2):
        if one.scope & other.scope & state.open:
            tick()
            ways = list(islice(_together(state, few[one], few[other]), MOST_WAYS + 1))
            refused = union(clue.scope & ~clue.allows(state.live) for clue in (one, other))
            remove = (one.scope | other.scope) & state.open & ~refused & ~union(ways)
            if remove and 0 < len(ways) <= MOST_WAYS:
                steps.append(_listing([one, other], ways, remove))
    return shortest_first(steps)


def _with_few_ways(state: State[Zebra], most: int) -> dict[ZebraClue, list[int]]:
    every = {clue: clue.ways(state.live) for clue in state.puzzle.clues}
    return {clue: ways for clue, ways in every.items() if 1 < len(ways) <= most}


def _together(state: State[Zebra], ones: Sequence[int], others: Sequence[int]) -> Iterator[int]:
    for one in ones:
        excluded = _excluded(state, one)
        yield from (one | other for other in others if not other & excluded)


def _excluded(state: State[Zebra], way: int) -> int:
    rivals = state.puzzle.groups.rivals
    return union(rivals[candidate] for candidate in bits(way))


def _listing(clues: Sequence[ZebraClue], ways: list[int], remove: int, proof: Proof | None = None) -> Step:
    args = {"clue": clues[0], "other": clues[-1], "ways": sorted(ways, key=bits)}
    return Step(0, remove, clues, args=args, marks={"base": union(ways)}, size=len(ways), proof=proof)
