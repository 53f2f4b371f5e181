"""Lines that fill a grid and never run beside themselves, and the one move that changes them.

The cell inside a bend of such a line is a clue, or bends the same way. So every bend wraps a clue, and no line alone
can be drawn another way. In a move, a line's end takes over a stretch of its neighbor:

    1 ─ 1   2            1 ─ ─ ─ 1
            │      →
            │                    2
            2                    2
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from rizume.engine.bits import bits, just, union
from rizume.engine.clock import tick
from rizume.engine.kinds.placement import Placement
from rizume.generators.numberlink.plan import CoverPlan
from rizume.puzzles.numberlink.grid import grid_of

#: A move that adds 1 to the cost is made once in e^(1/TEMPERATURE) times.
TEMPERATURE = 0.3
# Each pair more or fewer than planned costs 1. These come on top.
BEYOND_LEEWAY = 0.5
TRIVIAL = 0.6
LONE_CELL = 0.9
UNMATCHED = 0.55  # an end that spoils the pattern or the symmetry

SETTLING_ROUNDS = 30
SETTLING_MOVES = 20  # in a round

Route = tuple[int, ...]


@dataclass(frozen=True, eq=False, slots=True)
class CoverLine:
    route: Route
    cells: int
    #: Above 0 for a trivial line.
    cost: float


class Cover:
    def __init__(self, plan: CoverPlan, rng: Random) -> None:
        self.plan, self.rng = plan, rng
        self.grid = grid = grid_of(plan.height, plan.width)
        self._shortest, self._winding = plan.shortest_line, plan.winding
        self._alone = [just(cell) for cell in range(grid.area)]
        self._around = [grid.beyond(cell, grid.links) for cell in self._alone]
        self._neighbors = [bits(cells) for cells in self._around]
        self._has_to_match = bool(plan.pattern) or (plan.symmetry != "none" and not plan.twinned)
        placement = Placement(range(plan.height), range(plan.width), plan.symmetry)
        self._orbits = [
            frozenset(row * plan.width + column for row, column in placement.orbit(spot)) for spot in placement.spots
        ]
        self.lines: list[CoverLine] = []
        self._line_at: dict[int, CoverLine] = {}
        self.restore([self._line(route) for route in self._first_routes()])

    def _first_routes(self) -> list[Route]:
        """Single cells. A middle cell is its own image and so no clue: it lies on a line that runs straight through."""
        area = self.grid.area
        if not (self.plan.twinned and area % 2):
            return [(cell,) for cell in range(area)]
        step = self.rng.choice((1, self.grid.width))
        middle = (area // 2 - step, area // 2, area // 2 + step)
        return [middle, *((cell,) for cell in range(area) if cell not in middle)]

    def restore(self, lines: Iterable[CoverLine]) -> None:
        self.lines = []
        self._add(lines)

    def _add(self, lines: Iterable[CoverLine]) -> None:
        for line in lines:
            self.lines.append(line)
            self._line_at.update(dict.fromkeys(line.route, line))

    # What it costs

    def _line(self, route: Route) -> CoverLine:
        return CoverLine(route, self._cells(route), self._cost(route))

    def _cells(self, route: Route) -> int:
        return sum(map(self._alone.__getitem__, route))

    def _cost(self, route: Route) -> float:
        if len(route) < self._shortest:
            return LONE_CELL if len(route) == 1 else TRIVIAL
        if not self._winding:
            return 0
        width = self.grid.width
        down = abs(route[0] // width - route[-1] // width)
        across = abs(route[0] % width - route[-1] % width)
        straight = len(route) == max(down, across) + 1
        return TRIVIAL if straight or down + across <= 2 else 0

    def _cost_of_pairs(self, pairs: int) -> float:
        off = abs(pairs - self.plan.pairs)
        return off + BEYOND_LEEWAY * max(0, off - self.plan.leeway)

    def _unmatched(self, routes: Iterable[Route]) -> int:
        """How many ends spoil the planned pattern or symmetry."""
        if not self._has_to_match:
            return 0
        ends = {end for route in routes for end in (route[0], route[-1])}
        if self.plan.pattern:
            return len(ends ^ self.plan.pattern)
        orbits = {self._orbits[end] for end in ends}
        return sum(min(len(orbit & ends), len(orbit - ends)) for orbit in orbits)

    # How it changes

    def settle(self) -> bool:
        """Stir for a while, until it is as planned and has no trivial line. Returns whether it is."""
        for _ in range(SETTLING_ROUNDS):
            trivial = union(line.cells for line in self.lines if line.cost)
            enough = abs(len(self.lines) - self.plan.pairs) <= self.plan.leeway
            if enough and not trivial and not self._unmatched(line.route for line in self.lines):
                return True
            self.stir(SETTLING_MOVES, trivial or self.grid.cells)
        return False

    def stir(self, moves: int, cells: int) -> None:
        """Try that many moves, of the ends that are on or beside the lines through these cells."""
        tick()
        random = self.rng.random
        region = union(line.cells for line in self.lines if line.cells & cells)
        region |= self.grid.beyond(region, self.grid.links)
        tips = self._tips(region)
        for _ in range(moves):
            if not tips:
                return
            tip = tips[int(random() * len(tips))]
            neighbors = self._neighbors[tip]
            if self._move(tip, neighbors[int(random() * len(neighbors))], random() < 0.5):
                tips = self._tips(region)

    def _tips(self, region: int) -> list[int]:
        return [tip for line in self.lines for tip in (line.route[0], line.route[-1]) if self._alone[tip] & region]

    def _move(self, tip: int, cell: int, forward: bool) -> bool:
        line, other = self._line_at[tip], self._line_at[cell]
        taken = self._stretch(line, tip, other.route if forward else other.route[::-1], cell)
        if not taken:
            return False
        old, new = [line, other], _after_takeover(line.route, tip, other.route, taken)
        if self.plan.twinned and not self._repeat_turned(old, new, tip, taken):
            return False
        if not self._worth_it(old, new):
            return False
        for gone in old:
            self.lines.remove(gone)
        self._add(map(self._line, new))
        return True

    def _stretch(self, line: CoverLine, tip: int, route: Route, cell: int) -> Route:
        """As much of the route, from this cell on, as the line can take without running beside itself."""
        around, cells = self._around, line.cells
        if around[cell] & cells != self._alone[tip] or self._alone[cell] & cells:
            return ()
        start = route.index(cell)
        stop = start + 1
        while stop < len(route) and not around[route[stop]] & cells:
            stop += 1
        return route[start:stop]

    def _repeat_turned(self, old: list[CoverLine], new: list[Route], tip: int, taken: Route) -> bool:
        """Add the move's image to the old and the new lines. False if the two moves are in each other's way."""
        tip, taken = self.grid.area - 1 - tip, self._turned(taken)
        routes = []
        for cell in tip, taken[0]:
            if self._line_at[cell] not in old:
                old.append(self._line_at[cell])
                new.append(self._line_at[cell].route)
            routes.append(next(route for route in new if cell in route))
        route, other = routes
        if tip not in (route[0], route[-1]):
            return False
        line = self._line(route)
        if all(self._stretch(line, tip, way, taken[0])[: len(taken)] != taken for way in (other, other[::-1])):
            return False
        new.remove(route)
        new.remove(other)
        new += _after_takeover(route, tip, other, taken)
        if (self.grid.area // 2,) in new and self.grid.area % 2:
            return False
        return all(image in new or image[::-1] in new for image in map(self._turned, new))

    def _turned(self, route: Route) -> Route:
        return tuple(map((self.grid.area - 1).__sub__, route))

    def _worth_it(self, old: Sequence[CoverLine], new: Sequence[Route]) -> bool:
        pairs = len(self.lines)
        before = self._cost_of_pairs(pairs) + sum(line.cost for line in old)
        after = self._cost_of_pairs(pairs + len(new) - len(old)) + sum(map(self._cost, new))
        rise = after - before
        if self.plan.twinned:
            rise /= 2
        elif self._has_to_match:
            kept = [line.route for line in self.lines if line not in old]
            rise += UNMATCHED * (self._unmatched([*kept, *new]) - self._unmatched(line.route for line in self.lines))
        return rise <= 0 or self.rng.random() < math.exp(-rise / TEMPERATURE)


def _after_takeover(route: Route, tip: int, other: Route, taken: Route) -> list[Route]:
    """The longer route, and what is left of the other."""
    start, stop = sorted((other.index(taken[0]), other.index(taken[-1])))
    longer = (route if route[-1] == tip else route[::-1]) + taken
    return [piece for piece in (longer, other[:start], other[stop + 1 :]) if piece]
