"""Coloring the cells inside and outside, with the numbers' help.

A walk from cell to cell that comes back crosses the loop an even number of times. It may cross decided edges, and may
pass through a number that has two open sides and needs one of them: that is one crossing, whichever it is.

  a           If a walk shows that a and b have one color, the 3 has both those sides or neither. So it has both.
b 3           If it shows that they differ, the 3 has one of those sides, and so both the others.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.count import Count
from rizume.puzzles.slitherlink.puzzle import Slitherlink

OUTSIDE = -1, -1
MOST_NUMBERS_PASSED = 6


class Walk(NamedTuple):
    edges: int = 0
    crossings: int = 0
    numbers: Sequence[Count] = ()

    def then(self, other: "Walk") -> "Walk":
        return Walk(self.edges ^ other.edges, self.crossings + other.crossings, [*self.numbers, *other.numbers])


class Colors:
    """Which cells are known to have the same color or the opposite."""

    def __init__(self, state: State[Slitherlink]) -> None:
        puzzle = self._puzzle = state.puzzle
        self._moves: dict[Spot, list[tuple[Spot, Walk]]] = defaultdict(list)
        for edge in bits(puzzle.blank.live & ~state.open):
            one, other = self.cells_at(edge)
            self._join(one, other, Walk(1 << edge, state.held >> edge & 1))
        for cell, rule in puzzle.numbers.items():
            sides = bits(rule.scope & state.open)
            if len(sides) == 2 and _lacks(state, rule) == 1:
                self._join(self.across(cell, sides[0]), self.across(cell, sides[1]), Walk(mask_of(sides), 1, [rule]))
        self._cluster: dict[Spot, Spot] = {}
        for cell in list(self._moves):
            if cell not in self._cluster:
                self._cluster |= {other: cell for other, _ in self._walks_from(cell)}

    def _join(self, one: Spot, other: Spot, walk: Walk) -> None:
        self._moves[one].append((other, walk))
        self._moves[other].append((one, walk))

    def cells_at(self, edge: int) -> list[Spot]:
        return [cell if cell in self._puzzle.grid else OUTSIDE for cell in self._puzzle.parted_by(edge)]

    def across(self, cell: Spot, side: int) -> Spot:
        return next(other for other in self.cells_at(side) if other != cell)

    def _walks_from(self, start: Spot) -> Iterator[tuple[Spot, Walk]]:
        walks, waiting = {start: Walk()}, [start]
        for cell in waiting:
            yield cell, walks[cell]
            for other, move in self._moves[cell]:
                if other not in walks:
                    walks[other] = walks[cell].then(move)
                    waiting.append(other)

    def walk(self, start: Spot, end: Spot) -> Walk | None:
        """The shortest, if it is fit to be told."""
        if self._cluster.get(start, start) != self._cluster.get(end, end):
            return None
        found = next(walk for cell, walk in self._walks_from(start) if cell == end)
        return found if len(found.numbers) <= MOST_NUMBERS_PASSED else None


def _lacks(state: State[Slitherlink], rule: Count) -> int:
    return rule.low - (rule.scope & state.held).bit_count()


def colors(state: State[Slitherlink]) -> Iterator[Step]:
    """A step's size is the number of edges on its walk."""
    known = Colors(state)
    return shortest_first([*_at_edges(state, known), *_at_clues(state, known)])


def _at_edges(state: State[Slitherlink], known: Colors) -> Iterator[Step]:
    for edge in bits(state.open):
        walk = known.walk(*known.cells_at(edge))
        if walk and walk.numbers and not walk.edges >> edge & 1:
            is_line = walk.crossings % 2 == 1
            step = Step(set=1 << edge) if is_line else Step(remove=1 << edge)
            yield _with_walk(state, step, walk, 1 << edge, [])


def _at_clues(state: State[Slitherlink], known: Colors) -> Iterator[Step]:
    for cell, rule in state.puzzle.numbers.items():
        sides = bits(rule.scope & state.open)
        for pair in combinations(sides, 2) if len(sides) > 2 else ():
            walk = known.walk(*(known.across(cell, side) for side in pair))
            if walk is None or walk.edges & rule.scope:
                continue
            every = (mask_of(lines) for lines in combinations(sides, max(0, _lacks(state, rule))))
            ways = [way for way in every if (way & mask_of(pair)).bit_count() % 2 == walk.crossings % 2]
            always = mask_of(side for side in sides if all(way >> side & 1 for way in ways))
            never = mask_of(sides) & ~union(ways)
            if ways and always | never:
                yield _with_walk(state, Step(always, never), walk, mask_of(pair), [rule])


def _with_walk(state: State[Slitherlink], step: Step, walk: Walk, last: int, clue: Sequence[Count]) -> Step:
    """`last` are the edges that close the walk."""
    step.because = [*clue, *walk.numbers, state.puzzle.crossed_evenly(walk.edges | last)]
    step.say = ("clue-" if clue else "edge-") + ("differ" if walk.crossings % 2 else "same")
    step.size = walk.edges.bit_count()
    passed = [rule.says.args["spot"] for rule in walk.numbers]
    through = Message("colors.through" if passed else "colors.directly", {"passed": passed})
    step.args = {**(clue[0].says.args if clue else {}), "last": last, "crossings": walk.crossings, "through": through}
    step.marks = {"base": walk.edges & state.held, "link": walk.edges & ~state.held}
    return step
