"""Each form of puzzle draws itself."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.kinds.picture import Picture
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.grid import picture as grid
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.question import picture as question
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.zebra import picture as zebra
from rizume.puzzles.logic.zebra.puzzle import Zebra


def draw(state: State[Any], step: Step | None) -> Picture:
    if isinstance(state.puzzle, LogicGrid):
        return grid.draw(state, step)
    if isinstance(state.puzzle, Zebra):
        return zebra.draw(state, step)
    return question.draw(state, step)


def layers(state: State[Any], step: Step | None) -> list[Picture]:
    if isinstance(state.puzzle, LogicGrid):
        return [grid.table(state)]
    return zebra.layers(state, step) if isinstance(state.puzzle, Zebra) else []


def notes(puzzle: LogicGrid | Zebra | Question, steps: Sequence[Step] | None) -> Sequence[str | Message]:
    """What the picture of a puzzle cannot show: the clues, or the rules and the question."""
    if isinstance(puzzle, LogicGrid):
        return grid.notes(puzzle, steps)
    if steps is not None:
        return []
    return zebra.notes(puzzle) if isinstance(puzzle, Zebra) else puzzle.rule_lines
