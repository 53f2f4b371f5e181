"""A sudoku holds its player's position, so it can be solved from there."""

from collections.abc import Sequence

from rizume.engine.bits import bits
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.message import Message
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.layout import House
from rizume.puzzles.sudoku.notes import notes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.marking import clues_between
from rizume.puzzles.sudoku.variants.puzzle import Variant


class SudokuSheet(Worksheet[Sudoku]):
    def with_position(self, entries: int, allowed: int | None) -> Sudoku:
        return self.puzzle.with_entries(entries, allowed)

    def notes(self) -> Sequence[Message]:
        return notes(self.puzzle, None)

    def is_stated(self, rule: Rule) -> bool:
        return not rule.name.startswith("45:")

    def why_rivals(self, these: int, those: int) -> Sequence[Message]:
        """A cell, a box, a row or a column goes without saying."""
        if not isinstance(self.puzzle, Variant):
            return []
        layout = self.puzzle.layout
        clues = [clue.said(layout.side) for clue in dict.fromkeys(clues_between(layout, these, those))]
        houses = self._added_houses(these, those)
        by_clue, in_house = Message("clash.by-clue", {"clues": clues}), Message("clash.in-house", {"houses": houses})
        return [by_clue] * bool(clues) + [in_house] * bool(houses)

    def _added_houses(self, these: int, those: int) -> list[House]:
        layout = self.puzzle.layout
        pairs = [1 << one | 1 << other for one in bits(these) for other in bits(those) if one != other]
        alike = [layout.cells(pair) for pair in pairs if len(layout.digits_in(pair)) == 1]
        shared = [house for cells in alike for house in layout.houses_holding(cells)[:1]]
        return [house for house in shared if house.family not in ("box", "row", "col")]
