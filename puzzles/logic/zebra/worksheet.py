"""The player says who or what is in each position."""

from collections.abc import Mapping, Sequence
from typing import Any

from rizume.engine.kinds.fields import VALUE, Field
from rizume.engine.kinds.picture import Mark, Picture
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.puzzles.logic.zebra.picture import clue_notes, short_name
from rizume.puzzles.logic.zebra.puzzle import Zebra


class ZebraSheet(Worksheet[Zebra]):
    room_for_marks = False

    def find_fields(self) -> list[Field]:
        puzzle = self.puzzle
        return [
            Field(f"{category} {position + 1}", VALUE, self._choices(category, position), spots=[(row, position)])
            for row, category in enumerate(puzzle.categories)
            for position in range(puzzle.positions)
        ]

    def _choices(self, category: str, position: int) -> dict[str, int]:
        names = self.puzzle.categories[category]
        shown = [short_name(name, category) for name in names]
        candidates = [1 << self.puzzle.placed(name, position) for name in names]
        return dict(zip(shown if len(set(shown)) == len(names) else names, candidates, strict=True))

    def picture(self, state: State[Any]) -> Picture:
        picture = super().picture(state)
        for field in self.fields:
            picture.cells[field.spots[0]].given = self.is_given(field)
        return picture

    def pencil(self, picture: Picture, field: Field, roles: Mapping[str, str]) -> None:
        names = list(field.choices)
        marks = [Mark(_beginning(name, names), names.index(name), role) for name, role in roles.items()]
        picture.cells[field.spots[0]].marks = marks

    def notes(self) -> Sequence[Any]:
        """Without the names of each category, which the player chooses from."""
        return clue_notes(self.puzzle)


def _beginning(name: str, names: Sequence[str]) -> str:
    """As much of a name as tells it from the others."""
    beginnings = (name[:length] for length in range(1, len(name)))
    return next((start for start in beginnings if sum(other.startswith(start) for other in names) == 1), name)
