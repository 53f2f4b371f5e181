"""A clue together with what stands around it.

8 │ . . . │ 1̸    *Must hold:* a cage of 8 in three cells has a 1 however it is made, so no cell that sees it all has.
                 *Locked in:* if a house can only have its 9 inside a cage, each combination without a 9 is out.
                 *Blocked combination:* a way to fill a clue is out if it leaves a cell or another clue none.
"""

from collections.abc import Iterator, Sequence

from rizume.engine.bits import bits, common, lowest, several, union
from rizume.engine.clock import tick
from rizume.engine.message import Listing, Message
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.sudoku.variants.clue import EVERYWHERE
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.sudoku.variants.looking import decided_by, open_rules, remembered

MOST_OPEN_CELLS, MOST_WAYS, MOST_BLOCKERS = 5, 150, 2


def must_hold(state: State[Variant]) -> Iterator[Step]:
    rivals = state.puzzle.groups.rivals
    for rule in open_rules(state):
        for places in _needed_digits(state, rule):
            if removed := common(rivals, places) & state.open & ~rule.scope:
                yield Step(0, removed, [rule], args={"rule": rule}, marks={"base": places}, proof=AT_ONCE)


@remembered
def _needed_digits(state: State[Variant], rule: Rule) -> list[int]:
    """For each digit that it cannot do without, the places."""
    layout, found = state.puzzle.layout, []
    for digit, cells in enumerate(layout.layers(rule.scope & state.open)):
        if several(cells) and rule.broken(state.after(remove=layout.on(digit, cells))):
            found.append(layout.on(digit, cells))
    return found


def locked_in(state: State[Variant]) -> Iterator[Step]:
    layout, groups = state.puzzle.layout, state.puzzle.groups
    narrow = [(group, places) for group in groups.rules[layout.area :] if several(places := group.scope & state.open)]
    for rule in open_rules(state):
        outside = ~rule.scope
        for group, places in narrow:
            if places & outside:
                continue
            same_digit = layout.on(lowest(places) // layout.area, layout.cells(rule.scope))
            if (removed := _lost_wherever(state, rule, places)) & ~same_digit:  # or else it is only a pointing
                yield Step(0, removed, [group, rule], args={"rule": rule, "house": group}, marks={"base": places})


def _lost_wherever(state: State[Variant], rule: Rule, places: int) -> int:
    """What the rule's cells lose, whichever of these holds."""
    tick()
    lost = rule.scope & state.open
    for place in bits(places):
        there = state.after(1 << place)
        if not state.puzzle.breaks(rule, there):
            found = decided_by(there, rule)
            lost &= ~(there.after(found.set, found.remove) if found else there).live
    return lost


def blocked_combination(state: State[Variant]) -> Iterator[Step]:
    """A step's size is the number of ways that are blocked."""
    rules = [rule for rule in open_rules(state) if sort_of(rule) not in EVERYWHERE]
    return shortest_first(step for rule in rules for step in _blocked(state, rule, rules))


@remembered
def _ways(state: State[Variant], rule: Rule) -> list[int]:
    """Each way to fill its open cells; none if they are too many."""
    layout, ways = state.puzzle.layout, [state]
    cells = bits(layout.cells(rule.scope & state.open))
    if not 2 <= len(cells) <= MOST_OPEN_CELLS:
        return []
    for cell in cells:
        tick()
        every = (way.after(1 << each) for way in ways for each in bits(way.live & layout.in_cells(1 << cell)))
        ways = [way for way in every if not rule.broken(way)]
        if len(ways) > MOST_WAYS:
            return []
    return [way.held & ~state.held for way in ways]


def _blocked(state: State[Variant], rule: Rule, others: Sequence[Rule]) -> Iterator[Step]:
    tick()
    puzzle, ways = state.puzzle, _ways(state, rule)
    reach = union(puzzle.groups.rivals[candidate] for candidate in bits(union(ways)))
    near = [other for other in others if other is not rule and several(other.scope & reach & state.open)]
    blockers = {way: _blocker(state.after(way), near) for way in ways}
    doomed = union(ways) & ~union(way for way in ways if blockers[way] is None)
    while doomed:
        needed = {blocker for way, blocker in blockers.items() if way >> lowest(doomed) & 1 and blocker}
        blocked = [way for way in ways if blockers[way] in needed]
        removed = doomed & ~union(way for way in ways if way not in blocked)
        doomed &= ~removed
        if len(needed) <= MOST_BLOCKERS:
            yield _step(state, rule, removed, {way: blockers[way] for way in blocked if way & removed})


def _blocker(filled: State[Variant], near: Sequence[Rule]) -> Rule | None:
    puzzle = filled.puzzle
    if filled.empty:
        return puzzle.groups.rules[puzzle.groups.flagged(filled.empty)[0]]
    return next((other for other in near if puzzle.breaks(other, filled)), None)


def _step(state: State[Variant], rule: Rule, removed: int, blocked: dict[int, Rule | None]) -> Step:
    puzzle, told = state.puzzle, dict[Rule, list[str]]()
    for way, blocker in blocked.items():
        if blocker:
            told.setdefault(blocker, []).append("-".join(puzzle.parts(each)[1] for each in puzzle.in_order(way)))
    sentences = [Message("blocked-combination.by", {"ways": _few(ways), "rule": by}) for by, ways in told.items()]
    args = {"rule": rule, "cells": rule.scope & state.open, "blocks": Listing(sentences, "sentences")}
    marks = {"base": rule.scope & state.open & ~removed, "cover": union(by.scope for by in told) & state.open}
    return Step(0, removed, [rule, *told], args=args, marks=marks, size=len(blocked))


def _few(ways: Sequence[str]) -> Listing:
    more = Message("blocked-combination.more", {"count": len(ways) - 4})
    return Listing([*ways[:4], more] if len(ways) > 5 else ways, "or")
