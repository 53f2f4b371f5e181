"""A map drawn on squared paper, and its walls as Simon Tatham's IDs spell them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase

from rizume.engine.kinds.spots import Spot
from rizume.puzzles.common.tatham import spell

LONGEST_RUN = 25


def slots(width: int, height: int) -> Iterator[tuple[int, int]]:
    """The pairs of squares that a wall may part, in the order of an ID."""
    yield from ((square, square + width) for square in range(width * (height - 1)))
    for column in range(width - 1):
        yield from ((square, square + 1) for square in range(column, width * height, width))


@dataclass(frozen=True)
class MapShape:
    width: int
    height: int
    #: The region of each square, in reading order.
    owners: Sequence[int]

    @property
    def borders(self) -> set[tuple[int, int]]:
        sides = ((self.owners[one], self.owners[other]) for one, other in slots(self.width, self.height))
        return {(one, other) for one, other in sides if one != other}

    @cached_property
    def areas(self) -> list[list[Spot]]:
        """Each region's squares. The first is central and has the second at its right, where the shape allows."""
        areas: list[list[Spot]] = [[] for _ in range(max(self.owners) + 1)]
        for square, region in enumerate(self.owners):
            areas[region].append(divmod(square, self.width))
        return [_from_the_middle(area) for area in areas]

    def write(self, colors: Sequence[int | None]) -> str:
        walled = [False, *(self.owners[one] != self.owners[other] for one, other in slots(self.width, self.height))]
        walls = "".join(spell(len(list(run)) - 1, ascii_lowercase[:LONGEST_RUN]) for _, run in groupby(walled))
        runs = ((blank, list(run)) for blank, run in groupby(colors, lambda color: color is None))
        clues = "".join(spell(len(run) - 1) if blank else "".join(map(str, run)) for blank, run in runs)
        return f"{self.width}x{self.height}n{len(colors)}:{walls},{clues}"


def _from_the_middle(area: list[Spot]) -> list[Spot]:
    inside = set(area)
    y, x = (sum(axis) / len(area) for axis in zip(*area, strict=True))

    def remoteness(spot: Spot) -> tuple[bool, float]:
        row, column = spot
        return (row, column + 1) not in inside, (row - y) ** 2 + (column + 0.5 - x) ** 2

    top, left = min(area, key=remoteness)
    return sorted(area, key=lambda spot: (abs(spot[0] - top) + abs(spot[1] - left), -spot[1]))
