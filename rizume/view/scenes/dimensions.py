"""The rows, columns and pencil marks that some pictures need room for. The terminal and paper each scale this."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from typing import NamedTuple, Self

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import Spot


class Dimensions(NamedTuple):
    """Pictures that share one can follow each other without a jolt."""

    #: With those of the clues outside the grid, which may be negative.
    rows: range
    columns: range
    #: Of the grid itself.
    height: int
    width: int
    #: How many marks go across a cell, and how many down.
    across: int
    down: int
    #: Of a graph, the width of each cell.
    boxed: Mapping[Spot, int]

    @classmethod
    def of(cls, pictures: Sequence[Picture]) -> Self:
        height, width = max(picture.height for picture in pictures), max(picture.width for picture in pictures)
        spots = [(0, 0), (height - 1, width - 1), *(spot for picture in pictures for spot in picture.outside)]
        rows, columns = (range(min(places), max(places) + 1) for places in zip(*spots, strict=True))
        marks = [mark for picture in pictures for cell in picture.cells.values() for mark in cell.marks]
        longest = max((len(mark.text) for mark in marks), default=1)
        slots = max(1, *(picture.slots for picture in pictures))
        boxed = {(y + down, x): wide for (y, x), wide in pictures[0].boxes.items() for down in (0, 1)}
        across, down = (slots, 1) if boxed else _block_shape(slots, longest)
        return cls(rows, columns, height, width, across, down, boxed)


def _block_shape(slots: int, longest: int) -> tuple[int, int]:
    """How many marks go across a roomy cell, and how many down. Words take a line each."""
    across = ceil(sqrt(slots)) if longest <= 2 else 1
    return across, ceil(slots / across)
