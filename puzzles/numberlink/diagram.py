"""Some lines and crosses on the bare board. A lemma about whole lines gives one as its evidence."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

from rizume.engine.bits import bits, lowest
from rizume.engine.errors import ProofError
from rizume.engine.translatable import tr
from rizume.puzzles.numberlink.board import Board
from rizume.puzzles.numberlink.degrees import complete

UNKNOWN, DRAWN, CROSSED = range(3)


class Place(NamedTuple):
    """Where a walk along a wall passes a tip. With it come the cells that it visits from there to the next."""

    tip: int
    onward: int


class Diagram:
    """The cells that no clue's line has reached are *free*. A *door* is an open link from a tip to a free cell."""

    def __init__(self, board: Board, drawn: int, crossed: int) -> None:
        self.board, self.grid, self.drawn, self.crossed = board, board.grid, drawn, crossed
        self.complete = complete(board.grid, board.clues, drawn)
        self.open = board.grid.links & ~(drawn | crossed | board.grid.around(self.complete))

    @classmethod
    def of_position(cls, board: Board, drawn: int, live: int) -> Self:
        """It leaves out the crosses at complete cells, which go without saying."""
        grid = board.grid
        return cls(board, drawn, grid.links & ~live & ~grid.around(complete(grid, board.clues, drawn)))

    @classmethod
    def read(cls, board: Board, name: str) -> Self:
        area, marked = board.grid.area, [0, 0, 0]
        if len(name) > area or not set(name) <= set("012345678"):
            raise ProofError(tr("its diagram is not a digit from 0 to 8 for each cell"))
        for cell, digit in enumerate(name):
            east, south = divmod(int(digit), 3)
            marked[east] |= 1 << cell
            marked[south] |= 1 << area + cell
        drawn, crossed = marked[DRAWN], marked[CROSSED]
        _, twice, thrice = board.grid.tally(drawn)
        if (drawn | crossed) & ~board.grid.links or thrice or twice & board.clues:
            raise ProofError(tr("its diagram has a line that branches, or a link outside the board"))
        return cls(board, drawn, crossed)

    @property
    def name(self) -> str:
        """A digit for each cell: three times the mark on the link to its east, plus that to its south."""
        digits = [0] * self.grid.area
        for mark, links in (DRAWN, self.drawn), (CROSSED, self.crossed):
            for link in bits(links):
                is_southward, cell = divmod(link, self.grid.area)
                digits[cell] += mark if is_southward else 3 * mark
        return "".join(map(str, digits)).rstrip("0")

    @cached_property
    def free(self) -> int:
        return self.grid.cells & ~self.grid.flood(self.board.clues, self.drawn)

    @cached_property
    def ways(self) -> int:
        """The links that a line may take between free cells."""
        return (self.open | self.drawn) & self.grid.inside(self.free)

    @cached_property
    def tips(self) -> dict[int, tuple[int, int]]:
        """By label, for each pair that is shown whole and is not joined yet."""
        found = {}
        for label in self.board.labels:
            tips = [self.grid.flood(1 << clue, self.drawn) & ~self.complete for clue in self.board.pairs[label]]
            if len(tips) == 2 and all(tips):
                found[label] = lowest(tips[0]), lowest(tips[1])
        return found

    def can_link_at_once(self, label: int) -> bool:
        return bool(self.grid.between(*self.tips[label]) & self.open)

    def areas(self, without: int = 0) -> list[int]:
        """The connected parts of the free cells, less some."""
        ways, left, found = self.ways & ~self.grid.around(without), self.free & ~without, []
        while left:
            found.append(self.grid.flood(1 << lowest(left), ways))
            left ^= found[-1]
        return found

    def users_of(self, area: int) -> list[int]:
        """The labels that have a door to it at both tips."""
        at_doors = self.grid.beyond(area, self.open)
        return [label for label, (one, other) in self.tips.items() if at_doors >> one & at_doors >> other & 1]

    def rims(self, tips: int) -> Iterator[list[Place]]:
        """Each walk around a wall, with it at the left hand, that passes some of these tips."""
        ways = self.grid.sides(self.ways)
        doors = [cells & self.free for cells in self.grid.sides(self.open & self.grid.around(tips))]
        for side in range(4):
            while doors[side]:
                yield self._rim(ways, doors, lowest(doors[side]), side)

    def _rim(self, ways: tuple[int, ...], doors: list[int], cell: int, side: int) -> list[Place]:
        """It takes the doors that it passes out of `doors`. Those of one tip in a row are one place."""
        moves, start, tips, onward = self.grid.moves, (cell, side), list[int](), list[int]()
        while not tips or (cell, side) != start:
            if ways[side] >> cell & 1:
                cell, side = cell + moves[side], (side - 1) % 4
                onward[-1] |= 1 << cell
                continue
            if doors[side] >> cell & 1:
                doors[side] ^= 1 << cell
                tips.append(cell + moves[side])
                onward.append(1 << cell)
            side = (side + 1) % 4
        places = list(map(Place, tips, onward))
        return [place for place, then in zip(places, tips[1:] + tips[:1], strict=True) if place.tip != then] or places[
            :1
        ]
