"""One added rule, as a setter draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Message

#: These hold all over the grid, and have no cells.
EVERYWHERE = (
    "falling-diagonal",
    "rising-diagonal",
    "anti-knight",
    "anti-king",
    "disjoint-groups",
    "non-consecutive",
    "negative-ratio",
    "negative-xv",
)


class Clue(NamedTuple):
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

    def said(self, side: int) -> Message:
        """As a sentence names it: "the 17 cage at r1c1"."""
        if not self.cells:
            return Message(f"clue.{self.sort}")
        spots = [divmod(cell, side) for cell in self.cells]
        args = {"first": spot_name(spots[0]), "last": spot_name(spots[-1]), "values": list(self.values)}
        key = self.sort
        if self.sort == "sandwich":
            is_row = spots[0][0] == spots[-1][0]
            key, args = (
                ("row-sandwich" if is_row else "column-sandwich"),
                args | {"line": str(spots[0][not is_row] + 1)},
            )
        elif self.sort == "xv":
            key = "v" if self.value == 5 else "x"
        elif self.sort == "cage" and not self.values:
            key = "bare-cage"
        elif self.sort == "little-killer" and len(spots) == 1:
            key = "corner-killer"
        return Message(f"clue.{key}", args)
