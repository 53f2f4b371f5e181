"""Closed curves that part many pairs and pass few free cells. Those cells are the gaps of `gaps.py`.

The curves run from corner to corner of the cells. Between a pair's tips lies a fixed path, any one, and a closed curve
parts the pair just if it crosses that path an odd number of times. So each stretch of curve has a set of pairs, as a
mask of their labels, and two stretches together have the pairs that just one of them has: `one ^ other`.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rizume.engine.bits import bits, just, lowest, mask_of
from rizume.engine.clock import tick
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.grid import SIDES, turned_right

#: A curve is joined from two halves, each through so many cells at most.
LONGEST_HALF = 3
#: By the pairs that they cross: the shortest half curves between two rooms, as their cells.
Halves = dict[int, list[Sequence[int]]]


class Passing(NamedTuple):
    """A way through a cell, or a piece with this first cell, into a room; and the pairs whose paths it crosses."""

    cell: int
    room: int
    pairs: int


def narrow_gaps(diagram: Diagram) -> list[int]:
    """The free cells of each curve that parts at least as many pairs as it has cells, the narrowest first."""
    rooms = _Rooms(diagram)
    found: set[int] = set()
    for start in rooms.walls:
        tick()
        for halves in rooms.halves_from(start).values():
            for one, other in combinations(halves, 2):
                there, back = halves[one], halves[other]
                if (one ^ other).bit_count() >= len(there[0]) + len(back[0]):
                    found |= {mask_of(half) | mask_of(back[0]) for half in there}
                    found |= {mask_of(half) | mask_of(there[0]) for half in back}
    gaps = {cells & diagram.free for cells in found} - {0}
    return sorted(gaps, key=lambda cells: (cells.bit_count(), cells))


class _Rooms:
    """The corners of cells, in rooms: a curve moves within one for free, since no line can pass there."""

    def __init__(self, diagram: Diagram) -> None:
        self.grid = grid = diagram.grid
        tips = mask_of(tip for pair in diagram.tips.values() for tip in pair)
        self.usable = (diagram.open | diagram.drawn) & grid.inside(diagram.free | tips) & ~grid.inside(tips)
        #: For each link, as a mask: the pairs whose paths take it.
        self.paths: dict[int, int] = {}
        for label, (one, other) in diagram.tips.items():
            for link in map(just, bits(grid.along(grid.route(one, other, grid.links)))):
                self.paths[link] = self.paths.get(link, 0) | just(label)
        #: For each corner: its room, and the pairs whose paths lie between it and the room's first corner.
        self.corners: dict[int, tuple[int, int]] = {}
        #: The rooms that are more than one corner.
        self.walls: list[int] = []
        self._find_rooms()
        self.passings: dict[int, set[Passing]] = {}
        for cells in grid.pieces(grid.ends(self.usable), diagram.drawn & self.usable):
            self._add_passings(cells)

    def _sides(self, cell: int) -> Iterator[tuple[int, int, int]]:
        """Each with its two corners, and its link as a mask."""
        upper_left = cell + cell // self.grid.width
        lower_left = upper_left + self.grid.width + 1
        corners = upper_left, upper_left + 1, lower_left + 1, lower_left
        for side in SIDES:
            yield corners[side], corners[turned_right(side)], self.grid.exit(cell, side)

    def _find_rooms(self) -> None:
        onward: dict[int, list[tuple[int, int]]] = {}
        for cell in range(self.grid.area):
            for one, other, link in self._sides(cell):
                onward.setdefault(one, [])
                if not link & self.usable:
                    onward[one].append((other, self.paths.get(link, 0)))
        for corner in onward:
            if corner not in self.corners:
                self._add_room(corner, onward)
                if onward[corner]:
                    self.walls.append(corner)

    def _add_room(self, first: int, onward: dict[int, list[tuple[int, int]]]) -> None:
        """A room goes by its first corner."""
        self.corners[first] = first, 0
        waiting = [first]
        while waiting:
            corner = waiting.pop()
            _, so_far = self.corners[corner]
            for other, pairs in onward[corner]:
                if other not in self.corners:
                    self.corners[other] = first, so_far ^ pairs
                    waiting.append(other)

    def _add_passings(self, cells: int) -> None:
        """Round a tip, the two ways differ by its own pair."""
        sides = [side for cell in bits(cells) for side in self._sides(cell)]
        first, _, _ = sides[0]
        waiting = [(first, 0)]
        reached = set(waiting)
        while waiting:
            corner, pairs = waiting.pop()
            for one, other, link in sides:
                if one == corner:
                    then = other, pairs ^ self.paths.get(link, 0)
                    if then not in reached:
                        reached.add(then)
                        waiting.append(then)
        around = {(self.corners[corner][0], self.corners[corner][1] ^ pairs) for corner, pairs in reached}
        for here, its in around:
            ways = {Passing(lowest(cells), there, its ^ pairs) for there, pairs in around}
            self.passings.setdefault(here, set()).update(ways)

    def halves_from(self, start: int) -> dict[int, Halves]:
        """By the room where they end."""
        halves: dict[int, Halves] = {start: {0: [()]}}
        front = [(start, 0)]
        for length in range(1, LONGEST_HALF + 1):
            reached = []
            for room, pairs in front:
                curve = halves[room][pairs][0]
                for cell, there, more in self.passings.get(room, ()):
                    curves = halves.setdefault(there, {}).setdefault(pairs ^ more, [])
                    if not curves:
                        reached.append((there, pairs ^ more))
                    if not curves or len(curves[0]) == length:
                        curves.append((*curve, cell))
            front = reached
        return halves
