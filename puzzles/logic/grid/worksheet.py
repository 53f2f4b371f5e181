"""The player ticks and crosses the boxes of the staircase."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.kinds.fields import SHADE, Field
from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.puzzles.logic.grid.picture import blocks, notes
from rizume.puzzles.logic.grid.puzzle import LogicGrid


class GridSheet(Worksheet[LogicGrid]):
    room_for_marks = False

    def find_fields(self) -> list[Field]:
        return [
            Field(self.puzzle.name(candidate), SHADE, {self.puzzle.parts(candidate)[1]: 1 << candidate}, spots=[spot])
            for block in blocks(self.puzzle.staircase)
            for spot, candidate in block.items()
        ]

    def draw(self, entries: int, crosses: int) -> Picture:
        """A tick crosses out the rest of its two lines."""
        live = self.start.after(entries, crosses).live | entries
        return self.picture(State(self.puzzle, live, entries, frozenset()))

    def as_finished(self, entries: int) -> State[Any]:
        """The top tier of blocks says it all, so the others may be left unticked."""
        return super().as_finished(entries | self.puzzle.ticks_of(self.puzzle.rows_of(entries)))

    def notes(self) -> Sequence[Any]:
        return notes(self.puzzle, None)
