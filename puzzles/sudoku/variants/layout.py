"""A layout with the houses and the rivals that some clues add."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain, product
from typing import Any

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.clock import tick
from rizume.engine.kernel.grid import HOUSES_A_SIDE, Grid
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.variants.clue import BOTH_DIAGONALS, VariantClue
from rizume.puzzles.sudoku.variants.pairs import Pair, pairs_of


class VariantLayout(Layout):
    """Two cells are peers here whenever they cannot hold the same digit."""

    def __init__(self, boxes: tuple[int, ...], clues: tuple[VariantClue, ...]) -> None:
        super().__init__(boxes, False)
        self.clues = clues
        for family, number, cells in self._added_houses():
            is_new = all(cells != house.cells for house in self.houses)
            if is_new and len(self.houses) < HOUSES_A_SIDE * self.side:  # any more only keep their digits apart
                self._add_house(family, number, cells)

    def __reduce__(self) -> tuple[Any, ...]:
        return variant_layout, (self.boxes, self.clues)

    def _added_houses(self) -> Iterator[tuple[str, int, int]]:
        side = self.side
        sorts = {clue.sort for clue in self.clues}
        for number, (sort, diagonal) in enumerate(zip(BOTH_DIAGONALS, self.both_diagonals(), strict=True), 1):
            if sort in sorts:
                yield "diag", number, mask_of(diagonal)
        if "disjoint-groups" in sorts:
            places = zip(*(bits(box.cells) for box in self.families["box"]), strict=True)
            yield from (("group", number, mask_of(cells)) for number, cells in enumerate(places, 1))
        full = [clue for clue in self.clues if clue.sort in ("extra-region", "cage") and len(clue.cells) == side]
        yield from (("extra", number, mask_of(clue.cells)) for number, clue in enumerate(full, 1))

    @cached_property
    def pairs(self) -> list[list[Pair]]:
        """For each clue."""
        return [pairs_of(clue, self.side, self.clues) for clue in self.clues]

    @cached_property
    def conflicts(self) -> list[int]:
        area = self.area
        conflicts = [0] * area * self.side
        for one, other, fits in chain.from_iterable(self.pairs):
            tick()
            for mine, theirs in product(range(self.side), repeat=2):
                if not fits(mine + 1, theirs + 1):
                    conflicts[mine * area + one] |= just(theirs * area + other)
                    conflicts[theirs * area + other] |= just(mine * area + one)
        return conflicts

    @cached_property
    def rivals_in_groups(self) -> list[int]:
        masks = self.groups.masks
        return [union(masks[group] for group in its) ^ just(candidate) for candidate, its in enumerate(self.groups.of)]

    def clue_between(self, one: int, other: int) -> VariantClue:
        """That which makes two candidates rivals."""
        digits = {one % self.area: one // self.area + 1, other % self.area: other // self.area + 1}
        return next(
            clue
            for clue, pairs in zip(self.clues, self.pairs, strict=True)
            if any(
                {first, second} == digits.keys() and not fits(digits[first], digits[second])
                for first, second, fits in pairs
            )
        )

    @cached_property
    def _added_peers(self) -> list[int]:
        peers = [0] * self.area
        for one, other, fits in chain.from_iterable(self.pairs):
            if not any(fits(digit, digit) for digit in range(1, self.side + 1)):
                peers[one] |= just(other)
                peers[other] |= just(one)
        return peers

    @cached_property
    def peers(self) -> list[int]:
        in_houses = [union(house.cells for house in houses) ^ just(cell) for cell, houses in enumerate(self.houses_of)]
        return [cells | added for cells, added in zip(in_houses, self._added_peers, strict=True)]

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.side, [bits(house.cells) for house in self.houses], list(map(bits, self._added_peers)))

    def sets_apart(self, cells: Sequence[int]) -> list[list[int]]:
        """Large sets of them that all see each other, by their places in the list. No cell is in two."""
        left = list(range(len(cells)))
        found = []
        while left:
            largest = max((self._seeing_each_other(cells, first, left) for first in left), key=len)
            if len(largest) > 1:
                found.append(largest)
            left = [place for place in left if place not in largest]
        return found

    def _seeing_each_other(self, cells: Sequence[int], first: int, among: Sequence[int]) -> list[int]:
        """The largest such set that starts from one of the first cell's houses, or from that cell alone."""
        best: list[int] = []
        starts = [house.cells for house in self.houses_of[cells[first]]] + [just(cells[first])]
        for start in starts:
            places = [place for place in among if contains(start, cells[place])]
            for place in among:
                if all(contains(self.peers[cells[place]], cells[other]) for other in places):
                    places.append(place)
            best = max(best, places, key=len)
        return best


@lru_cache(maxsize=8)
def variant_layout(boxes: tuple[int, ...], clues: tuple[VariantClue, ...]) -> VariantLayout:
    return VariantLayout(boxes, clues)
