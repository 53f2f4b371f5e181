"""Cells in reading order, and as rows."""

from collections.abc import Sequence
from typing import TypeVar

from rizume.engine.kinds.formats import CellRow, TypedGrid

T = TypeVar("T")


def in_rows(cells: Sequence[T], width: int) -> list[Sequence[T]]:
    return [cells[first : first + width] for first in range(0, len(cells), width)]


def spaced_grid(text: str) -> TypedGrid:
    """A row to a line, with spaces between the cells, as the kinds write their grids."""
    return TypedGrid(
        [CellRow(line.split(), number) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    )


def count_areas(labels: Sequence[str], width: int) -> int:
    """How many pieces the cells fall into, where neighbors with the same label are joined."""
    unseen = set(range(len(labels)))
    areas = 0
    while unseen:
        areas += 1
        edge = [unseen.pop()]
        while edge:
            cell = edge.pop()
            in_its_row = [other for other in (cell - 1, cell + 1) if other // width == cell // width]
            for other in [*in_its_row, cell - width, cell + width]:
                if other in unseen and labels[other] == labels[cell]:
                    unseen.remove(other)
                    edge.append(other)
    return areas
