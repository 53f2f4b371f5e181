"""Sets of small numbers, held as the bits of one int."""

from collections.abc import Iterable, Sequence


def bits(mask: int) -> list[int]:
    """The members of a mask, in ascending order."""
    found = []
    while mask:
        top = mask.bit_length() - 1
        found.append(top)
        mask ^= 1 << top
    found.reverse()
    return found


def mask_of(members: Iterable[int]) -> int:
    mask = 0
    for member in members:
        mask |= 1 << member
    return mask


def just(member: int) -> int:
    """The mask with this member alone."""
    return 1 << member


def contains(mask: int, member: int) -> bool:
    return mask >> member & 1 == 1


def union(masks: Iterable[int]) -> int:
    total = 0
    for mask in masks:
        total |= mask
    return total


def lowest(mask: int) -> int:
    """The smallest member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def several(mask: int) -> bool:
    return mask & (mask - 1) != 0


def common(table: Sequence[int], members: int) -> int:
    """What the table's masks of all these members share, such as the rivals of each candidate of a node."""
    shared = -1
    while members:
        last = members.bit_length() - 1
        shared &= table[last]
        members ^= 1 << last
    return shared


class Totals:
    """All that one amount from each of some lists can add up to."""

    def __init__(self, choices: Iterable[Sequence[int]]) -> None:
        sums, floor = 1, 0  # bit n of `sums` stands for floor + n
        for amounts in choices:
            least = min(amounts, default=0)
            sums, floor = union([sums << amount - least for amount in amounts]), floor + least
        self._sums, self._floor = sums, floor

    def __contains__(self, total: int) -> bool:
        return total >= self._floor and bool(self._sums >> total - self._floor & 1)

    def any_within(self, low: int, high: int) -> bool:
        low = max(low, self._floor)
        above = self._sums >> low - self._floor
        return above != 0 and low + lowest(above) <= high
