"""Copies of a grid, one below the other, so that a whole-set operation moves all of them at once."""

from functools import lru_cache

from rizume.engine.bits import bits
from rizume.puzzles.numberlink.grid import LinkGrid, repeated


class Stack(LinkGrid):
    """A layer for each label, or for each supposition."""

    def __init__(self, grid: LinkGrid, layers: int) -> None:
        super().__init__(grid.height * layers, grid.width)
        self.grid = grid
        self.layers = layers
        self._copies = repeated(grid.area, layers)
        halves = [grid.area << power for power in reversed(range((layers - 1).bit_length()))]
        self._halves = [(half, (1 << half) - 1) for half in halves]

    def spread(self, cells: int) -> int:
        """The same cells on every layer."""
        return cells * self._copies

    def spread_links(self, links: int) -> int:
        return self.spread(links & self.grid.cells) | self.spread(links >> self.grid.area) << self.area

    def fold(self, stacked: int) -> int:
        """The cells that any layer has."""
        for half, lower in self._halves:
            stacked = stacked >> half | stacked & lower
        return stacked

    def layer(self, stacked: int, layer: int) -> int:
        return stacked >> layer * self.grid.area & self.grid.cells

    def layers_at(self, stacked: int, cell: int) -> list[int]:
        return [place // self.grid.area for place in bits(stacked & self._copies << cell)]

    def layers_and_cells(self, stacked: int) -> list[tuple[int, int]]:
        return [divmod(place, self.grid.area) for place in bits(stacked)]

    def alike(self, stacked: int) -> int:
        """The links of the grid whose two cells are on one layer."""
        east, south = self.fold(stacked & stacked >> 1), self.fold(stacked & stacked >> self.width)
        return self.grid.on_sides(0, east, south, 0)


@lru_cache(maxsize=64)
def stack_of(grid: LinkGrid, layers: int) -> Stack:
    return Stack(grid, layers)
