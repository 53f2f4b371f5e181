"""The player ticks and crosses the boxes of the staircase."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import lowest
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

    def name_of(self, field: Field) -> Any:
        """The two that meet in the box, as in "Bob and the pilot"."""
        staircase = self.puzzle.staircase
        return self.puzzle.say("all", [item for item in staircase.pairs[lowest(field.scope)] if staircase.names[item]])

    def draw(self, entries: int, crosses: int) -> Picture:
        """A tick crosses out the rest of its two lines."""
        live = self.start.after(entries, crosses).live | entries
        return self.picture(State(self.puzzle, live, entries, frozenset()))

    def as_finished(self, entries: int) -> State[Any]:
        """The top tier of blocks says it all, so the others may be left unticked."""
        return super().as_finished(entries | self.puzzle.ticks_of(self.puzzle.rows_of(entries)))

    def notes(self) -> Sequence[Any]:
        return notes(self.puzzle, None)
