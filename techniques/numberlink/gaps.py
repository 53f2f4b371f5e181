"""A gap carries one line for each of its cells.

1 2 ┐ . .      Draw a closed curve from wall to wall through a few free cells. Each pair with one end inside must take
. . . . .      one of those cells. If that uses them all, no other line may enter the gap, and none may take two.
3 . . . .
. . ┘ 1 2

The curves run from corner to corner of the cells. Between a pair's tips lies a fixed path, any one, and a closed curve
parts the pair just if it crosses that path an odd number of times. So each stretch of curve has a set of pairs.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import whole_lines
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.techniques.numberlink.moves import Move, moves, refusal
from rizume.techniques.numberlink.pairs import thinned

#: A curve is joined from two halves, each through so many cells at most.
LONGEST_HALF = 3


class Passing(NamedTuple):
    """A way through a cell, or a piece with this first cell, into a room; and the pairs whose paths it crosses."""

    cell: int
    room: int
    pairs: int


def gap(state: State[Numberlink]) -> Iterator[Step]:
    """The narrowest first."""
    sight, refused = look(state), set[Move]()
    every_move = list(moves(state, of_strays=True))
    for cells in _narrow_gaps(sight.diagram):
        tick()
        crossing, room = whole_lines.through_gap(sight.diagram, cells)
        if len(crossing) < room:
            continue
        for move in _crowding(sight, cells, crossing, every_move):
            moved = move.drawn_on(sight)
            left = cells & moved.free
            if left and move not in refused and (rule := whole_lines.gap(moved, left)):
                refused.add(move)
                step = refusal(sight, move, _thinned(moved, 1 << move.link, left, rule))
                step.size = rule.says.args["room"]
                yield step


def _crowding(sight: Sight, cells: int, crossing: Sequence[int], among: Sequence[Move]) -> Iterator[Move]:
    """The moves that may add to a full gap: they take a second cell of it, or lead another line in or beyond."""
    diagram = sight.diagram
    blocked = sight.grid.flood(cells, sight.drawn)
    avoiding = dict.fromkeys(diagram.tips, 0)
    for area in diagram.areas(without=blocked):
        for label in diagram.users_of(area):
            avoiding[label] |= area
    for move in among:
        label = sight.label_at(move.tip)
        strays_off = label in avoiding and label not in crossing and not avoiding[label] >> move.cell & 1
        if strays_off or blocked >> move.tip & blocked >> move.cell & 1:
            yield move


def _thinned(diagram: Diagram, kept: int, cells: int, rule: whole_lines.Impossible) -> whole_lines.Impossible:
    def same(less: Diagram) -> whole_lines.Impossible | None:
        other = whole_lines.gap(less, cells)
        return other if other and (other.says, other.routes) == (rule.says, rule.routes) else None

    return same(thinned(diagram, kept, same)) or rule


def _narrow_gaps(diagram: Diagram) -> list[int]:
    """The free cells of each curve that parts at least as many pairs as it has cells, the narrowest first."""
    rooms, found = _Rooms(diagram), set[int]()
    for start in rooms.walls:
        tick()
        for halves in rooms.halves_from(start).values():
            for (one, curves), (other, more) in combinations(halves.items(), 2):
                if (one ^ other).bit_count() >= len(curves[0]) + len(more[0]):
                    found |= {mask_of(curve) | mask_of(more[0]) for curve in curves}
                    found |= {mask_of(curve) | mask_of(curves[0]) for curve in more}
    return sorted({cells & diagram.free for cells in found} - {0}, key=lambda cells: (cells.bit_count(), cells))


class _Rooms:
    """The corners of cells, in rooms: a curve moves within one for free, since no line can pass there."""

    def __init__(self, diagram: Diagram) -> None:
        self.grid = grid = diagram.grid
        tips = mask_of(tip for pair in diagram.tips.values() for tip in pair)
        self.usable = (diagram.open | diagram.drawn) & grid.inside(diagram.free | tips) & ~grid.inside(tips)
        self.paths: dict[int, int] = {}
        for label, (one, other) in diagram.tips.items():
            for link in bits(grid.along(grid.route(one, other, grid.links))):
                self.paths[link] = self.paths.get(link, 0) | 1 << label
        #: For each corner: its room, and the pairs whose paths lie between it and the room's first corner.
        self.corners: dict[int, tuple[int, int]] = {}
        #: The rooms that are more than one corner.
        self.walls: list[int] = []
        self._find_rooms()
        self.passings: dict[int, set[Passing]] = {}
        left = grid.ends(self.usable)
        while left:
            cells = grid.flood(1 << lowest(left), diagram.drawn & self.usable)
            left &= ~cells
            self._add_passings(cells)

    def _sides(self, cell: int) -> Iterator[tuple[int, int, int]]:
        """Each with its two corners, and its link as a mask."""
        first, below = cell + cell // self.grid.width, self.grid.width + 1
        corners = first, first + 1, first + below + 1, first + below
        for side in range(4):
            yield corners[side], corners[(side + 1) % 4], self.grid.exit(cell, side)

    def _crossed(self, link: int) -> int:
        return self.paths.get(link.bit_length() - 1, 0)

    def _find_rooms(self) -> None:
        onward: dict[int, list[tuple[int, int]]] = {}
        for cell in range(self.grid.area):
            for one, other, link in self._sides(cell):
                onward.setdefault(one, [])
                if not link & self.usable:
                    onward[one].append((other, self._crossed(link)))
        for room in onward:
            if room not in self.corners:
                self.corners[room], waiting = (room, 0), [room]
                while waiting:
                    corner = waiting.pop()
                    for other, pairs in onward[corner]:
                        if other not in self.corners:
                            self.corners[other] = room, self.corners[corner][1] ^ pairs
                            waiting.append(other)
                self.walls += [room] * bool(onward[room])

    def _add_passings(self, cells: int) -> None:
        """Round a tip, the two ways differ by its own pair."""
        sides = [side for cell in bits(cells) for side in self._sides(cell)]
        reached, waiting = {(sides[0][0], 0)}, [(sides[0][0], 0)]
        while waiting:
            corner, pairs = waiting.pop()
            for one, other, link in sides:
                if one == corner and (then := (other, pairs ^ self._crossed(link))) not in reached:
                    reached.add(then)
                    waiting.append(then)
        around = {(self.corners[corner][0], self.corners[corner][1] ^ pairs) for corner, pairs in reached}
        for here, its in around:
            ways = {Passing(lowest(cells), there, its ^ pairs) for there, pairs in around}
            self.passings.setdefault(here, set()).update(ways)

    def halves_from(self, start: int) -> dict[int, dict[int, list[Sequence[int]]]]:
        """By the room where they end, and by the pairs that they cross: the shortest curves, as their cells."""
        halves: dict[int, dict[int, list[Sequence[int]]]] = {start: {0: [()]}}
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
