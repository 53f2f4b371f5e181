"""A square as a player fills it in."""

from collections.abc import Sequence

from rizume.engine.kinds.fields import Draw
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.message import Message
from rizume.puzzles.magic import notes
from rizume.puzzles.magic.picture import has_marks
from rizume.puzzles.magic.puzzle import MagicSquare


class MagicSheet(Worksheet[MagicSquare]):
    def notes(self) -> Sequence[Message]:
        return notes.rules(self.puzzle)


class MagicSheetWithoutMarks(MagicSheet):
    room_for_marks = False


def worksheet(puzzle: MagicSquare, draw: Draw) -> MagicSheet:
    return (MagicSheet if has_marks(puzzle) else MagicSheetWithoutMarks)(puzzle, draw)
