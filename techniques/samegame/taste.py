"""What makes a position promising, in points beside its score.

The plan is to save the commonest color and remove all the rest, after which the saved tiles fall together into one
group. What spoils it is a single tile of another color that never meets its like, above all one buried near the floor.
"""

import math
import random
from typing import NamedTuple


class Taste(NamedTuple):
    #: How far to count on removing a color all at once: the one that is saved for last, and each of the others.
    saved: float
    others: float
    #: The cost of a color's last tile, which gives up clearing the board.
    lone: float
    #: The cost of each patch of the saved color.
    split: float
    #: In the other colors, the cost of each tile, each patch and each single tile.
    tile: float
    patch: float
    single: float
    #: What a single tile costs besides when it is near the floor, and when no fall of one row would give it a partner.
    buried: float
    remote: float
    #: The worth of a tile that would meet its like by falling one row.
    slanted: float
    #: The cost of each better move from the same position. Without it, one position's children fill the beam.
    crowding: float


class Style(NamedTuple):
    """A taste for the full board, and one for when only the saved color is left."""

    early: Taste
    late: Taste

    def at(self, progress: float) -> Taste:
        return Taste(*(early + (late - early) * progress for early, late in zip(*self, strict=True)))

    def varied(self, rng: random.Random) -> "Style":
        """The same hope for the saved color, and every other weight somewhat more or less."""
        factors = [1, *(math.exp(rng.uniform(-0.8, 0.8)) for _ in Taste._fields[1:])]
        return Style(*(Taste(*map(math.prod, zip(taste, factors, strict=True))) for taste in self))


#: Fitted by playing random boards.
HOARDER = Style(
    Taste(1.0, 0.12, lone=360, split=23, tile=0, patch=21, single=42, buried=23, remote=6, slanted=16, crowding=80),
    Taste(0.65, 0.47, lone=350, split=105, tile=12, patch=22, single=33, buried=49, remote=24, slanted=1, crowding=50),
)
