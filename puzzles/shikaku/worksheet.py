"""The player drags out rectangles."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import just
from rizume.engine.kinds.fields import BOX, Field
from rizume.engine.kinds.spots import Spot
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.puzzles.shikaku.puzzle import Shikaku


class ShikakuSheet(Worksheet[Shikaku]):
    def find_fields(self) -> list[Field]:
        return [
            Field(rectangle.name, BOX, {"": just(number)}, spots=rectangle.spots)
            for number, rectangle in enumerate(self.puzzle.rectangles)
        ]

    def left(self, state: State[Any]) -> int:
        return sum(not rule.scope & state.held for rule in self.puzzle.numbers.values())

    def fault_of_box(self, spots: Sequence[Spot]) -> Message:
        inside = [spot for spot in spots if spot in self.puzzle.clues]
        if len(inside) == 1:
            return Message("box.misfit", {"area": len(spots), "clue": self.puzzle.clue_name(inside[0])})
        return Message("box.crowded" if inside else "box.bare", {"count": len(inside)})
