"""The player draws the links. Labels only follow from those."""

from typing import Any

from rizume.engine.bits import bits
from rizume.engine.kinds.fields import STROKE, Field
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.puzzles.numberlink.puzzle import Numberlink


class NumberlinkSheet(Worksheet[Numberlink]):
    def find_fields(self) -> list[Field]:
        grid, fields = self.puzzle.board.grid, []
        for link in bits(grid.links):
            one, other = (divmod(cell, grid.width) for cell in grid.pair(link))
            fields.append(Field(grid.link_name(link), STROKE, {"": 1 << link}, edges=[(one, other)]))
        return fields

    def left(self, state: State[Any]) -> int:
        """The pairs that no line joins yet."""
        board = self.puzzle.board
        grid, drawn = board.grid, state.held & board.grid.links
        joined = 0
        for label in board.labels:
            joined += bool(grid.flood(1 << board.pairs[label][0], drawn) & board.far_ends(label))
        return board.clues.bit_count() // 2 - joined

    def with_position(self, entries: int, allowed: int | None) -> Numberlink:
        crosses = 0 if allowed is None else self.scope & ~allowed
        return Numberlink(self.puzzle.board, entries, crosses)
