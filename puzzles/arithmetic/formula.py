"""A line of any operations, brackets and equals signs, and where its cells stand."""

from dataclasses import dataclass
from functools import cached_property

from rizume.engine.kinds.spots import Spot
from rizume.puzzles.arithmetic.layout import POWER, PaperLayout

#: The picture starts a new line at the first sign past so many cells.
WRAP = 18


@dataclass(frozen=True)
class Formula(PaperLayout):
    """Its rows are its numbers, from the left."""

    #: What stands before each number, and after the last.
    signs: tuple[str, ...] = ()

    @cached_property
    def _places(self) -> tuple[list[list[Spot]], dict[Spot, str]]:
        """The spots of each number, and the sign at each other spot."""
        numbers: list[list[Spot]] = []
        signs: dict[Spot, str] = {}
        line = column = 0
        for between, cells in zip(self.signs, [*(row.cells for row in self.rows), ""], strict=True):
            for sign in between:
                if column > WRAP and sign not in "()" + POWER:
                    line += 1
                    column = 0
                signs[line, column] = sign
                column += 1
            numbers.append([(line, column + place) for place in range(len(cells))])
            column += len(cells)
        return numbers, signs

    @property
    def sign_cells(self) -> dict[Spot, str]:
        return self._places[1]

    @cached_property
    def width(self) -> int:
        return 1 + max(column for spots in (*self._places[0], self.sign_cells) for _, column in spots)

    def line_of(self, index: int) -> int:
        return self.spots(index)[0][0]

    def spots(self, index: int) -> list[Spot]:
        return self._places[0][index]

    @property
    def ruled(self) -> set[int]:
        return set()

    def sign(self, index: int) -> str:
        return ""

    def is_plain_exponent(self, index: int) -> bool:
        return self.signs[index] == POWER and self.rows[index].cells.isdigit()

    def calculation(self) -> str:
        return "".join(sign + row.cells for sign, row in zip(self.signs, self.rows, strict=False)) + self.signs[-1]
