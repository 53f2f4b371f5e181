"""A random network: each new island is joined to an old one, and then some more spans get bridges."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Self

from rizume.engine.bits import union
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.geometry import DIRECTIONS, Border, Rect, border, checked_rect
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span

#: Chances: that a bridge is double, and that a span gets one although its islands are joined already.
DOUBLE, LOOP = 0.35, 0.3
TRIES_PER_CELL, LONGEST = 12, 5
#: Published puzzles have an island in every third or fourth cell.
LEAST_ISLANDS = 0.25


class Network(Draft):
    puzzle: Hashi

    def __init__(self, grid: Rect, bridges: Mapping[Border, int]) -> None:
        numbers = Counter[Spot]()
        for ends, count in bridges.items():
            numbers.update(dict.fromkeys(ends, count))
        super().__init__(Hashi(grid, numbers))
        self.bridges = bridges

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """At one span of each part that is unsettled."""
        puzzle, bridges = self.puzzle, self.bridges
        spans, seen = puzzle.spans_in(unsettled), set[int]()
        for span in rng.sample(spans, len(spans)):
            if (node := puzzle.nodes[span.ends[0]]) not in seen and (changed := self._changed(bridges, span, rng)):
                bridges = changed
                seen |= puzzle.joined.piece(node, unsettled)
        return type(self)(puzzle.grid, bridges) if seen else None

    def _changed(self, bridges: Mapping[Border, int], span: Span, rng: Random) -> Mapping[Border, int] | None:
        """The span gets another number of bridges, and those across it give way. None if that parts the islands."""
        puzzle = self.puzzle
        count = rng.choice([count for count in BRIDGES if count != bridges.get(span.ends, 0)])
        gone = {span.ends, *(other.ends for other in puzzle.crossings[span] if count)}
        changed = {ends: its for ends, its in bridges.items() if ends not in gone}
        if count:
            changed[span.ends] = count
        built = union(each.having(1) for each in puzzle.spans if each.ends in changed)
        return changed if len(puzzle.joined.piece(0, built)) == len(puzzle.clues) else None


def _tree(grid: Rect, rng: Random) -> list[Border]:
    """No two of its islands are side by side."""
    islands, bridged, tree = [rng.choice(grid.spots)], set[Spot](), list[Border]()
    taken = set(islands)
    for _ in range(TRIES_PER_CELL * grid.area):
        start = rng.choice(islands)
        way = list(grid.ray(start, rng.choice(DIRECTIONS)))[: min(rng.randint(2, LONGEST), rng.randint(2, LONGEST))]
        if way and taken.isdisjoint([*way, *grid.beside(way[-1])]) and bridged.isdisjoint(way):
            islands.append(way[-1])
            taken.add(way[-1])
            bridged.update(way[:-1])
            tree.append(border(start, way[-1]))
    return tree


def begin(columns: int, rows: int, options: Options, rng: Random) -> Network | None:
    grid = checked_rect(rows, columns, smallest=3)
    bridges = {ends: 1 + (rng.random() < DOUBLE) for ends in _tree(grid, rng)}
    puzzle = Network(grid, bridges).puzzle
    if len(puzzle.clues) < LEAST_ISLANDS * grid.area:
        return None
    for span in rng.sample(puzzle.spans, len(puzzle.spans)):
        is_free = not any(other.ends in bridges for other in [span, *puzzle.crossings[span]])
        if is_free and rng.random() < LOOP:
            bridges[span.ends] = 1 + (rng.random() < DOUBLE)
    return Network(grid, bridges)
