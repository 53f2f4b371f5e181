"""The player draws the links. Labels only follow from those."""

from typing import Any

from rizume.engine.bits import bits, just
from rizume.engine.kinds.fields import STROKE, Field
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.puzzles.numberlink.puzzle import Numberlink


class NumberlinkSheet(Worksheet[Numberlink]):
    def find_fields(self) -> list[Field]:
        grid = self.puzzle.board.grid
        fields = []
        for link in bits(grid.links):
            one, other = map(grid.spot, grid.pair(link))
            fields.append(Field(grid.link_name(link), STROKE, {"": just(link)}, edges=[(one, other)]))
        return fields

    def left(self, state: State[Any]) -> int:
        """The pairs that no line joins yet."""
        board = self.puzzle.board
        grid = board.grid
        drawn = state.held & board.grid.links
        lines = {label: grid.flood(just(board.pairs[label][0]), drawn) for label in board.labels}
        joined = [label for label, line in lines.items() if line & board.far_ends(label)]
        return board.clues.bit_count() // 2 - len(joined)

    def with_position(self, entries: int, allowed: int | None) -> Numberlink:
        crosses = 0 if allowed is None else self.scope & ~allowed
        return Numberlink(self.puzzle.board, entries, crosses)
