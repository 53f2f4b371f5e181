"""Walks from cell to cell, over what tells how often they cross the loop."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, just, mask_of
from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.puzzles.slitherlink.puzzle import Slitherlink
from rizume.techniques.common.covering import missing

#: All that lies around the board counts as one cell.
OUTSIDE = -1, -1
MOST_NUMBERS_PASSED = 6


class CellWalk(NamedTuple):
    edges: int = 0
    crossings: int = 0
    #: Those that it passes through.
    numbers: Sequence[Count] = ()

    def then(self, other: "CellWalk") -> "CellWalk":
        """To cross an edge twice is not to cross it."""
        return CellWalk(self.edges ^ other.edges, self.crossings + other.crossings, [*self.numbers, *other.numbers])


class CellWalks:
    """Two cells that one joins are known to have the same color, or the opposite."""

    def __init__(self, state: State[Slitherlink]) -> None:
        puzzle = self._puzzle = state.puzzle
        self._moves: dict[Spot, list[tuple[Spot, CellWalk]]] = defaultdict(list)
        for edge in bits(puzzle.blank.live & ~state.open):
            one, other = self.cells_at(edge)
            line = just(edge) & state.held
            self._join(one, other, CellWalk(just(edge), line.bit_count()))
        for cell, rule in puzzle.numbers.items():
            sides = bits(rule.scope & state.open)
            if len(sides) == 2 and missing(state, rule) == 1:
                one, other = (self.across(cell, side) for side in sides)
                self._join(one, other, CellWalk(mask_of(sides), 1, [rule]))
        self._cluster: dict[Spot, Spot] = {}
        for cell in list(self._moves):
            if cell not in self._cluster:
                self._cluster |= {other: cell for other, _ in self._walks_from(cell)}

    def cells_at(self, edge: int) -> list[Spot]:
        return [cell if cell in self._puzzle.grid else OUTSIDE for cell in self._puzzle.parted_by(edge)]

    def across(self, cell: Spot, side: int) -> Spot:
        return next(other for other in self.cells_at(side) if other != cell)

    def between(self, start: Spot, end: Spot) -> CellWalk | None:
        """The shortest, if it is fit to be told."""
        if self._cluster.get(start, start) != self._cluster.get(end, end):
            return None
        found = next(walk for cell, walk in self._walks_from(start) if cell == end)
        return found if len(found.numbers) <= MOST_NUMBERS_PASSED else None

    def _join(self, one: Spot, other: Spot, walk: CellWalk) -> None:
        self._moves[one].append((other, walk))
        self._moves[other].append((one, walk))

    def _walks_from(self, start: Spot) -> Iterator[tuple[Spot, CellWalk]]:
        walks = {start: CellWalk()}
        waiting = [start]
        for cell in waiting:
            yield cell, walks[cell]
            for other, move in self._moves[cell]:
                if other not in walks:
                    walks[other] = walks[cell].then(move)
                    waiting.append(other)
