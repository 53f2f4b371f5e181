"""What the staircase shows without any clue.

        pilot   Ely York
Bob       ○      ×   ·       Bob is the pilot, so the two have the same ticks and crosses everywhere else.
Ely       -
York      ·                  And two names that have no town left in common cannot go together.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from rizume.engine.bits import bits, union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.puzzles.logic.grid.links import thirds
from rizume.puzzles.logic.grid.puzzle import LogicGrid, partners
from rizume.techniques.common.locked import Plane, locked_sets
from rizume.techniques.common.singles import singles


def last_box(state: State[LogicGrid]) -> Iterator[Step]:
    for step in singles(state, state.puzzle.groups.families["name"]):
        step.args = step.because[0].says.args
        step.say = "text" if state.puzzle.staircase.names[step.args["item"]] else "alone"
        step.marks = {"base": step.because[0].scope ^ step.set}
        yield step


def _couples(state: State[LogicGrid]) -> Iterator[tuple[int, int]]:
    """The two items of each tick."""
    for candidate in bits(state.held):
        yield from state.puzzle.staircase.both_ways(candidate)


def carry_tick(state: State[LogicGrid]) -> Iterator[Step]:
    """Two names that go with the same third go with each other."""
    staircase = state.puzzle.staircase
    ticked = staircase.partners(state.held)
    possible = partners(state)
    for middle, other in _couples(state):
        if new := ticked[middle] & possible[other] & ~ticked[other]:
            links = [state.puzzle.link(middle, other, staircase.category_of[item]) for item in bits(new)]
            known = staircase.boxes[middle][other] | staircase.between(middle, new)
            yield Step(staircase.between(other, new), 0, links, marks={"base": known}, proof=AT_ONCE)


def carry_cross(state: State[LogicGrid]) -> Iterator[Step]:
    """What cannot go with a name cannot go with that name's partner. The step that crosses most comes first."""
    staircase = state.puzzle.staircase
    ticked = staircase.partners(state.held)
    possible = partners(state)
    found = []
    for item, source in _couples(state):
        shared = union(staircase.item_masks[third] for third in thirds(staircase, item, source))
        if gone := possible[item] & ~ticked[item] & shared & ~possible[source]:
            found.append((item, source, gone))
    for item, source, gone in sorted(found, key=lambda its: -its[2].bit_count()):
        categories = sorted({staircase.category_of[crossed] for crossed in bits(gone)})
        links = [state.puzzle.link(item, source, third) for third in categories]
        marks = {"pivot": staircase.boxes[item][source], "base": staircase.between(source, gone)}
        yield Step(0, staircase.between(item, gone), links, marks=marks, proof=AT_ONCE)


def nothing_shared(state: State[LogicGrid]) -> Iterator[Step]:
    """Two names cannot go together if no name of some third category is open to both."""
    staircase = state.puzzle.staircase
    possible = partners(state)
    steps = []
    for candidate in bits(state.open):
        one, other = staircase.pairs[candidate]
        for third, link in state.puzzle.links[candidate].items():
            ones = possible[one] & staircase.item_masks[third]
            if ones and not ones & possible[other]:
                marks = {"base": staircase.between(one, ones), "link": staircase.between(other, ones)}
                args = {"options": (one, ones), "barred": marks["link"]}
                steps.append(Step(0, link.box, [link], "text", args, marks, size=ones.bit_count(), proof=AT_ONCE))
                break
    return shortest_first(steps)


def locked_lines(state: State[LogicGrid], size: int) -> Iterator[Step]:
    """In one block, some names that have only as many partners left use those up."""
    if state.puzzle.staircase.rows == 1 or len(state.puzzle.staircase.proper) == 1:
        return
    for step in locked_sets(state, _planes(state.puzzle), size, "lines"):
        items = [rule.says.args["item"] for rule in step.because]
        used = union(partners(state)[item] for item in items)
        category = step.because[0].says.args["line"][1]
        step.args = {"items": items, "used": bits(used & state.puzzle.staircase.item_masks[category])}
        yield step


@lru_cache(maxsize=1)
def _planes(puzzle: LogicGrid) -> list[Plane]:
    staircase = puzzle.staircase
    group = {mask: number for number, mask in enumerate(puzzle.groups.masks)}

    def lines(side: int, against: int) -> list[int]:
        return [group[staircase.lines[item][against]] for item in staircase.items[side]]

    return [Plane(lines(one, other), lines(other, one)) for one, other in permutations(staircase.proper, 2)]
