"""Cutting a full grid into a killer's cages: each in one piece, of two cells or more, and with no digit twice."""

from collections.abc import Iterator, Sequence
from math import isqrt
from random import Random

from rizume.engine.bits import bits, lowest, mask_of, union
from rizume.engine.clock import tick

#: How often a cage is meant to have 2, 3, 4, 5 and 6 cells. A cell that is left over joins one beside it.
SMALL, USUAL, MIXED = (90, 10, 0, 0, 0), (60, 28, 9, 3, 0), (50, 28, 14, 6, 2)
LARGEST = 7
#: Each cage is a mask of cells.
Cages = Sequence[int]


class Cutter:
    """If `symmetric`, each cage has a twin half a turn away, or is its own."""

    def __init__(self, digits: Sequence[int], rng: Random, symmetric: bool) -> None:
        self.digits, self.rng, self.symmetric = digits, rng, symmetric
        self.area, self.side = len(digits), isqrt(len(digits))
        self.largest = min(LARGEST, max(4, self.side - 1))

    def cut(self, sizes: Sequence[int], kept: Cages = ()) -> Cages:
        """The cells that those kept leave free. The cages come in reading order."""
        free = [cell for cell in range(self.area) if not union(kept) >> cell & 1]
        cages = [*kept, *(1 << cell for cell in free)]
        for cell in self.rng.sample(free, len(free)):
            if 1 << cell in cages:
                cages = self._grown(cages, cell, self.rng.choices(range(2, len(sizes) + 2), sizes)[0])
        for cell in free:
            if 1 << cell in cages:
                smallest_first = sorted(self._beside(cages, 1 << cell), key=int.bit_count)
                cages = next(self._joined(cages, 1 << cell, smallest_first, self.largest), cages)
        return sorted(cages, key=lowest)

    def cut_again(self, cages: Cages, cell: int, sizes: Sequence[int]) -> Cages:
        """The cage of a cell and two beside it. It tries a few times for something new, with no cage of one cell."""
        own = next(cage for cage in cages if cage >> cell & 1)
        for _ in range(self.side):
            tick()
            beside = self._beside(cages, own)
            freed = own | union(beside[:2])
            freed |= self._twin(freed)
            changed = self.cut(sizes, [cage for cage in cages if not cage & freed])
            if changed != cages and all(cage.bit_count() > 1 for cage in changed):
                return changed
        return cages

    def _grown(self, cages: list[int], cell: int, size: int) -> list[int]:
        while True:
            own = next(cage for cage in cages if cage >> cell & 1)
            free = [cage for cage in self._beside(cages, own) if cage.bit_count() == 1]
            larger = next(self._joined(cages, own, free, min(size, self.largest)), None)
            if larger is None:
                return cages
            cages = larger

    def _joined(self, cages: Cages, own: int, others: Cages, most: int) -> Iterator[list[int]]:
        """The cages once it has taken in one of those others, for each that it may."""
        for other in others:
            cells, twin = own | other, self._twin(own | other)
            joined = [cells | twin] if cells & twin else [cells, twin]
            if all(len({self.digits[cell] for cell in bits(cage)}) == cage.bit_count() <= most for cage in joined):
                yield [*(cage for cage in cages if not cage & (cells | twin)), *joined]

    def _twin(self, cells: int) -> int:
        return mask_of(self.area - 1 - cell for cell in bits(cells)) if self.symmetric else cells

    def _beside(self, cages: Cages, own: int) -> list[int]:
        """In random order."""
        first_column = mask_of(range(0, self.area, self.side))
        around = own << self.side | own >> self.side | own << 1 & ~first_column | (own & ~first_column) >> 1
        touching = [cage for cage in cages if cage & around and cage != own]
        return self.rng.sample(touching, len(touching))
