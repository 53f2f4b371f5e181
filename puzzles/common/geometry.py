"""A rectangle of cells, and how they lie to each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import TypeVar

from rizume.engine.bits import bits, mask_of
from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import Border, Spot
from rizume.engine.translatable import tr

T = TypeVar("T")
LARGEST_SIDE = 50
#: A step from a cell to the next, as rows down and columns to the right.
Direction = tuple[int, int]
UP, RIGHT, DOWN, LEFT = DIRECTIONS = (-1, 0), (0, 1), (1, 0), (0, -1)
DIAGONALS = (-1, -1), (-1, 1), (1, 1), (1, -1)
DIRECTION_NAMES = {UP: "up", RIGHT: "right", DOWN: "down", LEFT: "left"}


def moved(spot: Spot, direction: Direction, times: int = 1) -> Spot:
    return spot[0] + times * direction[0], spot[1] + times * direction[1]


def checked_rect(height: int, width: int, smallest: int = 1, largest: int = LARGEST_SIDE) -> "Rect":
    """For a size that was read or asked for."""
    if max(height, width) > largest:
        cause = tr("a board of {width}×{height} is past the size limit", width=width, height=height)
        raise InputError(cause, tr("A side has up to {most} cells", most=largest))
    if min(height, width) < smallest:
        cause = tr("a board of {width}×{height} is too small", width=width, height=height)
        raise InputError(cause, tr("A side has at least {least} cells", least=smallest))
    return Rect(height, width)


class Rect:
    """Its cells are numbered in reading order, and a set of them may be a mask of those numbers."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.area = height * width

    def __contains__(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.height and 0 <= spot[1] < self.width

    @cached_property
    def spots(self) -> list[Spot]:
        return list(product(range(self.height), range(self.width)))

    @cached_property
    def rows(self) -> list[list[Spot]]:
        return [self.spots[row * self.width : (row + 1) * self.width] for row in range(self.height)]

    @cached_property
    def columns(self) -> list[list[Spot]]:
        return [self.spots[column :: self.width] for column in range(self.width)]

    @cached_property
    def borders(self) -> list[Border]:
        return [(spot, other) for spot in self.spots for other in self.beside(spot, (RIGHT, DOWN))]

    @cached_property
    def joins(self) -> list[tuple[int, int]]:
        """The same by the cells' numbers, as the edges of a `Connected`."""
        return [(self.number(one), self.number(other)) for one, other in self.borders]

    @cached_property
    def squares(self) -> list[list[Spot]]:
        """Each block of 2×2."""
        corners = product(range(self.height - 1), range(self.width - 1))
        return [[(row + down, column + across) for down in (0, 1) for across in (0, 1)] for row, column in corners]

    def number(self, spot: Spot) -> int:
        """Raises IndexError for a spot off the board, which would else pass for one in another row."""
        row, column = spot
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise IndexError(f"the spot {spot} is off the board")
        return row * self.width + column

    def mask(self, spots: Iterable[Spot]) -> int:
        return mask_of(map(self.number, spots))

    def spots_in(self, mask: int) -> list[Spot]:
        return [self.spots[number] for number in bits(mask)]

    def by_spot(self, cells: Iterable[T | None]) -> dict[Spot, T]:
        """From all cells in reading order, with None for those that have no clue."""
        return {spot: cell for spot, cell in zip(self.spots, cells, strict=True) if cell is not None}

    def in_reading_order(self, clues: Mapping[Spot, T]) -> list[T | None]:
        return [clues.get(spot) for spot in self.spots]

    def beside(self, spot: Spot, directions: Iterable[Direction] = DIRECTIONS) -> list[Spot]:
        return [other for direction in directions if (other := moved(spot, direction)) in self]

    def touching(self, spot: Spot) -> list[Spot]:
        """At a side or at a corner."""
        return self.beside(spot, DIRECTIONS + DIAGONALS)

    def ray(self, spot: Spot, direction: Direction) -> Iterator[Spot]:
        """From the next cell to the rim."""
        while (spot := moved(spot, direction)) in self:
            yield spot

    def pieces(self, spots: Iterable[Spot], joins: Callable[[Spot, Spot], bool] | None = None) -> list[list[Spot]]:
        """What these cells fall into, where neighbors hang together if `joins` lets them. All is in reading order."""
        left = dict.fromkeys(sorted(spots))
        found = []
        while left:
            piece = [next(iter(left))]
            del left[piece[0]]
            for spot in piece:
                for other in self.beside(spot):
                    if other in left and (joins is None or joins(spot, other)):
                        del left[other]
                        piece.append(other)
            found.append(sorted(piece))
        return found

    def as_text(self, cell: Callable[[Spot], str]) -> str:
        """A row to a line, in even columns."""
        return in_columns([list(map(cell, row)) for row in self.rows])


def in_columns(rows: Sequence[Sequence[str]]) -> str:
    widest = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join(text.rjust(widest) for text in row) for row in rows)
