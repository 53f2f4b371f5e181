"""Arguments from numbers: each needs one of its rectangles.

. 6 . .      Common cells: the 6 lies in the first three columns or the last three. Either way it has the middle two,
. . . .      and no other number gets those.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, common, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.shikaku.puzzle import MOST_NAMED, Shikaku
from rizume.puzzles.shikaku.rectangles import overlap
from rizume.techniques.common.singles import singles


def _unsettled(state: State[Shikaku]) -> Iterator[tuple[Rule, int]]:
    """Each number that has no rectangle yet, with those that are left for it."""
    undecided = state.open
    return ((rule, left) for rule in state.puzzle.numbers.values() if (left := rule.scope & undecided))


def only_rectangle(state: State[Shikaku]) -> Iterator[Step]:
    groups = state.puzzle.groups
    for step in singles(state, groups.all_flags):
        (rule,) = step.because
        in_the_way = [groups.rivals[other] & state.held for other in bits(rule.scope & ~step.set)]
        step.args = rule.says.args
        step.proof = AT_ONCE
        if not in_the_way:
            step.say = "at-once"
        elif all(in_the_way):
            step.say = "blocked"
            step.reads = union(in_the_way)
        yield step


def common_cells(state: State[Shikaku]) -> Iterator[Step]:
    puzzle = state.puzzle
    for rule, left in _unsettled(state):
        cells = overlap(puzzle.rectangles_in(left))
        covering = {spot: puzzle.covers[spot].scope for spot in cells.spots if spot in puzzle.covers}
        if gone := union(covering.values()) & state.open & ~left:
            wanted = [spot for spot, its in covering.items() if its & gone]
            named = list(map(spot_name, wanted)) if len(wanted) <= MOST_NAMED else [cells.name]
            args = {**rule.says.args, "cells": named, "count": len(wanted)}
            yield Step(0, gone, [rule], "text", args, {"cover": left}, proof=AT_ONCE)


def no_room(state: State[Shikaku]) -> Iterator[Step]:
    """A rectangle that cuts every way of one number has a common cell of it. So this takes two, which are rivals."""
    puzzle = state.puzzle
    rivals = puzzle.groups.rivals
    for rule, left in _unsettled(state):
        near = union(rivals[way] for way in bits(left)) & state.open
        for neighbor in puzzle.by_owner(near & ~left):
            if neighbor < rule.says.args["spot"]:
                continue
            rules = [rule, puzzle.numbers[neighbor]]
            its = rules[1].scope & state.open
            cutting = state.open & ~left & ~its
            for way in bits(left):
                cutting &= rivals[way] | common(rivals, its & ~rivals[way])
            for other, gone in puzzle.by_owner(cutting).items():
                args = {"clues": [each.says.args["clue"] for each in rules], **culprits(puzzle, other, gone)}
                yield Step(0, gone, rules, "text", args, {"base": left | its})


def culprits(puzzle: Shikaku, clue: Spot, gone: int) -> dict[str, object]:
    """For the wording of some rectangles of a number that are ruled out."""
    return {"other": puzzle.clue_name(clue), "gone": Listing(puzzle.names(gone), "or")}
