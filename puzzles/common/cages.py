"""Cutting a square into cages: each in one piece, and all of them together as symmetric and as many as asked."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, exp
from random import Random

from rizume.engine.bits import bits, contains, just, lowest, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import ANY_COUNT, Placement
from rizume.engine.rules.adjacency import Adjacency
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect

#: Each cage is a mask of cells.
Cages = Sequence[int]
#: How often a cage is meant to have 2, 3, 4… cells. A cell that is left over joins a cage beside it, if it may.
Sizes = Sequence[float]


class Cutter:
    """A cage's image is a cage too, perhaps the same. None has more than `largest` cells, and each `is_allowed`."""

    def __init__(
        self, placement: Placement, rng: Random, largest: int, is_allowed: Callable[[int], bool] = lambda cage: True
    ) -> None:
        self.rng, self.largest, self.is_allowed = rng, largest, is_allowed
        self.grid = grid = Rect(len(placement.rows), len(placement.columns))
        self.counts = placement.counts
        self._adjacency = Adjacency(grid.joins)
        #: For each motion of the symmetry, where it takes each cell.
        self._motions = [
            list(map(grid.number, spots)) for spots in zip(*map(placement.images, grid.spots), strict=True)
        ]
        self._asked_sizes = None if self.counts == ANY_COUNT else self._sizes_for_count()

    def _sizes_for_count(self) -> Sizes:
        fewest, most = ceil(self.grid.area / self.largest), self.grid.area // 2
        possible = [count for count in range(fewest, most + 1) if count in self.counts]
        if not possible:
            cause = tr("this board is cut into {fewest} to {most} cages", fewest=fewest, most=most)
            raise InputError(cause, place="--clues")
        mean = self.grid.area / self.rng.choice(possible)
        return [exp(-2 * (size - mean) ** 2) for size in range(2, self.largest + 1)]

    def cut(self, sizes: Sizes) -> Cages:
        """In reading order. Now and then the count is missed, or a cell is left alone."""
        cages = self._cut_around([], sizes)
        for _ in range(self.grid.area):
            if self.off_count(cages):
                cages = self.cut_again(cages, self.rng.randrange(self.grid.area), sizes)
        return cages

    def cut_again(self, cages: Cages, cell: int, sizes: Sizes) -> Cages:
        """The cage of a cell and two beside it. It tries a few times for something new that is no worse."""
        own = _cage_of(cell, cages)
        for _ in range(self.grid.width):
            tick()
            freed = union(self._images(own | union(self._beside(cages, own)[:2])))
            changed = self._cut_around([cage for cage in cages if not cage & freed], sizes)
            is_no_worse = lone_cells(changed) <= lone_cells(cages) and self.off_count(changed) <= self.off_count(cages)
            if changed != cages and is_no_worse:
                return changed
        return cages

    def off_count(self, cages: Cages) -> int:
        return max(self.counts.start - len(cages), len(cages) - self.counts[-1], 0)

    def _cut_around(self, kept: Cages, sizes: Sizes) -> Cages:
        sizes = self._asked_sizes or sizes
        free = bits(self.grid.mask(self.grid.spots) & ~union(kept))
        cages = [*kept, *(just(cell) for cell in free)]
        for cell in self.rng.sample(free, len(free)):
            if just(cell) in cages:
                cages = self._grown(cages, cell, self.rng.choices(range(2, len(sizes) + 2), sizes)[0])
        for cell in free:
            if just(cell) in cages:
                smallest_first = sorted(self._beside(cages, just(cell)), key=int.bit_count)
                cages = next(self._joined(cages, just(cell), smallest_first, self.largest), cages)
        return sorted(cages, key=lowest)

    def _grown(self, cages: list[int], cell: int, size: int) -> list[int]:
        while True:
            own = _cage_of(cell, cages)
            free = [cage for cage in self._beside(cages, own) if cage.bit_count() == 1]
            larger = next(self._joined(cages, own, free, min(size, self.largest)), None)
            if larger is None:
                return cages
            cages = larger

    def _joined(self, cages: Cages, own: int, others: Cages, most: int) -> Iterator[list[int]]:
        """The cages once it has taken in one of those others, for each that it may."""
        for other in others:
            joined = self._images(self._with_overlapping_images(own | other))
            if joined[0].bit_count() <= most and all(map(self.is_allowed, joined)):
                cells = union(joined)
                yield [*(cage for cage in cages if not cage & cells), *joined]

    def _images(self, cells: int) -> list[int]:
        members = bits(cells)
        return list(dict.fromkeys(mask_of(map(motion.__getitem__, members)) for motion in self._motions))

    def _with_overlapping_images(self, cells: int) -> int:
        while True:
            more = union(image for image in self._images(cells) if image & cells)
            if more == cells:
                return cells
            cells = more

    def _beside(self, cages: Cages, own: int) -> list[int]:
        """In random order."""
        around = self._adjacency.beside(own)
        touching = [cage for cage in cages if cage & around]
        return self.rng.sample(touching, len(touching))


def _cage_of(cell: int, cages: Cages) -> int:
    return next(cage for cage in cages if contains(cage, cell))


def lone_cells(cages: Cages) -> int:
    return sum(cage.bit_count() == 1 for cage in cages)
