"""The lines of a square."""

from collections.abc import Sequence
from functools import cache
from math import isqrt
from typing import NamedTuple, TypeVar

from rizume.engine.message import Message

T = TypeVar("T")
SMALLEST_ORDER, LARGEST_ORDER = 3, 70
MOST_BLANKS = 36
#: Where the magic sum has to be found, it is one more cell.
SUM_CELL = -1
#: Stored traces cite these as `hidden:NAME`. By order, cells whose mean is that of the whole square.
NAMED_SETS: dict[int, dict[str, tuple[int, ...]]] = {
    3: {"middle": (4,)},
    4: {"center": (5, 6, 9, 10), "corners": (0, 3, 12, 15), "ends": (1, 2, 13, 14), "sides": (4, 7, 8, 11)},
}


class MagicLine(NamedTuple):
    name: str
    #: Counted from 0, in reading order.
    cells: tuple[int, ...]

    @property
    def family(self) -> str:
        return self.name.partition(":")[0]

    @property
    def which(self) -> str:
        return self.name.partition(":")[2]

    @property
    def says(self) -> Message:
        if self.family in ("row", "col"):
            return Message(f"line.{self.family}", {"number": self.which})
        return Message(f"line.{self.family}-{self.which}", {"number": self.which})


def magic_sum(order: int) -> int:
    return order * (order * order + 1) // 2


@cache
def plain_lines(order: int) -> list[MagicLine]:
    area = order * order
    cells = {f"row:{n + 1}": range(n * order, (n + 1) * order) for n in range(order)}
    cells |= {f"col:{n + 1}": range(n, area, order) for n in range(order)}
    cells |= {"diag:1": range(0, area, order + 1), "diag:2": range(order - 1, area - 1, order - 1)}
    return [MagicLine(name, tuple(its)) for name, its in cells.items()]


def in_lines(cells: Sequence[T]) -> list[list[T]]:
    """What each line holds, of a square's cells in reading order."""
    return [[cells[cell] for cell in line.cells] for line in plain_lines(isqrt(len(cells)))]
