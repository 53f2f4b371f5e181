"""Latin squares: each row and each column has every digit once."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.rules.rule import Clause
from rizume.engine.translatable import tr
from rizume.puzzles.common.digits import Digits, House, find_digit
from rizume.puzzles.common.geometry import LARGEST_SIDE, Rect, checked_rect


class Latin(Digits):
    def __init__(self, grid: Rect, clues: Mapping[Spot, Any], lowest: int = 1, diagonals: bool = False) -> None:
        checked_square(grid.height, grid.width, 1, LARGEST_SIDE)
        super().__init__(grid, clues, grid.spots, range(lowest, lowest + grid.width))
        self.side, self.diagonals = grid.width, diagonals

    def _family(self, sort: str, lines: Sequence[Sequence[Spot]]) -> list[House]:
        return [
            self.house(f"{sort}:{number}", Message(f"house.{sort}", {"number": number}), spots)
            for number, spots in enumerate(lines, 1)
        ]

    @cached_property
    def lines(self) -> dict[str, list[House]]:
        """The rows, and the columns."""
        return {"row": self._family("row", self.grid.rows), "col": self._family("col", self.grid.columns)}

    @cached_property
    def houses(self) -> Sequence[House]:
        falling = [(row, row) for row in range(self.side)]
        rising = [(row, self.side - 1 - row) for row in range(self.side)]
        diagonals = self._family("diag", [falling, rising] if self.diagonals else [])
        return [*self.lines["row"], *self.lines["col"], *diagonals]

    @cached_property
    def groups(self) -> Groups:
        return _groups(self.side, self.digits.start, self.diagonals)

    def place_rule(self, house: House, digit: int) -> Clause:
        """That the house has the digit."""
        number = self.houses.index(house) * self.side + self.digits.index(digit)
        return self.groups.rules[self.grid.area + number]


@lru_cache(maxsize=8)
def _groups(side: int, lowest: int, diagonals: bool) -> Groups:
    """Squares of one shape share them."""
    square = Latin(Rect(side, side), {}, lowest, diagonals)
    rules = square.cell_groups()
    for house in square.houses:
        for digit in square.digits:
            says = Message("rule.house", {"house": house.says, "digit": digit})
            rules.append(Clause(f"{house.name}:{digit}", says, square.on(house.spots, [digit])))
    return Groups(square.size, rules)


def checked_square(height: int, width: int, smallest: int, largest: int) -> Rect:
    grid = checked_rect(height, width, smallest, largest)
    if height != width:
        raise InputError(tr("a board of {width}×{height} is not square", width=width, height=height))
    return grid


def random_square(side: int, rng: Random) -> dict[Spot, int]:
    """Of the digits from 1. Any rows that keep the rule can have one more, so it never has to go back."""
    lacking = [list(range(1, side + 1)) for _ in range(side)]
    square = {}
    for row in rng.sample(range(side), side):
        columns: dict[int, int] = {}
        for column in rng.sample(range(side), side):
            rng.shuffle(lacking[column])
            find_digit(column, lacking, columns, set())
        for digit, column in columns.items():
            square[row, column] = digit
            lacking[column].remove(digit)
    return dict(sorted(square.items()))
