"""The lines of a square."""

from functools import cache
from typing import NamedTuple

from rizume.engine.message import Message

SMALLEST_ORDER, LARGEST_ORDER = 3, 70
MOST_BLANKS = 36
#: Where the magic sum has to be found, it is one more cell.
SUM_CELL = -1
#: Stored traces cite these as `hidden:NAME`. By order, cells whose mean is that of the whole square.
NAMED_SETS: dict[int, dict[str, tuple[int, ...]]] = {
    3: {"middle": (4,)},
    4: {"center": (5, 6, 9, 10), "corners": (0, 3, 12, 15), "ends": (1, 2, 13, 14), "sides": (4, 7, 8, 11)},
}


class Line(NamedTuple):
    name: str
    #: Counted from 0, in reading order.
    cells: tuple[int, ...]

    @property
    def says(self) -> Message:
        family, _, which = self.name.partition(":")
        return Message(f"line.{family}" if family in ("row", "col") else f"line.{family}-{which}", {"number": which})


def magic_sum(order: int) -> int:
    return order * (order * order + 1) // 2


@cache
def plain_lines(order: int) -> list[Line]:
    area = order * order
    cells = {f"row:{n + 1}": range(n * order, (n + 1) * order) for n in range(order)}
    cells |= {f"col:{n + 1}": range(n, area, order) for n in range(order)}
    cells |= {"diag:1": range(0, area, order + 1), "diag:2": range(order - 1, area - 1, order - 1)}
    return [Line(name, tuple(its)) for name, its in cells.items()]
