"""Some lines and crosses on the bare board. A lemma about whole lines gives one as its evidence."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, Self

from rizume.engine.bits import bits, contains, just, lowest
from rizume.engine.errors import ProofError
from rizume.engine.translatable import tr
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.degrees import complete
from rizume.puzzles.numberlink.grid import SIDES, turned_left, turned_right

UNKNOWN, DRAWN, CROSSED = range(3)


class Place(NamedTuple):
    """Where a walk along a wall passes a tip. With it come the cells that it visits from there to the next."""

    tip: int
    onward: int


class Diagram:
    """The cells that no clue's line has reached are *free*. An *entrance* is an open link from a tip to one."""

    def __init__(self, board: LinkBoard, drawn: int, crossed: int) -> None:
        self.board = board
        self.grid = board.grid
        self.drawn = drawn
        self.crossed = crossed
        self.complete = complete(board.grid, board.clues, drawn)
        self.open = board.grid.links & ~(drawn | crossed | board.grid.around(self.complete))

    @classmethod
    def of_position(cls, board: LinkBoard, drawn: int, live: int) -> Self:
        """It leaves out the crosses at complete cells, which go without saying."""
        grid = board.grid
        return cls(board, drawn, grid.links & ~live & ~grid.around(complete(grid, board.clues, drawn)))

    @classmethod
    def read(cls, board: LinkBoard, name: str) -> Self:
        area = board.grid.area
        marked = {UNKNOWN: 0, DRAWN: 0, CROSSED: 0}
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
            tips = [self.grid.flood(just(clue), self.drawn) & ~self.complete for clue in self.board.pairs[label]]
            if len(tips) == 2 and all(tips):
                found[label] = lowest(tips[0]), lowest(tips[1])
        return found

    def can_link_at_once(self, label: int) -> bool:
        return bool(self.grid.between(*self.tips[label]) & self.open)

    def areas(self, without: int = 0) -> list[int]:
        """The connected parts of the free cells, less some."""
        return list(self.grid.pieces(self.free & ~without, self.ways & ~self.grid.around(without)))

    def users_of(self, area: int) -> list[int]:
        """The labels that have an entrance to it at both tips."""
        beside = self.grid.beyond(area, self.open)
        return [label for label, (one, other) in self.tips.items() if contains(beside, one) and contains(beside, other)]

    def rims(self, tips: int) -> Iterator[list[Place]]:
        """Each walk around a wall, with it at the left hand, that passes some of these tips."""
        ways = self.grid.sides(self.ways)
        entrances = [cells & self.free for cells in self.grid.sides(self.open & self.grid.around(tips))]
        for side in SIDES:
            while entrances[side]:
                yield self._rim(ways, entrances, lowest(entrances[side]), side)

    def _rim(self, ways: tuple[int, ...], entrances: list[int], cell: int, side: int) -> list[Place]:
        """It takes those that it passes out of `entrances`. Those of one tip in a row are one place."""
        moves = self.grid.moves
        start = cell, side
        tips: list[int] = []
        onward: list[int] = []
        while not tips or (cell, side) != start:
            if contains(ways[side], cell):
                cell += moves[side]
                side = turned_left(side)
                onward[-1] |= just(cell)
                continue
            if contains(entrances[side], cell):
                entrances[side] ^= just(cell)
                tips.append(cell + moves[side])
                onward.append(just(cell))
            side = turned_right(side)
        places = list(map(Place, tips, onward))
        next_tips = tips[1:] + tips[:1]
        distinct = [place for place, next_tip in zip(places, next_tips, strict=True) if place.tip != next_tip]
        return distinct or places[:1]
