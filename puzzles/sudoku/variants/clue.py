"""One added rule, as a setter draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message

BOTH_DIAGONALS = ("falling-diagonal", "rising-diagonal")
#: These hold all over the grid, and have no cells.
EVERYWHERE = (
    *BOTH_DIAGONALS,
    "anti-knight",
    "anti-king",
    "disjoint-groups",
    "non-consecutive",
    "negative-ratio",
    "negative-xv",
)
XV_SUMS = {"V": 5, "X": 10}


def usual_values(sort: str, side: int) -> tuple[int, ...]:
    """Those of a clue that shows none."""
    return {"difference": (1,), "ratio": (2,), "whisper": ((side + 1) // 2,)}.get(sort, ())


class VariantClue(NamedTuple):
    """Cells count in reading order from 0, and `values` are as they are printed.

    cage            no repeats; its value, if any, is the sum
    extra-region    no repeats
    odd, even       one cell
    one-of          one cell, and the digits that it may hold
    difference      two cells, and by how much they differ
    ratio           two cells, and how many times the one is the other
    xv              two cells, and their sum
    quadruple       four cells, and digits that they hold
    little-killer   a diagonal from the edge where its sum stands
    sandwich        a row or a column, and the sum between its lowest digit and its highest
    arrow           the cells of its circle and then of its line; its value is how many the circle has
    thermometer     from its bulb
    whisper         a line, and the least by which neighbors differ
    renban, palindrome, between-line
    """

    sort: str
    cells: Sequence[int] = ()
    values: Sequence[int] = ()

    @property
    def value(self) -> int:
        return self.values[0]

    @property
    def total(self) -> int | None:
        """What its cells add up to, if it says so."""
        return self.value if self.sort in ("cage", "xv", "little-killer") and self.values else None

    @property
    def letter(self) -> str:
        """Of an `xv`."""
        return "V" if self.value == XV_SUMS["V"] else "X"

    @property
    def circle(self) -> Sequence[int]:
        """Of an arrow."""
        return self.cells[: self.value]

    @property
    def shaft(self) -> Sequence[int]:
        """Of an arrow."""
        return self.cells[self.value :]

    @property
    def is_a_row(self) -> bool:
        """Of a sandwich."""
        return self.cells[1] == self.cells[0] + 1

    def is_usual(self, side: int) -> bool:
        """Whether its values go without saying."""
        return self.values == usual_values(self.sort, side)

    def spots(self, side: int) -> list[Spot]:
        return [divmod(cell, side) for cell in self.cells]

    def said(self, side: int) -> Message:
        """As a sentence names it: "the 17 cage at r1c1"."""
        if not self.cells:
            return Message(f"clue.{self.sort}")
        spots = self.spots(side)
        args = {"first": spot_name(spots[0]), "last": spot_name(spots[-1]), "values": list(self.values)}
        if self.sort == "sandwich":
            row, column = spots[0]
            args["line"] = str(row + 1 if self.is_a_row else column + 1)
        return Message(f"clue.{self._wording_key()}", args)

    def _wording_key(self) -> str:
        match self.sort:
            case "sandwich":
                return "row-sandwich" if self.is_a_row else "column-sandwich"
            case "xv":
                return self.letter.lower()
            case "cage" if not self.values:
                return "bare-cage"
            case "little-killer" if len(self.cells) == 1:
                return "corner-killer"
        return self.sort
