"""A random Latin square, cut into small cages."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod
from random import Random
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.latin import checked_square, random_square
from rizume.puzzles.kenken.cages import Clue
from rizume.puzzles.kenken.puzzle import LARGEST_SIDE, KenKen
from rizume.puzzles.kenken.signs import ADD, DIVIDE, MULTIPLY, SUBTRACT

#: How often a cage is meant to have each size, and each operation that suits its digits.
SIZES = {2: 55, 3: 35, 4: 10}
WEIGHTS = {ADD: 2, MULTIPLY: 2, SUBTRACT: 3, DIVIDE: 5}


def begin(columns: int, rows: int, options: Options, rng: Random) -> "Caged | None":
    grid = checked_square(rows, columns, 3, LARGEST_SIDE)
    square = random_square(grid.width, rng)
    return Caged.cut(grid, square, [], rng)


def _pieces(grid: Rect, free: Sequence[Spot], rng: Random) -> Iterator[list[Spot]]:
    """The cells with the fewest free neighbors go first, so that few are left alone."""
    left = dict.fromkeys(rng.sample(free, len(free)))
    while left:
        piece = [min(left, key=lambda spot: sum(other in left for other in grid.beside(spot)))]
        del left[piece[0]]
        for _ in range(rng.choices(list(SIZES), list(SIZES.values()))[0] - 1):
            if beside := [other for spot in piece for other in grid.beside(spot) if other in left]:
                piece.append(rng.choice(beside))
                del left[piece[-1]]
        yield sorted(piece)


def _clue(square: Mapping[Spot, int], spots: Sequence[Spot], rng: Random) -> Clue:
    digits = sorted(square[spot] for spot in spots)
    targets = {ADD: sum(digits), MULTIPLY: prod(digits)}
    if len(digits) == 2:
        low, high = digits
        targets |= {SUBTRACT: high - low} | ({} if high % low else {DIVIDE: high // low})
    (operation,) = rng.choices(list(targets), [WEIGHTS[each] for each in targets])
    return Clue(targets[operation], operation if len(spots) > 1 else "", tuple(spots))


class Caged(Draft):
    puzzle: KenKen

    def __init__(self, puzzle: KenKen, square: Mapping[Spot, int]) -> None:
        super().__init__(puzzle)
        self._square = square

    @classmethod
    def cut(cls, grid: Rect, square: Mapping[Spot, int], kept: Sequence[Clue], rng: Random) -> Self | None:
        """What those kept leave free. None if that gives away too many cells."""
        taken = {spot for clue in kept for spot in clue.spots}
        pieces = _pieces(grid, [spot for spot in grid.spots if spot not in taken], rng)
        cages = [*kept, *(_clue(square, spots, rng) for spots in pieces)]
        return cls(KenKen(grid, cages), square) if 2 * sum(len(c.spots) == 1 for c in cages) <= grid.width else None

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """The cages of a cell and of a neighbor are cut anew."""
        grid, spot = self.puzzle.grid, rng.choice(self.puzzle.spots_of(unsettled))
        freed = {spot, rng.choice(grid.beside(spot))}
        kept = [clue for clue in self.puzzle.clues.values() if freed.isdisjoint(clue.spots)]
        return self.cut(grid, self._square, kept, rng)
