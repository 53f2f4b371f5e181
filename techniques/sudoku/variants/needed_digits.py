"""A digit that a clue cannot do without.

8 │ . . . │ 1̸    *Must hold:* a cage of 8 in three cells has a 1 however it is made, so no cell that sees it all has.
                 *Locked in:* if a house can only have its 9 inside a cage, each combination without a 9 is out.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, common, several
from rizume.engine.clock import tick
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.variants.memory import remembered
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.sudoku.variants.open_rules import decided_by, fails, open_rules


def must_hold(state: State[Variant]) -> Iterator[Step]:
    rivals = state.puzzle.groups.rivals
    for rule in open_rules(state):
        for places in _needed_digits(state, rule):
            if removed := common(rivals, places) & state.open & ~rule.scope:
                yield Step(0, removed, [rule], args={"rule": rule}, marks={"base": places}, proof=AT_ONCE)


@remembered
def _needed_digits(state: State[Variant], rule: Rule) -> list[int]:
    """For each digit that it cannot do without, the places."""
    layout = state.puzzle.layout
    found = []
    for digit, cells in enumerate(layout.layers(rule.scope & state.open)):
        if several(cells) and fails(state.after(remove=layout.on(digit, cells)), rule):
            found.append(layout.on(digit, cells))
    return found


def locked_in(state: State[Variant]) -> Iterator[Step]:
    layout, groups = state.puzzle.layout, state.puzzle.groups
    undecided = state.open
    in_houses = [(group, group.scope & undecided) for group in groups.rules[layout.area :]]
    unplaced = [(group, places) for group, places in in_houses if several(places)]
    for rule in open_rules(state):
        outside = ~rule.scope
        for group, places in unplaced:
            if places & outside:
                continue
            same_digit = layout.on(layout.digit(places), layout.cells(rule.scope))
            removed = _lost_wherever(state, rule, places)
            if removed & ~same_digit:  # or else it is only a pointing
                yield Step(0, removed, [group, rule], args={"rule": rule, "house": group}, marks={"base": places})


def _lost_wherever(state: State[Variant], rule: Rule, places: int) -> int:
    """What the rule's cells lose, whichever of these holds."""
    tick()
    lost = rule.scope & state.open
    for place in bits(places):
        there = state.supposing(place, True)
        if not fails(there, rule):
            found = decided_by(there, rule)
            if found:
                there = there.after(found.set, found.remove)
            lost &= ~there.live
    return lost
