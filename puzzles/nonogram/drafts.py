"""A random picture of a few blobs, which is changed a cell at a time along their outlines."""

from collections.abc import Sequence
from itertools import groupby, islice
from random import Random
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import Rect, checked_rect
from rizume.puzzles.nonogram.puzzle import Blocks, Nonogram

#: The share of the cells that is shaded lies between these. Thin pictures are the harder, and large ones too hard.
THIN, THICK = (0.36, 0.5), (0.52, 0.62)
LARGEST_THIN = 200
#: How often a change may lengthen the outline.
ROUGHNESS = 0.3


class NonogramDraft(Draft):
    puzzle: Nonogram

    def __init__(self, grid: Rect, shaded: frozenset[Spot]) -> None:
        self.grid, self.shaded = grid, shaded
        super().__init__(Nonogram(list(map(self._blocks, grid.rows)), list(map(self._blocks, grid.columns))))

    def _blocks(self, line: Sequence[Spot]) -> Blocks:
        return tuple(len(list(run)) for is_shaded, run in groupby(line, self.shaded.__contains__) if is_shaded)

    @property
    def is_a_picture(self) -> bool:
        """It reaches every line, and is no solid lump."""
        clues = [*self.puzzle.rows, *self.puzzle.columns]
        return all(clues) and 4 * sum(len(blocks) > 1 for blocks in clues) >= len(clues)

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """At an unsettled cell or beside one. A large picture changes in several patches at once."""
        shaded, patches = self.shaded, self.grid.pieces(self.puzzle.spots_of(unsettled))
        for patch in rng.sample(patches, min(len(patches), rng.randint(1, 1 + self.grid.area // LARGEST_THIN))):
            spots = [other for spot in patch for other in (spot, spot, *self.grid.beside(spot))]
            rng.shuffle(spots)
            smooth = (spot for spot in spots if _is_smooth(self.grid, shaded ^ {spot}, spot, rng))
            shaded = shaded.symmetric_difference(islice(smooth, 1))
        changed = type(self)(self.grid, shaded)
        return changed if shaded != self.shaded and changed.is_a_picture else None


def _is_smooth(grid: Rect, shaded: frozenset[Spot], spot: Spot, rng: Random) -> bool:
    """Whether a change at this cell has left no speck, and the outline no longer, or by chance a little."""
    near = grid.beside(spot)
    slack = 1 if rng.random() < ROUGHNESS else 0
    has_speck = not all(_alike(grid, shaded, each) for each in (spot, *near))
    return _alike(grid, shaded, spot) + slack >= len(near) / 2 and not has_speck


def _alike(grid: Rect, shaded: frozenset[Spot], spot: Spot) -> int:
    """How many neighbors have its color. With none, it is a speck."""
    return sum((other in shaded) == (spot in shaded) for other in grid.beside(spot))


def begin(columns: int, rows: int, options: Options, rng: Random) -> NonogramDraft | None:
    """The low ground of a smoothed random landscape."""
    grid = checked_rect(rows, columns, smallest=4)
    heights = {spot: rng.random() for spot in grid.spots}
    for _ in range(1 + min(rows, columns) // 10):
        around = {spot: [heights[other] for other in (spot, *grid.beside(spot))] for spot in grid.spots}
        heights = {spot: sum(near) / len(near) for spot, near in around.items()}
    share = rng.uniform(*(THIN if grid.area <= LARGEST_THIN else THICK))
    shaded = frozenset(sorted(grid.spots, key=heights.__getitem__)[: round(grid.area * share)])
    draft = NonogramDraft(grid, shaded ^ {spot for spot in grid.spots if not _alike(grid, shaded, spot)})
    return draft if draft.is_a_picture else None
