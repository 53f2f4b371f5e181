"""Sets of small numbers, held as the bits of one int."""

from collections.abc import Iterable, Sequence

WIDEST_TOTALS = 1 << 16  # beyond this, a bit for each total costs more than a search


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
    """All that one amount from each of some lists can add up to. The totals should span at most `WIDEST_TOTALS`."""

    def __init__(self, choices: Iterable[Sequence[int]]) -> None:
        floor = 0
        sums = 1  # bit n stands for floor + n
        for amounts in choices:
            least = min(amounts, default=0)
            sums = union([sums << (amount - least) for amount in amounts])
            floor += least
        self._sums = sums
        self._floor = floor

    def __contains__(self, total: int) -> bool:
        return total >= self._floor and contains(self._sums, total - self._floor)

    def any_within(self, low: int, high: int) -> bool:
        low = max(low, self._floor)
        above = self._sums >> (low - self._floor)
        return above != 0 and low + lowest(above) <= high
