"""Sets of up to 64 small numbers, held as the bits of one word.

This module is never compiled. Compiled code takes the same functions from `bitset.pxd`, where each is an instruction
or two, so call them through the module: `bitset.count(mask)`.
"""

Mask = int


def bit(member: int) -> Mask:
    return 1 << member


def bit_if(condition: bool, member: int) -> Mask:
    """Compiled, it takes no branch."""
    return condition << member


def below(member: int) -> Mask:
    """All the numbers below one that is less than 64."""
    return (1 << member) - 1


def has(mask: Mask, member: int) -> bool:
    return mask >> member & 1 == 1


def count(mask: Mask) -> int:
    return mask.bit_count()


def single(mask: Mask) -> bool:
    return mask.bit_count() == 1


def several(mask: Mask) -> bool:
    return mask & (mask - 1) != 0


def lowest(mask: Mask) -> int:
    """Of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def highest(mask: Mask) -> int:
    """Of a mask that is not empty."""
    return mask.bit_length() - 1


def rest(mask: Mask) -> Mask:
    """Without its lowest member."""
    return mask & (mask - 1)
