"""What makes a position promising, in points beside its score.

The plan is to save a common color and remove the rest, so that the saved tiles fall together into one group. What
spoils it is a single tile of another color that never meets its like, above all one buried near the floor.
"""

import math
from random import Random
from typing import NamedTuple

SPREAD = 0.7  # a varied weight is multiplied or divided by up to e to this power
ALIKE = 4  # so many numbers of tiles in a row share their weights


class Weights(NamedTuple):
    """In the order that the kernel reads them. Unless a weight says otherwise, it leaves out the saved color."""

    #: How far, in 128ths, to count on removing a color all at once: the saved one, the next, and each of the others.
    saved: int
    second: int
    others: int
    #: The cost of any color's last tile, which gives up clearing the board.
    lone: int
    #: The worth of a tile that lies on its like.
    stacked: int
    #: The cost of a gap between the columns of one color, and of a tile with no like in its own column or the next.
    gap: int
    stranded: int
    #: The cost of each column.
    column: int
    #: The cost of a patch of the saved color, besides of one of the next color, and of any that is not saved.
    saved_patch: int
    second_patch: int
    patch: int
    #: The cost of a single tile. Besides, when it is: near the floor; on the floor; on saved tiles alone, so that it
    #: cannot fall; and where no fall of one row would give it a partner.
    single: int
    buried: int
    grounded: int
    anchored: int
    remote: int
    #: The worth of a tile that would meet its like by falling one row: beside it, and under it.
    slanted: int
    spaced: int


#: For the full board, and for when only the saved color is left. They were fitted by playing random boards.
EARLY = Weights(128, 55, 22, 400, -9, -5, 93, 35, 35, 10, 25, 57, 52, 2, 32, 12, 12, -6)
LATE = Weights(128, 115, 75, 480, -2, 20, 55, 5, 200, 25, 39, 18, 29, 50, -8, 29, 7, 7)
#: The cost of each better move from the same position. Without it, the children of a few positions fill the beam.
CROWDING = 500


def varied_weights(tiles: int, at_first: int, rng: Random) -> list[list[int]]:
    """A row for each number of unsaved tiles up to `tiles`, of a board that began with `at_first` of them.
    The hope for the saved color is as fitted, and every other weight is somewhat more or less."""
    factors = [1, *(math.exp(rng.uniform(-SPREAD, SPREAD)) for _ in Weights._fields[1:])]
    rows: list[list[int]] = []
    for unsaved in range(0, tiles + 1, ALIKE):
        share = min(1, (unsaved + ALIKE / 2) / max(at_first, 1))
        ends = zip(EARLY, LATE, factors, strict=True)
        rows += [[round((late + (early - late) * share) * factor) for early, late, factor in ends]] * ALIKE
    return rows[: tiles + 1]
