"""Where the boxes of a graph stand, in a terminal's columns and lines. Paper only scales that.

A sketch is fitted into a room. Then boxes are moved until none is on another, no link runs through one, and in a planar
graph no links cross. Where that takes a larger room, the drawing is shrunk afterward. Moves are seeded and counted, so
the result is always the same.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from random import Random

import networkx as nx

from rizume.puzzles.map.sketches import Link, Point, crossings, sketches, turns

#: A box's middle column and upper line. It is two lines high.
Place = tuple[int, int]
#: A node, its place, and half its width.
_Box = tuple[int, int, int, float]
#: Where a link begins, and how far it runs across and down.
_Segment = tuple[int, int, int, int]
#: The room that is aimed at. It leaves some for words on a screen of 80×24.
COLUMNS, LINES = 78, 14
MOST_NODES = 64
FEW_NODES = 20
MOST_LINKS_A_NODE = 3
MOST_CROSSINGS = 16
#: The least columns between two boxes.
GAP = 3
#: The least lines from the top of one box to the top of the next.
PITCH = 3
#: How many columns a line is high.
TALL = 2.3
#: A link that runs more columns than these for each line is hard to follow.
SHALLOW = 7
#: How much larger than the aim a room is, and how many sketches of a graph with few nodes are tried in it.
STRETCHES = (1, 5), (1.5, 3), (2.2, 3), (3.2, 3)
#: The rounds of moves, for mending and for polishing.
MOVES = 24
POLISHES = 9
#: A drawing is shrunk by this factor, until that has failed so often.
SHRINK = 0.9
FAILURES = 3


@lru_cache(maxsize=8)
def lay_out(widths: tuple[int, ...], links: tuple[Link, ...]) -> list[Place] | None:
    """Widths are odd. None for a graph that is too large or too tangled."""
    if len(widths) > MOST_NODES or len(links) > MOST_LINKS_A_NODE * len(widths):
        return None
    graph: nx.Graph[int] = nx.empty_graph(len(widths))
    graph.add_edges_from(links)
    rng = Random(0)
    is_planar = nx.is_planar(graph)
    rough = sketches(graph, rng)
    if not is_planar and crossings(rough[0], links) > min(len(links), MOST_CROSSINGS):
        return None
    area = sum((width + 2 * GAP) * (PITCH + len(links) / len(widths)) for width in widths)
    wanted = max(COLUMNS, *widths), max(LINES, round(area / COLUMNS))
    is_small = len(widths) <= FEW_NODES
    for stretch, attempts in STRETCHES:
        room = round(wanted[0] * stretch), round(wanted[1] * stretch)
        found = []
        for sketch in rough[: attempts if is_small and is_planar else 2]:
            fitted = (_fitted(turn, widths, room, stretch) for turn in turns(sketch))
            drawing = min((_Drawing(widths, links, its, room, is_planar) for its in fitted), key=_Drawing.total_cost)
            if drawing.mend(rng):
                found.append(_shrunk(drawing, rng))
                found[-1].polish(rng)
                if not is_small:
                    break
        if found:
            best = min(found, key=lambda its: (max(its.size[0], COLUMNS), max(its.size[1], LINES), its.total_cost()))
            return _cropped(best.places, widths)
    return None


def _shrunk(drawing: "_Drawing", rng: Random) -> "_Drawing":
    """A little at a time, for as long as it can be mended. The width goes first, and may cost some lines."""
    failures = 0
    while failures < FAILURES and drawing.size[0] > COLUMNS:
        columns, lines = drawing.size
        narrower = drawing.scaled((max(COLUMNS, round(columns * SHRINK)), lines + failures * lines // 8))
        if narrower.mend(rng):
            drawing = narrower
        else:
            failures += 1
    failures = 0 if len(drawing.places) <= FEW_NODES else FAILURES - 1
    while failures < FAILURES and drawing.size[1] > LINES:
        columns, lines = drawing.size
        lower = drawing.scaled((max(COLUMNS, columns), max(LINES, int(lines * SHRINK))))
        if lower.mend(rng):
            drawing = lower
        else:
            failures += 1
    return drawing


def _fitted(points: Sequence[Point], widths: Sequence[int], room: Place, stretch: float) -> list[Place]:
    """A small graph leaves some of the room empty."""
    xs, ys = zip(*points, strict=True)
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    usual = sum(widths) // len(widths)
    columns = min(room[0] - usual, across * (usual + 14) * stretch)
    lines = min(room[1] - 2, down * 7 * stretch)
    places = []
    for (x, y), width in zip(points, widths, strict=True):
        column = round(room[0] / 2 + ((x - min(xs)) / (across or 1) - 0.5) * columns)
        line = round(room[1] / 2 - 1 + ((y - min(ys)) / (down or 1) - 0.5) * lines)
        places.append(_inside((column, line), width, room))
    return places


def _inside(place: Place, width: int, room: Place) -> Place:
    return max(width // 2, min(place[0], room[0] - 1 - width // 2)), max(0, min(place[1], room[1] - 2))


def _cropped(places: Sequence[Place], widths: Sequence[int]) -> list[Place]:
    left = min(x - width // 2 for (x, _), width in zip(places, widths, strict=True))
    top = min(y for _, y in places)
    return [(x - left, y - top) for x, y in places]


class _Drawing:
    def __init__(
        self, widths: Sequence[int], links: Sequence[Link], places: list[Place], room: Place, is_planar: bool
    ) -> None:
        self.widths = widths
        self.links = links
        self.places = places
        self.room = room
        self.is_planar = is_planar
        self.neighbors: list[list[int]] = [[] for _ in widths]
        for one, other in links:
            self.neighbors[one].append(other)
            self.neighbors[other].append(one)

    @property
    def size(self) -> Place:
        places = _cropped(self.places, self.widths)
        columns = max(x + width // 2 for (x, _), width in zip(places, self.widths, strict=True)) + 1
        return columns, max(y for _, y in places) + 2

    def scaled(self, room: Place) -> "_Drawing":
        columns, lines = self.size
        widths = self.widths
        places = [
            _inside((round(x * room[0] / columns), round(y * (room[1] - 2) / max(1, lines - 2))), width, room)
            for (x, y), width in zip(_cropped(self.places, widths), widths, strict=True)
        ]
        return _Drawing(widths, self.links, places, room, self.is_planar)

    def total_cost(self) -> float:
        return sum(sum(self._costs(node, [place])[0]) for node, place in enumerate(self.places))

    def mend(self, rng: Random) -> bool:
        """Move the boxes that have faults, and their neighbors. It gives up early on a drawing that is far off."""
        for done in range(MOVES):
            faulty = [node for node in range(len(self.places)) if self._has_fault(node)]
            if not faulty:
                return True
            if done >= 4 and len(faulty) > 5 + len(self.places) * (MOVES - done) / (2 * MOVES):
                return False
            for node in faulty:
                if not self._has_fault(node):
                    continue
                self._move(rng.choice([node, *self.neighbors[node]]), rng, reach=3, jitter=0.9)
                self._move(node, rng, reach=rng.choice((2, 4, 7)), jitter=0.9)
        return False

    def polish(self, rng: Random) -> None:
        """Shorten and straighten the links, with no new fault."""
        for _ in range(POLISHES):
            for node in range(len(self.places)):
                self._move(node, rng, reach=rng.choice((1, 2, 4)), jitter=0)

    def _has_fault(self, node: int) -> bool:
        ((faults, _),) = self._costs(node, [self.places[node]])
        return faults > 0

    def _move(self, node: int, rng: Random, reach: int, jitter: float) -> None:
        x, y = self.places[node]
        tried = [(x, y)]
        tried += [(x + rng.randint(-3 * reach, 3 * reach), y + rng.randint(-reach, reach)) for _ in range(8)]
        if self.neighbors[node]:
            level_x, level_y = self.places[rng.choice(self.neighbors[node])]
            tried += (level_x, y), (x, level_y)
        tried = [_inside(place, self.widths[node], self.room) for place in tried]
        scores = [
            (faults + 0.3 * flaws + jitter * rng.random(), 0) if jitter else (faults, flaws)
            for faults, flaws in self._costs(node, tried)
        ]
        self.places[node] = tried[scores.index(min(scores))]

    def _nearby(self, node: int, tried: Sequence[Place]) -> tuple[list[_Box], list[_Segment]]:
        """The other boxes and links that a box or its links could meet, in any of these places."""
        places = self.places
        half = self.widths[node] / 2
        xs, ys = zip(*tried, *(places[other] for other in self.neighbors[node]), strict=True)
        left, right = min(xs) - half - GAP, max(xs) + half + GAP
        top, bottom = min(ys) - PITCH, max(ys) + PITCH
        boxes = [
            (other, x, y, width / 2)
            for other, ((x, y), width) in enumerate(zip(places, self.widths, strict=True))
            if other != node and top < y < bottom and left - width / 2 < x < right + width / 2
        ]
        lines = []
        for one, other in self.links:
            (ax, ay), (bx, by) = places[one], places[other]
            is_beside = (ax < left and bx < left) or (ax > right and bx > right)
            if not (is_beside or (ay < top and by < top) or (ay > bottom and by > bottom) or node in (one, other)):
                lines.append((ax, ay, bx - ax, by - ay))
        return boxes, lines

    def _costs(self, node: int, tried: Sequence[Place]) -> list[tuple[int, float]]:
        """For each place of a box: the faults that it has a part in, and what only looks worse."""
        half = self.widths[node] / 2
        ends = [(other, *self.places[other]) for other in self.neighbors[node]]
        boxes, lines = self._nearby(node, tried)
        costs = []
        for x, y in tried:
            faults = 2 * sum(abs(y - y2) < PITCH and abs(x - x2) < half + half2 + GAP for _, x2, y2, half2 in boxes)
            faults += sum(_runs_through(ax - x, ay - y, dx, dy, half) for ax, ay, dx, dy in lines)
            crossed = 0
            flaws = 0.0 if ends else hypot(x - self.room[0] / 2, (y - self.room[1] / 2) * TALL) / 200
            for end, end_x, end_y in ends:
                run, rise = end_x - x, end_y - y
                flaws += _flaws(abs(run), abs(rise))
                for other, x2, y2, half2 in boxes:
                    if other != end and _runs_through(x - x2, y - y2, run, rise, half2):
                        faults += 1
                for ax, ay, dx, dy in lines:  # two cross if each has its ends on both sides of the other
                    side = run * (ay - y) - rise * (ax - x)
                    if side * (side + run * dy - rise * dx) < 0:
                        side = dx * (y - ay) - dy * (x - ax)
                        if side * (side + dx * rise - dy * run) < 0:
                            crossed += 1
            costs.append((faults + 2 * crossed, flaws) if self.is_planar else (faults, flaws + crossed))
        return costs


def _flaws(run: int, rise: int) -> float:
    """Of one link: that it is long, that it slants, and that it has little room to do so."""
    length = hypot(run, rise * TALL) / 60
    if not (run and rise):
        return length
    shallow = 0.5 + run / 30 if run > SHALLOW * rise else 0
    return length + 0.25 + shallow + (0.25 if rise in (1, PITCH) else 0)


def _runs_through(x: int, y: int, run: int, rise: int, half: float) -> bool:
    """Whether a link comes too near to a box. It starts at x and y from the box's middle."""
    half_width = half + 1
    half_height = 1.4
    return (
        abs(run * y - rise * x) < half_width * abs(rise) + half_height * abs(run)
        and abs(2 * x + run) < 2 * half_width + abs(run)
        and abs(2 * y + rise) < 2 * half_height + abs(rise)
    )
