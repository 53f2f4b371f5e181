"""A random Latin square, cut into small cages."""

from collections.abc import Mapping, Sequence
from math import prod
from random import Random
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.cages import Cages, Cutter, lone_cells
from rizume.puzzles.common.latin import checked_square, random_square
from rizume.puzzles.kenken.cages import CageClue
from rizume.puzzles.kenken.puzzle import LARGEST_SIDE, KenKen
from rizume.puzzles.kenken.signs import ADD, DIVIDE, MULTIPLY, SUBTRACT

#: How often a cage is meant to have 2, 3 and 4 cells, and each operation that suits its digits.
SIZES = 55, 35, 10
WEIGHTS = {ADD: 2, MULTIPLY: 2, SUBTRACT: 3, DIVIDE: 5}
LARGEST_CAGE = 4
#: The share of the changes that cut cages anew.
RECUTTING = 0.7


def begin(columns: int, rows: int, options: Options, rng: Random) -> "KenKenDraft | None":
    grid = checked_square(rows, columns, 3, LARGEST_SIDE)
    square = random_square(grid.width, rng)
    cutter = Cutter(Placement.of(columns, rows, options), rng, LARGEST_CAGE)
    cages = cutter.cut(SIZES)
    if 2 * lone_cells(cages) > grid.width:
        return None
    return KenKenDraft(cutter, square, {cage: _clue(square, grid.spots_in(cage), rng) for cage in cages})


def _clue(square: Mapping[Spot, int], spots: Sequence[Spot], rng: Random) -> CageClue:
    digits = sorted(square[spot] for spot in spots)
    targets = {ADD: sum(digits), MULTIPLY: prod(digits)}
    if len(digits) == 2:
        low, high = digits
        targets[SUBTRACT] = high - low
        if high % low == 0:
            targets[DIVIDE] = high // low
    (operation,) = rng.choices(list(targets), [WEIGHTS[each] for each in targets])
    return CageClue(targets[operation], operation if len(spots) > 1 else "", tuple(spots))


class KenKenDraft(Draft):
    puzzle: KenKen

    def __init__(self, cutter: Cutter, square: Mapping[Spot, int], clues: Mapping[int, CageClue]) -> None:
        """Each clue is under the mask of its cells."""
        super().__init__(KenKen(cutter.grid, list(clues.values())))
        self._cutter, self._square, self._clues = cutter, square, clues

    def varied(self, unsettled: int, rng: Random) -> Self:
        """The cages around a cell are cut anew, or its own only draws its operation again."""
        grid, spot = self.puzzle.grid, rng.choice(self.puzzle.spots_of(unsettled))
        cages: Cages = list(self._clues)
        if rng.random() < RECUTTING:
            cages = self._cutter.cut_again(cages, grid.number(spot), SIZES)
        kept = {cage: clue for cage, clue in self._clues.items() if spot not in clue.spots}
        clues = {cage: kept.get(cage) or _clue(self._square, grid.spots_in(cage), rng) for cage in cages}
        return type(self)(self._cutter, self._square, clues)
