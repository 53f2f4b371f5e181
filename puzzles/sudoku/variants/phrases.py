"""The forms that a variant's wording may ask for, as in `{rule:named}`."""

from collections.abc import Callable, Sequence
from typing import Any

from rizume.engine.bits import several
from rizume.engine.message import Listing, Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.reasons import MOST_LISTED, why


def _named(layout: Layout, rule: Rule) -> Message:
    """A rule as the subject of a sentence: its clue, a sum of innies or outies, or a cell or a house."""
    args = rule.says.args
    if "clue" in args:
        is_one_of_many = not args["of"].cells and several(layout.cells(rule.scope))
        return Message("clue.at", {"clue": args["clue"], "cells": rule.scope}) if is_one_of_many else args["clue"]
    return Message("clue.leftover", {**args, "all": rule.scope, "rest": abs(args["whole"] - args["parts"])})


def _adds_up(layout: Layout, rule: Rule) -> Message:
    """How the rule of 45 sets some cages against some houses."""
    args = rule.says.args
    if not args["rim"]:
        return Message("adds-up.innies", args)
    return Message("adds-up.both" if args["innies"] else "adds-up.outies", args)


def _added_up(layout: Layout, clues: Sequence[VariantClue]) -> Message | int:
    """A few sums are shown one by one."""
    sums = [clue.value for clue in clues]
    if not 2 <= len(sums) <= MOST_LISTED:
        return sum(sums)
    return Message("why.added-up", {"sums": Listing(sums, "plus"), "total": sum(sums)})


FORMS: dict[str, Callable[[Layout, Any], Any]] = {
    "why": why,
    "named": _named,
    "adds-up": _adds_up,
    "added-up": _added_up,
}
