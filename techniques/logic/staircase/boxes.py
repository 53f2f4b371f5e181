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
        step.say = "text" if state.puzzle.cast.names[step.args["item"]] else "alone"
        step.marks = {"base": step.because[0].scope ^ step.set}
        yield step


def _couples(state: State[LogicGrid]) -> Iterator[tuple[int, int]]:
    """The two items of each tick, both ways round. An attribute's value never comes first: many rows may have it."""
    cast = state.puzzle.cast
    for candidate in bits(state.held):
        one, other = cast.pairs[candidate]
        yield one, other
        if not cast.repeats(other):
            yield other, one


def carry_tick(state: State[LogicGrid]) -> Iterator[Step]:
    """Two names that go with the same third go with each other."""
    puzzle, cast = state.puzzle, state.puzzle.cast
    ticked, possible = cast.partners(state.held), partners(state)
    for middle, other in _couples(state):
        if new := ticked[middle] & possible[other] & ~ticked[other]:
            links = [puzzle.link(middle, other, cast.category_of[item]) for item in bits(new)]
            known = cast.boxes[middle][other] | cast.between(middle, new)
            yield Step(cast.between(other, new), 0, links, marks={"base": known}, proof=AT_ONCE)


def carry_cross(state: State[LogicGrid]) -> Iterator[Step]:
    """What cannot go with a name cannot go with that name's partner. The step that crosses most comes first."""
    puzzle, cast, possible = state.puzzle, state.puzzle.cast, partners(state)
    ticked, found = cast.partners(state.held), []
    for item, source in _couples(state):
        shared = union(cast.item_masks[third] for third in thirds(cast, item, source))
        if gone := possible[item] & ~ticked[item] & shared & ~possible[source]:
            found.append((item, source, gone))
    for item, source, gone in sorted(found, key=lambda its: -its[2].bit_count()):
        links = [puzzle.link(item, source, third) for third in sorted({cast.category_of[its] for its in bits(gone)})]
        marks = {"pivot": cast.boxes[item][source], "base": cast.between(source, gone)}
        yield Step(0, cast.between(item, gone), links, marks=marks, proof=AT_ONCE)


def nothing_shared(state: State[LogicGrid]) -> Iterator[Step]:
    """Two names cannot go together if no name of some third category is open to both."""
    puzzle, cast, possible = state.puzzle, state.puzzle.cast, partners(state)
    steps = []
    for candidate in bits(state.open):
        one, other = cast.pairs[candidate]
        for third, link in puzzle.links[candidate].items():
            ones, others = (possible[item] & cast.item_masks[third] for item in (one, other))
            if ones and not ones & others:
                marks = {"base": cast.between(one, ones), "link": cast.between(other, ones)}
                args = {"options": (one, ones), "barred": marks["link"]}
                steps.append(Step(0, link.box, [link], "text", args, marks, size=ones.bit_count(), proof=AT_ONCE))
                break
    return shortest_first(steps)


def locked_lines(state: State[LogicGrid], size: int) -> Iterator[Step]:
    """In one block, some names that have only as many partners left use those up."""
    for step in locked_sets(state, _planes(state.puzzle), size, "lines") if _planes(state.puzzle) else ():
        items = [rule.says.args["item"] for rule in step.because]
        used = union(partners(state)[item] for item in items)
        category = step.because[0].says.args["line"][1]
        step.args = {"items": items, "used": bits(used & state.puzzle.cast.item_masks[category])}
        yield step


@lru_cache(maxsize=1)
def _planes(puzzle: LogicGrid) -> list[Plane]:
    cast, group = puzzle.cast, {mask: number for number, mask in enumerate(puzzle.groups.masks)}

    def lines(side: int, against: int) -> list[int]:
        return [group[cast.lines[item][against]] for item in cast.items[side]]

    return [Plane(lines(one, other), lines(other, one)) for one, other in permutations(cast.proper, 2) if cast.rows > 1]
