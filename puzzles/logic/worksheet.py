"""What a player writes on. A question has nothing to fill in."""

from typing import Any

from rizume.engine.kinds.fields import Draw
from rizume.engine.kinds.worksheet import Worksheet
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.grid.worksheet import GridSheet
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.zebra.puzzle import Zebra
from rizume.puzzles.logic.zebra.worksheet import ZebraSheet


def worksheet(puzzle: LogicGrid | Zebra | Question, draw: Draw) -> Worksheet[Any] | None:
    if isinstance(puzzle, LogicGrid):
        return GridSheet(puzzle, draw)
    return ZebraSheet(puzzle, draw) if isinstance(puzzle, Zebra) else None
