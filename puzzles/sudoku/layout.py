"""The houses of a grid, and the tables that follow from them.

Cells count in reading order and digits from 0. Candidate `area * digit + cell` puts digits first,
so that all places of one digit, its layer, are one shift away.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import isqrt
from typing import Any, NamedTuple

from rizume.engine.bits import bits, common, contains, just, mask_of, union
from rizume.engine.errors import InputError
from rizume.engine.kernel.grid import Grid
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Message
from rizume.engine.model.groups import Groups
from rizume.engine.rules.rule import Clause
from rizume.engine.translatable import tr

LARGEST_SIDE = 25
FAMILIES = ("box", "row", "col", "diag", "extra", "group")


class SudokuHouse(NamedTuple):
    """A `box`, `row`, `col`, `diag`, `extra` or `group`, numbered from 1. `groups[digit]` says that it has that."""

    family: str
    number: int
    cells: int
    groups: range


def cells_of(houses: Iterable[SudokuHouse]) -> int:
    return union(house.cells for house in houses)


class Layout:
    """Get one from `layout`, which shares the tables between puzzles. Group n is cell n; the houses' groups follow."""

    def __init__(self, boxes: tuple[int, ...], diagonals: bool) -> None:
        self.boxes = boxes
        self.diagonals = diagonals
        self.area = area = len(boxes)
        self.side = side = max(boxes) + 1
        self.all_cells = (1 << area) - 1
        self._every_digit = mask_of(range(0, area * side, area))
        self._folds = [area << power for power in reversed(range((side - 1).bit_length()))]
        families = {
            "box": [[cell for cell in range(area) if boxes[cell] == box] for box in range(side)],
            "row": [list(range(row * side, (row + 1) * side)) for row in range(side)],
            "col": [list(range(column, area, side)) for column in range(side)],
            "diag": self.both_diagonals() if diagonals else [],
        }
        self.houses: list[SudokuHouse] = []
        self.families: dict[str, list[SudokuHouse]] = {family: [] for family in FAMILIES}
        for family, houses in families.items():
            for number, cells in enumerate(houses, 1):
                self._add_house(family, number, mask_of(cells))

    def both_diagonals(self) -> list[list[int]]:
        """The falling one and the rising one, be they houses or not."""
        side = self.side
        return [[n * (side + 1) for n in range(side)], [(n + 1) * (side - 1) for n in range(side)]]

    def _add_house(self, family: str, number: int, cells: int) -> None:
        first = self.area + self.side * len(self.houses)
        self.houses.append(SudokuHouse(family, number, cells, range(first, first + self.side)))
        self.families[family].append(self.houses[-1])

    @property
    def conflicts(self) -> Sequence[int]:
        """For each candidate, its rivals outside its cell and its houses. Only a variant has any."""
        return ()

    @cached_property
    def is_irregular(self) -> bool:
        """Whether some box is no rectangle."""
        for box in self.families["box"]:
            rows = {cell // self.side for cell in bits(box.cells)}
            columns = {cell % self.side for cell in bits(box.cells)}
            if len(rows) * len(columns) > self.side:
                return True
        return False

    def __reduce__(self) -> tuple[Any, ...]:
        return layout, (self.boxes, self.diagonals)

    @cached_property
    def groups(self) -> Groups:
        rules = [
            Clause(f"cell:{name}", Message("rule.cell", {"cell": name}), self.in_cells(just(cell)))
            for cell, name in enumerate(self.cell_names)
        ]
        for house in self.houses:
            for digit in range(self.side):
                says = Message("rule.house", {"house": house, "digit": digit + 1})
                rules.append(Clause(f"{house.family}:{house.number}:{digit + 1}", says, self.on(digit, house.cells)))
        return Groups(self.area * self.side, rules, conflicts=self.conflicts)

    @cached_property
    def grid(self) -> Grid:
        """For the kernel, which numbers the houses in the same order."""
        return Grid(self.side, [bits(house.cells) for house in self.houses])

    @cached_property
    def cell_names(self) -> list[str]:
        return [spot_name(divmod(cell, self.side)) for cell in range(self.area)]

    @cached_property
    def houses_of(self) -> list[list[SudokuHouse]]:
        """For each cell: its box, its row, its column, and any others."""
        return [[house for house in self.houses if contains(house.cells, cell)] for cell in range(self.area)]

    @cached_property
    def peers(self) -> list[int]:
        """For each cell, the cells that it sees."""
        return [union(house.cells for house in houses) ^ just(cell) for cell, houses in enumerate(self.houses_of)]

    def houses_holding(self, cells: int) -> list[SudokuHouse]:
        return [house for house in self.houses_of[cells.bit_length() - 1] if not cells & ~house.cells]

    def seeing(self, cells: int) -> int:
        """The cells that see all of these."""
        return common(self.peers, cells) & self.all_cells

    # Between cells and digits on one side, and candidates on the other

    def on(self, digit: int, cells: int) -> int:
        """One digit in these cells."""
        return cells << self.area * digit

    def in_cells(self, cells: int, digits: Iterable[int] | None = None) -> int:
        """These digits, or all, in these cells."""
        return cells * self._every_digit if digits is None else union(cells << self.area * d for d in digits)

    def digit(self, candidates: int) -> int:
        """Of candidates that all have the same."""
        return (candidates.bit_length() - 1) // self.area

    def digits_in(self, candidates: int) -> list[int]:
        """Those that any of the candidates has."""
        return [digit for digit, cells in enumerate(self.layers(candidates)) if cells]

    def layers(self, candidates: int) -> list[int]:
        """For each digit, its cells among the candidates."""
        return [candidates >> shift & self.all_cells for shift in range(0, self.area * self.side, self.area)]

    def cells(self, candidates: int) -> int:
        """The cells of these candidates: the layers folded onto each other."""
        for shift in self._folds:
            candidates |= candidates >> shift
        return candidates & self.all_cells


@lru_cache(maxsize=16)
def layout(boxes: tuple[int, ...], diagonals: bool = False) -> Layout:
    """The layout whose cells lie in these boxes, numbered from 0."""
    return Layout(boxes, diagonals)


def regular_boxes(tall: int, wide: int) -> tuple[int, ...]:
    side = tall * wide
    return tuple(row // tall * tall + column // wide for row in range(side) for column in range(side))


def usual_boxes(side: int) -> tuple[int, ...]:
    """As square as the side allows, and wider than tall; none if it is a prime."""
    tall = max((n for n in range(2, isqrt(side) + 1) if side % n == 0), default=0)
    return regular_boxes(tall, side // tall) if tall else ()


def plain_boxes(side: int) -> tuple[int, ...]:
    """The usual ones. At a prime side, the rows stand in for them."""
    return usual_boxes(side) or rows_as_boxes(side)


def rows_as_boxes(side: int) -> tuple[int, ...]:
    """For a grid that has no boxes."""
    return tuple(cell // side for cell in range(side * side))


def boxes_of(labels: Sequence[Hashable], side: int) -> tuple[int, ...]:
    """From any label for each cell's box. Refuses a box of the wrong size."""
    sizes = Counter(labels)
    for label, size in sizes.items():
        if size != side:
            cell = spot_name(divmod(labels.index(label), side))
            raise InputError(tr("the box at {cell} has {found} cells, need {need}", cell=cell, found=size, need=side))
    numbers = {label: number for number, label in enumerate(sizes)}
    return tuple(numbers[label] for label in labels)


def candidates_of(digits: Sequence[int]) -> int:
    """From one number for each cell, 0 for a blank."""
    area = len(digits)
    return mask_of((digit - 1) * area + cell for cell, digit in enumerate(digits) if digit)


CLASSIC = layout(regular_boxes(3, 3), False)
