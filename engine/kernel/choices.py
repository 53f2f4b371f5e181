"""The ways to choose so many members of a mask, in the order of `itertools.combinations`."""

from rizume.engine.kernel import bitset
from rizume.engine.kernel.bitset import Mask


def first(among: Mask, size: int) -> Mask:
    """The lowest members, or 0 if there are too few."""
    others = among
    for _ in range(size):
        if not others:
            return 0
        others = bitset.rest(others)
    return among ^ others


def following(among: Mask, chosen: Mask) -> Mask:
    """The next choice of the same size, or 0 after the last."""
    moved = 0
    while chosen:
        top = bitset.highest(chosen)
        chosen ^= bitset.bit(top)
        moved += 1
        tail = first(among & ~bitset.below(top + 1), moved)
        if tail:
            return chosen | tail
    return 0


def listed(mask: Mask) -> list[int]:
    members = []
    while mask:
        members.append(bitset.lowest(mask))
        mask = bitset.rest(mask)
    return members
