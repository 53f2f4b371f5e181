"""A way to fill a clue is out if it leaves a cell, a house or another clue none.

7 │ . . │ 34      3 + 4 would leave the third cell nothing, so the cage is 1 + 6 or 2 + 5.

A candidate goes once each way that has it is blocked.
"""

from collections.abc import Iterator, Mapping, Sequence

from rizume.engine.bits import bits, contains, just, lowest, several, union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE
from rizume.puzzles.sudoku.variants.memory import remembered
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.sudoku.variants.open_rules import fails, open_rules

MOST_OPEN_CELLS = 5
MOST_WAYS = 150
#: The rules that one step may cite as blocking.
MOST_BLOCKERS = 2
MOST_WAYS_NAMED = 5


def blocked_combination(state: State[Variant]) -> Iterator[Step]:
    """A step's size is the number of ways that are blocked."""
    rules = [rule for rule in open_rules(state) if sort_of(rule) not in EVERYWHERE]
    return shortest_first(step for rule in rules for step in _blocked(state, rule, rules))


@remembered
def _ways(state: State[Variant], rule: Rule) -> list[int]:
    """Each way to fill its open cells; none if they are too many."""
    layout = state.puzzle.layout
    cells = bits(layout.cells(rule.scope & state.open))
    if not 2 <= len(cells) <= MOST_OPEN_CELLS:
        return []
    begun = [state]
    for cell in cells:
        tick()
        in_cell = layout.in_cells(just(cell))
        longer = (way.supposing(candidate, True) for way in begun for candidate in bits(way.live & in_cell))
        begun = [way for way in longer if not fails(way, rule)]
        if len(begun) > MOST_WAYS:
            return []
    return [way.held & ~state.held for way in begun]


def _blocked(state: State[Variant], rule: Rule, others: Sequence[Rule]) -> Iterator[Step]:
    tick()
    ways = _ways(state, rule)
    reach = union(state.puzzle.groups.rivals[candidate] for candidate in bits(union(ways))) & state.open
    near = [other for other in others if other is not rule and several(other.scope & reach)]
    blockers = {way: blocker for way in ways if (blocker := _blocker(state.after(way), near))}
    doomed = union(ways) & ~union(way for way in ways if way not in blockers)
    while doomed:
        needed = {blocker for way, blocker in blockers.items() if contains(way, lowest(doomed))}
        removed = doomed & ~union(way for way in ways if blockers.get(way) not in needed)
        doomed &= ~removed
        if len(needed) <= MOST_BLOCKERS:
            yield _step(state, rule, removed, {way: blocker for way, blocker in blockers.items() if way & removed})


def _blocker(filled: State[Variant], near: Sequence[Rule]) -> Rule | None:
    groups = filled.puzzle.groups
    if filled.empty:
        return groups.rules[groups.flagged(filled.empty)[0]]
    return next((other for other in near if fails(filled, other)), None)


def _step(state: State[Variant], rule: Rule, removed: int, blockers: Mapping[int, Rule]) -> Step:
    puzzle = state.puzzle
    told: dict[Rule, list[str]] = {}
    for way, blocker in blockers.items():
        digits = [puzzle.parts(candidate)[1] for candidate in puzzle.in_order(way)]
        told.setdefault(blocker, []).append("-".join(digits))
    sentences = [Message("blocked-combination.by", {"ways": _few(ways), "rule": by}) for by, ways in told.items()]
    args = {"rule": rule, "cells": rule.scope & state.open, "blocks": Listing(sentences, "sentences")}
    marks = {"base": rule.scope & state.open & ~removed, "cover": union(by.scope for by in told) & state.open}
    return Step(0, removed, [rule, *told], args=args, marks=marks, size=len(blockers))


def _few(ways: Sequence[str]) -> Listing:
    if len(ways) <= MOST_WAYS_NAMED:
        return Listing(ways, "or")
    named = ways[: MOST_WAYS_NAMED - 1]
    return Listing([*named, Message("blocked-combination.more", {"count": len(ways) - len(named)})], "or")
