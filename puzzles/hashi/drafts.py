"""A random network: a tree of bridges joins the islands, and then some more spans get bridges."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Self

from rizume.engine.bits import union
from rizume.engine.errors import InputError
from rizume.engine.kinds.draft import Draft
from rizume.engine.kinds.placement import Orbit, Placement
from rizume.engine.kinds.source import Options
from rizume.engine.kinds.spots import Border, Spot, border
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import DIRECTIONS, Rect, checked_rect
from rizume.puzzles.hashi.puzzle import BRIDGES, Hashi, Span

#: Chances: that a bridge is double, and that a span gets one although its islands are joined already.
DOUBLE, LOOP = 0.35, 0.3
TRIES_PER_CELL, LONGEST = 12, 5
#: Published puzzles have an island in every third or fourth cell.
LEAST_ISLANDS = 0.25


class HashiDraft(Draft):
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
            node = puzzle.nodes[span.ends[0]]
            if node not in seen and (changed := self._changed(bridges, span, rng)):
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


def _grown_tree(grid: Rect, rng: Random) -> list[Border] | None:
    """Each new island is joined to an old one, and no two are side by side. None if they are too few."""
    islands = [rng.choice(grid.spots)]
    taken, bridged = set(islands), set[Spot]()
    tree = list[Border]()
    for _ in range(TRIES_PER_CELL * grid.area):
        start = rng.choice(islands)
        way = list(grid.ray(start, rng.choice(DIRECTIONS)))[: min(rng.randint(2, LONGEST), rng.randint(2, LONGEST))]
        if way and taken.isdisjoint([*way, *grid.beside(way[-1])]) and bridged.isdisjoint(way):
            islands.append(way[-1])
            taken.add(way[-1])
            bridged.update(way[:-1])
            tree.append(border(start, way[-1]))
    return tree if len(islands) >= LEAST_ISLANDS * grid.area else None


def _placed_tree(grid: Rect, placement: Placement, rng: Random) -> list[Border] | None:
    """The islands come first, as asked. None if the bridges that chance draws shut some of them out."""

    def stand_apart(islands: set[Spot], orbit: Orbit) -> bool:
        return all(islands.union(orbit).isdisjoint(grid.beside(spot)) for spot in orbit)

    islands = placement.scattered(round(LEAST_ISLANDS * grid.area), rng, stand_apart)
    if islands is None:
        return None
    puzzle = Hashi(grid, dict.fromkeys(islands, 1))
    if placement.pattern is not None and len(puzzle.joined.piece(0, puzzle.blank.live)) < len(islands):
        raise InputError(
            tr("no bridges can join all of these islands"), tr("Move one into line with another"), "--pattern"
        )
    joined_to = {island: {island} for island in islands}
    tree = list[Span]()
    for span in rng.sample(puzzle.spans, len(puzzle.spans)):
        one, other = span.ends
        if other not in joined_to[one] and not any(crossing in tree for crossing in puzzle.crossings[span]):
            tree.append(span)
            both = joined_to[one] | joined_to[other]
            joined_to.update(dict.fromkeys(both, both))
    return [span.ends for span in tree] if len(tree) == len(islands) - 1 else None


def _some_bridges(rng: Random) -> int:
    return 2 if rng.random() < DOUBLE else 1


def begin(columns: int, rows: int, options: Options, rng: Random) -> HashiDraft | None:
    grid = checked_rect(rows, columns, smallest=3)
    placement = Placement.of(columns, rows, options)
    tree = _grown_tree(grid, rng) if placement.is_free else _placed_tree(grid, placement, rng)
    if not tree:
        return None
    bridges = {ends: _some_bridges(rng) for ends in tree}
    puzzle = HashiDraft(grid, bridges).puzzle
    for span in rng.sample(puzzle.spans, len(puzzle.spans)):
        is_free = not any(other.ends in bridges for other in [span, *puzzle.crossings[span]])
        if is_free and rng.random() < LOOP:
            bridges[span.ends] = _some_bridges(rng)
    return HashiDraft(grid, bridges)
