"""The containers of the kernel. Compiled, they are plain C arrays."""

from __future__ import annotations

from array import array
from collections.abc import Iterable

from rizume.engine.kernel import bitset
from rizume.engine.kernel.bitset import Mask

ONE_INT = array("i", [0])
ONE_MASK = array("Q", [0])


def ints(count: int, value: int = 0) -> array[int]:
    return (array("i", [value]) if value else ONE_INT) * (count + 1)


def masks(count: int) -> array[Mask]:
    return ONE_MASK * (count + 1)


def flags(count: int) -> bytearray:
    return bytearray(count + 1)


def ints_of(values: Iterable[int]) -> array[int]:
    return array("i", [*values, 0])


class Ints:
    """A list that grows: `at[n]` for each n below `size`."""

    def __init__(self, room: int) -> None:
        self.at = ints(room)
        self.size = 0
        self._room = room

    def append(self, value: int) -> int:
        """Returns the new size."""
        if self.size == self._room:
            self.resize(4 * self.size + 8)
        self.at[self.size] = value
        self.size += 1
        return self.size

    def resize(self, room: int) -> None:
        """Give `at` more room. The new part is 0."""
        old: array[int] = self.at
        self.at = ints(room)
        self.at[: len(old)] = old
        self._room = room

    def listed(self) -> list[int]:
        return [self.at[n] for n in range(self.size)]


class Sets:
    """Rows, each a set of numbers below `limit`. The tables of one operation have the same limit."""

    def __init__(self, rows: int, limit: int) -> None:
        self.width = limit // 64 + 1
        self._rows = rows
        self._words = masks(rows * self.width)

    def reserve(self, rows: int) -> None:
        """Make room for so many rows. New ones are empty."""
        if rows > self._rows:
            old: array[Mask] = self._words
            self._words = masks(2 * rows * self.width)
            self._words[: len(old)] = old
            self._rows = 2 * rows

    def has(self, row: int, member: int) -> bool:
        return bitset.has(self._words[row * self.width + (member >> 6)], member & 63)

    def add(self, row: int, member: int) -> None:
        self._words[row * self.width + (member >> 6)] |= bitset.bit(member & 63)

    def discard(self, row: int, member: int) -> None:
        self._words[row * self.width + (member >> 6)] &= ~bitset.bit(member & 63)

    def clear(self, row: int) -> None:
        start = row * self.width
        for n in range(self.width):
            self._words[start + n] = 0

    def count(self, row: int) -> int:
        total = 0
        for n in range(row * self.width, (row + 1) * self.width):
            total += bitset.count(self._words[n])
        return total

    def first(self, row: int) -> int:
        """The smallest member, or -1."""
        return self.after(row, -1)

    def after(self, row: int, member: int) -> int:
        """The next larger member, or -1."""
        start = row * self.width
        wanted = ~bitset.below((member + 1) & 63)
        for n in range((member + 1) >> 6, self.width):
            word = self._words[start + n] & wanted
            if word:
                return 64 * n + bitset.lowest(word)
            wanted = ~bitset.below(0)
        return -1

    def copy(self, row: int, source: Sets, other: int) -> None:
        mine, theirs = row * self.width, other * self.width
        for n in range(self.width):
            self._words[mine + n] = source._words[theirs + n]

    def unite(self, row: int, source: Sets, other: int) -> None:
        mine, theirs = row * self.width, other * self.width
        for n in range(self.width):
            self._words[mine + n] |= source._words[theirs + n]

    def copy_both(self, row: int, one: int, other: int) -> bool:
        """The union of two rows of this table. True if that is more than the first."""
        width = self.width
        gained: Mask = 0
        for n in range(width):
            own, more = self._words[one * width + n], self._words[other * width + n]
            gained |= more & ~own
            self._words[row * width + n] = own | more
        return gained != 0

    def copy_shared(self, row: int, first: Sets, one: int, second: Sets, other: int) -> bool:
        """What two rows have in common. True if that is anything."""
        width = self.width
        anything: Mask = 0
        for n in range(width):
            shared = first._words[one * width + n] & second._words[other * width + n]
            self._words[row * width + n] = shared
            anything |= shared
        return anything != 0

    def intersect(self, row: int, source: Sets, other: int) -> None:
        mine, theirs = row * self.width, other * self.width
        for n in range(self.width):
            self._words[mine + n] &= source._words[theirs + n]

    def subtract(self, row: int, source: Sets, other: int) -> None:
        mine, theirs = row * self.width, other * self.width
        for n in range(self.width):
            self._words[mine + n] &= ~source._words[theirs + n]

    def meets(self, row: int, source: Sets, other: int) -> bool:
        mine, theirs = row * self.width, other * self.width
        shared: Mask = 0
        for n in range(self.width):
            shared |= self._words[mine + n] & source._words[theirs + n]
        return shared != 0

    def within(self, row: int, source: Sets, other: int) -> bool:
        mine, theirs = row * self.width, other * self.width
        outside: Mask = 0
        for n in range(self.width):
            outside |= self._words[mine + n] & ~source._words[theirs + n]
        return outside == 0
