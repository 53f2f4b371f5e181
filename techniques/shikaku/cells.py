"""Arguments from cells: each needs one of the rectangles that reach it.

. 3 . .      Only the 3 reaches the corner, so it covers that.
. . . 4      A rectangle that leaves a cell out, and cuts off all others that could cover it, would strand that cell.
"""

from collections.abc import Iterator
from itertools import combinations

from rizume.engine.bits import common, several, union
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.shikaku.puzzle import Shikaku
from rizume.techniques.shikaku.numbers import culprits


@per_state
def _free(state: State[Shikaku]) -> list[tuple[Rule, int]]:
    """Each cell that has no rectangle yet, with those that could cover it."""
    undecided = state.open
    return [(rule, left) for rule in state.puzzle.covers.values() if (left := rule.scope & undecided)]


def only_cover(state: State[Shikaku]) -> Iterator[Step]:
    for rule, left in _free(state):
        if not several(left):
            (clue,) = state.puzzle.by_owner(left)
            yield Step(left, 0, [rule], "text", {**rule.says.args, "clue": state.puzzle.clue_name(clue)}, proof=AT_ONCE)


def one_number_reaches(state: State[Shikaku]) -> Iterator[Step]:
    puzzle = state.puzzle
    for rule, left in _free(state):
        clue = puzzle.sole_owner(left)
        if clue and (gone := puzzle.numbers[clue].scope & state.open & ~left):
            args = {**rule.says.args, "clue": puzzle.clue_name(clue)}
            yield Step(0, gone, [rule], "text", args, {"cover": left}, proof=AT_ONCE)


def stranded_cell(state: State[Shikaku]) -> Iterator[Step]:
    puzzle = state.puzzle
    for rule, left in _free(state):
        for other, gone in puzzle.by_owner(common(puzzle.groups.rivals, left) & state.open).items():
            reaching = [puzzle.clue_name(clue) for clue in puzzle.by_owner(left)]
            args = {**rule.says.args, **culprits(puzzle, other, gone), "reaching": reaching}
            yield Step(0, gone, [rule], "text", args, {"base": left}, proof=AT_ONCE)


def two_cells(state: State[Shikaku]) -> Iterator[Step]:
    """Two numbers alone reach both cells, and neither can cover both. So each covers one."""
    puzzle = state.puzzle
    by_pair: dict[tuple[Spot, ...], dict[int, Rule]] = {}
    for rule, left in _free(state):
        clues = tuple(puzzle.by_owner(left))
        if len(clues) == 2:
            by_pair.setdefault(clues, {}).setdefault(left, rule)
    for clues, cells in by_pair.items():
        theirs = union(puzzle.numbers[clue].scope for clue in clues) & state.open
        for one, other in combinations(cells, 2):
            if not one & other and (gone := theirs & ~one & ~other):
                rules = [cells[one], cells[other]]
                args = {
                    "cells": [rule.says.args["cell"] for rule in rules],
                    "clues": list(map(puzzle.clue_name, clues)),
                }
                yield Step(0, gone, rules, "text", args, {"base": one | other})
