"""The grid's geometry, on whole sets at a time.

A cell is a number in reading order, and a set of cells is a mask. The link east of cell n is number n, and the link
south of it number area + n. Every shift that moves a set goes through a mask of links, so none wraps around an edge.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from rizume.engine.bits import bits, lowest, mask_of, union
from rizume.engine.errors import ProofError, quoted
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.regex import regex
from rizume.engine.translatable import tr

NORTH, EAST, SOUTH, WEST = SIDES = range(4)
CELL_NAME = regex(r"r([0-9]{1,3})c([0-9]{1,3})")


def opposite(side: int) -> int:
    return (side + 2) % 4


def turned_left(side: int) -> int:
    return (side - 1) % 4


def turned_right(side: int) -> int:
    return (side + 1) % 4


def repeated(width: int, times: int) -> int:
    """The factor that lays a mask of this width out so many times."""
    return int("1".rjust(width, "0") * times or "0", 2)


def shifted(cells: int, move: int) -> int:
    """It may wrap around an edge, so the caller masks the result with cells that have the right links."""
    return cells << move if move > 0 else cells >> -move


def leading_to(goals: int, move: int, through: int) -> int:
    """The cells of `through` from which this move, made again and again within them, comes to a goal."""
    found = 0
    front = shifted(goals, -move) & through
    while front:
        found |= front
        front = shifted(front, -move) & through
    return found


def _tally(north: int, east: int, south: int, west: int) -> tuple[int, int, int]:
    upright, level = north | south, east | west
    both_upright, both_level = north & south, east & west
    return upright | level, upright & level | both_upright | both_level, both_upright & level | both_level & upright


class LinkGrid:
    def __init__(self, height: int, width: int) -> None:
        self.height = height
        self.width = width
        self.area = height * width
        self.cells = (1 << self.area) - 1
        self._eastward = ((1 << width - 1) - 1) * repeated(width, height)
        self._southward = self.cells >> width
        self.links = self._eastward | self._southward << self.area
        #: What a move adds to a cell's number, by direction.
        self.moves = (-width, 1, width, -1)

    # One cell or link

    def name(self, cell: int) -> str:
        return spot_name(self.spot(cell))

    def spot(self, cell: int) -> Spot:
        return divmod(cell, self.width)

    def cell(self, name: str) -> int:
        match = CELL_NAME.fullmatch(name)
        if not match or not (0 < int(match[1]) <= self.height and 0 < int(match[2]) <= self.width):
            raise ProofError(tr("this puzzle has no cell {name}", name=quoted(name)))
        return (int(match[1]) - 1) * self.width + int(match[2]) - 1

    def exit(self, cell: int, direction: int) -> int:
        """The link on one side of a cell, as a mask: empty at the edge."""
        start = cell + self.moves[direction] if direction in (NORTH, WEST) else cell
        if start < 0:
            return 0
        link = start if direction in (EAST, WEST) else start + self.area
        return 1 << link & self.links

    def exits(self, cell: int) -> int:
        """The links on all its sides."""
        return self.around(1 << cell)

    def between(self, one: int, other: int) -> int:
        """The link of two cells, as a mask: empty unless they are neighbors."""
        first, gap = min(one, other), abs(one - other)
        if gap == self.width:
            return 1 << first + self.area & self.links
        return 1 << first & self.links if gap == 1 else 0

    def along(self, route: Sequence[int]) -> int:
        return union(self.between(one, other) for one, other in pairwise(route))

    def pair(self, link: int) -> tuple[int, int]:
        """The cells of a link."""
        return (link, link + 1) if link < self.area else (link - self.area, link - self.area + self.width)

    def across(self, cell: int, link: int) -> int:
        """The other cell of the link."""
        return sum(self.pair(link)) - cell

    def link_name(self, link: int) -> str:
        return "-".join(map(self.name, self.pair(link)))

    def link(self, name: str) -> int:
        one, _, other = name.partition("-")
        if link := self.between(self.cell(one), self.cell(other)):
            return link.bit_length() - 1
        raise ProofError(tr("{one} and {other} are not neighbors", one=one, other=other))

    # Sets

    @cached_property
    def dark_cells(self) -> int:
        """As on a chessboard."""
        return mask_of(cell for cell in range(self.area) if sum(self.spot(cell)) % 2 == 0)

    def sides(self, links: int) -> tuple[int, int, int, int]:
        """By direction, the cells that have one of the links on that side."""
        east, south = links & self.cells, links >> self.area
        return south << self.width, east, south, east << 1

    def on_sides(self, north: int, east: int, south: int, west: int) -> int:
        """The reverse of `sides`."""
        return (east | west >> 1) & self._eastward | ((south | north >> self.width) & self._southward) << self.area

    def around(self, cells: int) -> int:
        """The links with at least one end among the cells."""
        return (cells | cells >> 1) & self._eastward | ((cells | cells >> self.width) & self._southward) << self.area

    def inside(self, cells: int) -> int:
        """The links with both ends among the cells."""
        return cells & cells >> 1 & self._eastward | (cells & cells >> self.width) << self.area

    def rim(self, cells: int) -> int:
        """The links with just one end among the cells."""
        return (cells ^ cells >> 1) & self._eastward | ((cells ^ cells >> self.width) & self._southward) << self.area

    def ends(self, links: int) -> int:
        east, south = links & self.cells, links >> self.area
        return east | east << 1 | south | south << self.width

    def tally(self, links: int) -> tuple[int, int, int]:
        """The cells that have at least one, two and three of the links."""
        east, south = links & self.cells, links >> self.area
        return _tally(south << self.width, east, south, east << 1)

    def square(self, corner: int) -> int:
        """The 2×2 square with this cell at its upper left."""
        return (3 | 3 << self.width) << corner

    def around_square(self, corner: int) -> list[int]:
        """Its cells, clockwise from that one."""
        below = corner + self.width
        return [corner, corner + 1, below + 1, below]

    def sides_of_squares(self, corners: int) -> int:
        return self.on_sides(0, corners | corners << self.width, corners | corners << 1, 0)

    def tally_squares(self, links: int) -> tuple[int, int, int]:
        """The squares that have at least one, two and three of the links as sides."""
        east, south, squares = links & self.cells, links >> self.area, self._eastward & self._southward
        return _tally(east & squares, south >> 1 & squares, east >> self.width, south & squares)

    def beyond(self, cells: int, links: int) -> int:
        """The cells one link away."""
        south = links >> self.area
        width = self.width
        return (cells & links) << 1 | cells >> 1 & links | (cells & south) << width | cells >> width & south

    def flood(self, cells: int, links: int) -> int:
        """The cells, and all that the links lead to from there."""
        east = links & self.cells
        south = links >> self.area
        width = self.width
        while True:
            grown = cells | (cells & east) << 1 | cells >> 1 & east | (cells & south) << width | cells >> width & south
            if grown == cells:
                return cells
            cells = grown

    def pieces(self, cells: int, links: int) -> Iterator[int]:
        """The flood from each of the cells, but for those that an earlier one has reached."""
        while cells:
            piece = self.flood(cells & -cells, links)
            yield piece
            cells &= ~piece

    def route(self, start: int, goal: int, links: int) -> list[int]:
        """A shortest way between two cells; empty if there is none."""
        waves = [1 << goal]
        seen = 1 << goal
        while not seen >> start & 1:
            waves.append(self.beyond(waves[-1], links) & ~seen)
            if not waves[-1]:
                return []
            seen |= waves[-1]
        route = [start]
        for wave in reversed(waves[:-1]):
            route.append((self.beyond(1 << route[-1], links) & wave).bit_length() - 1)
        return route

    def ring(self, links: int, cells: int) -> list[int]:
        """A closed ring among these cells, in order, if there is one. Each of them has two of the links."""
        east = links & self.cells
        south = links >> self.area
        width = self.width
        if not cells & east & south or not cells & east << 1 & south << width:
            return []  # a ring has both a ┌ and a ┘
        links &= self.inside(cells)
        _, passed, _ = self.tally(links)
        closed = cells & ~self.flood(cells & ~passed, links)
        if not closed:
            return []
        link = lowest(links & self.inside(closed))
        return self.route(*self.pair(link), links ^ 1 << link)

    # Regions in the names of lemmas

    def region_name(self, cells: int) -> str:
        """Runs in reading order, such as `r1c1..r2c3,r3c1`."""
        firsts, lasts = bits(cells & ~(cells << 1)), bits(cells & ~(cells >> 1))
        return ",".join("..".join(map(self.name, sorted({*run}))) for run in zip(firsts, lasts, strict=True))

    def region(self, name: str) -> int:
        runs = [[self.cell(end) for end in run.split("..")] for run in name.split(",")]
        return union((2 << max(run)) - (1 << min(run)) for run in runs)


@lru_cache(maxsize=64)
def grid_of(height: int, width: int) -> LinkGrid:
    return LinkGrid(height, width)
