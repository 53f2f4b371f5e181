"""The player fills in the boxes and gives each letter a digit. Nobody writes the carries."""

from collections.abc import Mapping, Sequence
from typing import Any

from rizume.engine.kinds.fields import VALUE, Field
from rizume.engine.kinds.picture import Cell, Mark, Picture
from rizume.engine.kinds.spots import Spot
from rizume.engine.kinds.worksheet import Worksheet
from rizume.engine.model.state import State
from rizume.puzzles.arithmetic.layout import OPEN
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.picture import SMALL, lines_above
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.remarks import notes

#: In an open place that the player's 0 has left without a digit.
NO_DIGIT = "-"


class ArithmeticSheet(Worksheet[Arithmetic]):
    room_for_marks = False

    def find_fields(self) -> list[Field]:
        """An open place that is left alone has no digit, which its variable says by a 0."""
        working = self.puzzle.working
        places: dict[Variable, list[Spot]] = {}
        for spot in sorted(working.cells):
            places.setdefault(working.at[spot], []).append(spot)
        return [
            Field(
                variable.name,
                VALUE,
                {str(digit): variable.mask(digit) for digit in range(variable.size)},
                spots=[self._on_picture(spot) for spot in spots],
                empty=variable.mask(0) if all(working.cells[spot] == OPEN for spot in spots) else 0,
            )
            for variable, spots in places.items()
        ]

    def notes(self) -> Sequence[Any]:
        return notes(self.puzzle)

    def _on_picture(self, spot: Spot) -> Spot:
        return spot[0] + lines_above(self.puzzle), spot[1]

    def picture(self, state: State[Any]) -> Picture:
        """The calculation as it was set, with the digits in it. A letter stays in view beside its digit."""
        working = self.puzzle.working
        picture = self._draw(self.start, None)
        unused = self.puzzle.unused(state.live)
        for spot, written in working.cells.items():
            variable = working.at[spot]
            cell = picture.cells.setdefault(self._on_picture(spot), Cell())
            cell.text = written
            cell.given = written.isalnum()
            if variable.scope & state.held and not written.isdigit():
                digit = NO_DIGIT if spot in unused else variable.shown(state.held)
                cell.text = f"{written}={digit}" if written.isalpha() else digit
                cell.given = False
        picture.slots = 2
        return picture

    def pencil(self, picture: Picture, field: Field, roles: Mapping[str, str]) -> None:
        """They take the place of a box. A letter's follow the letter."""
        marks = [Mark(digit.translate(SMALL), int(digit), role) for digit, role in roles.items()]
        for spot in field.spots:
            cell = picture.cells[spot]
            if cell.text.isalpha():
                cell.text += "".join(mark.text for mark in marks)
            else:
                cell.text = ""
                cell.marks = marks
