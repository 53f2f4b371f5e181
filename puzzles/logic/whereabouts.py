"""Where a hint points."""

from typing import Any

from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.grid.clue import GridClue
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.zebra.clue import ZebraClue


def whereabouts(state: State[Any], step: Step) -> Any:
    """The position that a step fills, or else the clues that it reads."""
    rules = () if step.cases else step.because
    filled = [rule.says.args for rule in rules if "position" in rule.says.args]
    if step.set and filled:
        return Message("hint.position", filled[0])
    if clues := [rule.quote for rule in rules if isinstance(rule, ZebraClue | GridClue)]:
        return Listing(clues)
    if lines := [Message("hint.line", rule.says.args) for rule in rules if "line" in rule.says.args]:
        return Listing(lines)
    if links := [rule.says.args for rule in rules if "other" in rule.says.args]:
        return Message("hint.link", links[0])
    variables = looked_at(state, step)
    return Message("hint.lines", {"cells": variables.items}) if isinstance(state.puzzle, LogicGrid) else variables
