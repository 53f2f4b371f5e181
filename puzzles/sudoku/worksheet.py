"""A sudoku holds its player's position, so it can be solved from there."""

from collections.abc import Sequence

from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.message import Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.notes import notes
from rizume.puzzles.sudoku.puzzle import Sudoku


class SudokuSheet(Worksheet[Sudoku]):
    def with_position(self, entries: int, allowed: int | None) -> Sudoku:
        return self.puzzle.with_entries(entries, allowed)

    def notes(self) -> Sequence[Message]:
        return notes(self.puzzle, None)

    def is_stated(self, rule: Rule) -> bool:
        return not rule.name.startswith("45:")
