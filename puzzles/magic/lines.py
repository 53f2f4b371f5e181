"""The lines of a square, and the hidden ones that follow from them.

Add some lines together and take others away. If every cell that is left is counted equally often, the sum of those
cells is known too. In a 4×4 square, the diagonals and the middle rows less the outer columns leave the center twice:

    1 . . 1     . . . .     1 . . 1     . . . .
    . 1 1 .  +  1 1 1 1  -  1 . . 1  =  . 2 2 .      (2 + 2 - 2) × 34, so the center adds up to 34
    . 1 1 .     1 1 1 1     1 . . 1     . 2 2 .
    1 . . 1     . . . .     1 . . 1     . . . .
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

from rizume.engine.message import Message

SMALLEST_ORDER, LARGEST_ORDER = 3, 70
#: By order and name: the lines to add, and those to take away.
HIDDEN = {
    3: {"middle": ("diag:1 diag:2 row:2", "col:1 col:3")},
    4: {
        "center": ("diag:1 diag:2 row:2 row:3", "col:1 col:4"),
        "corners": ("diag:1 diag:2 row:1 row:4", "col:2 col:3"),
        "ends": ("row:1 row:4 col:2 col:3", "diag:1 diag:2"),
        "sides": ("col:1 col:4 row:2 row:3", "diag:1 diag:2"),
    },
}


class Line(NamedTuple):
    name: str
    #: Counted from 0, in reading order.
    cells: tuple[int, ...]
    total: int
    hidden: bool = False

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
    return [Line(name, tuple(its), magic_sum(order)) for name, its in cells.items()]


def hidden_lines(order: int) -> list[Line]:
    cells = {line.name: line.cells for line in plain_lines(order)}
    found = []
    for name, (added, taken) in HIDDEN.get(order, {}).items():
        times = Counter(cell for line in added.split() for cell in cells[line])
        times.subtract(cell for line in taken.split() for cell in cells[line])
        (each,) = set(times.values()) - {0}
        total = (len(added.split()) - len(taken.split())) * magic_sum(order) // each
        found.append(Line(f"hidden:{name}", tuple(sorted(+times)), total, hidden=True))
    return found
