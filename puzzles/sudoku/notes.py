"""The rules that a sudoku has beyond the usual ones."""

from collections.abc import Sequence

from rizume.engine.late import late
from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.puzzle import Sudoku

key_to = late(f"{__package__}.variants.key.key_to")


def notes(puzzle: Sudoku, steps: Sequence[Step] | None) -> Sequence[Message]:
    """They stand under the puzzle, and not again under its answer."""
    lines: Sequence[Message] = key_to(puzzle.layout) if puzzle.is_variant and steps is None else []
    return lines
