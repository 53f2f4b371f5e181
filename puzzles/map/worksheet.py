"""The player colors regions: on the map, in the boxes of its graph, or in the first column of its table."""

from collections.abc import Mapping

from rizume.engine.kinds.fields import VALUE, Field
from rizume.engine.kinds.picture import Mark, Picture
from rizume.engine.kinds.worksheet import Worksheet
from rizume.puzzles.map.picture import spot_for_marks, spots_of
from rizume.puzzles.map.puzzle import Map


class MapSheet(Worksheet[Map]):
    room_for_marks = False

    def find_fields(self) -> list[Field]:
        puzzle = self.puzzle
        spots, self._texts = spots_of(puzzle)
        return [
            Field(
                name,
                VALUE,
                {color: 1 << puzzle.colored(region, number) for number, color in enumerate(puzzle.colors)},
                spots=spots[region],
            )
            for region, name in enumerate(puzzle.regions)
        ]

    def pencil(self, picture: Picture, field: Field, roles: Mapping[str, str]) -> None:
        colors = self.puzzle.colors
        marks = [Mark(self._texts[slot], slot, roles[color]) for slot, color in enumerate(colors) if color in roles]
        picture.cells[spot_for_marks(field.spots)].marks = marks
