"""Puzzles whose board is split into rooms, each of which may have a number."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any, Self

from rizume.engine.canonical.turns import Feature, least_turn
from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import Format
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.pencil import Pencil
from rizume.puzzles.common.pencil_formats import grid_reader
from rizume.puzzles.common.pencil_link import PuzzLink, link_reader, link_with_regions
from rizume.puzzles.common.regions import Regions, by_labels, labels_of

CELL = re.compile(r"(?P<room>[A-Za-z]+|[0-9]+)(?:[=:]?(?P<number>[0-9]{1,4}))?")
REMEDY = tr("Give each cell the label of its room, and one cell of a room its number too, as in A=2")


class Rooms(Pencil):
    """To be named before a base that has candidates. A room's first cell has its number among the `clues`."""

    def __init__(self, grid: Rect, clues: Mapping[Spot, Any], rooms: Regions) -> None:
        super().__init__(grid, clues)
        self.rooms = sorted(map(sorted, rooms))
        self.labels = labels_of(self.rooms)

    def with_clues(self, clues: Mapping[Spot, Any]) -> Self:
        return type(self)(self.grid, clues, self.rooms)

    def write(self, solution: int | None = None) -> str:
        return self.grid.as_text(self._typed) if solution is None else super().write(solution)

    def _typed(self, spot: Spot) -> str:
        return f"{self.labels[spot]}={self.clues[spot]}" if spot in self.clues else self.labels[spot]


def room_readers(build: Callable[[Rect, dict[Spot, int], Regions], Rooms], links: Collection[str] = ()) -> list[Format]:
    """For a grid with its room's label in each cell, `A` or in one `A=2`; and for puzz.link's addresses."""

    def from_cells(grid: Rect, cells: Mapping[Spot, re.Match[str]]) -> Rooms:
        rooms = by_labels(grid, {spot: cell["room"] for spot, cell in cells.items()})
        numbers = {spot: int(cell["number"]) for spot, cell in cells.items() if cell["number"]}
        return with_numbers(grid, rooms, [_number_of(room, numbers) for room in rooms])

    def from_link(url: PuzzLink) -> Rooms:
        rooms = url.regions()
        return with_numbers(url.grid, rooms, url.numbers(len(rooms)))

    def with_numbers(grid: Rect, rooms: Regions, numbers: Sequence[int | None]) -> Rooms:
        clues = {room[0]: number for room, number in zip(rooms, numbers, strict=True) if number is not None}
        return build(grid, clues, rooms)

    return [grid_reader(from_cells, CELL.fullmatch, REMEDY, blanks=()), link_reader(links, from_link)]


def _number_of(room: Sequence[Spot], numbers: Mapping[Spot, int]) -> int | None:
    numbered = [spot for spot in room if spot in numbers]
    if len(numbered) > 1:
        cause = tr("{one} and {other} number one room", one=spot_name(numbered[0]), other=spot_name(numbered[1]))
        raise InputError(cause, tr("Give its number in just one cell"))
    return numbers[numbered[0]] if numbered else None


def link_with_rooms(name: str, puzzle: Rooms) -> str:
    return link_with_regions(name, puzzle.grid, puzzle.rooms, [puzzle.clues.get(room[0]) for room in puzzle.rooms])


def room_form(puzzle: Rooms) -> object:
    """A number belongs to its whole room, whichever cell comes first once the board is turned."""
    return least_turn(Feature(puzzle.clue_text(room[0]), room) for room in puzzle.rooms)


def random_rooms(grid: Rect, rng: Random, sizes: Sequence[int] = (3, 4, 6, 6, 9)) -> list[list[Spot]]:
    """Rectangles. A part of the board is cut in two if it has more cells than one of the `sizes`, taken at random."""

    def cut_up(rows: range, columns: range) -> list[list[Spot]]:
        if len(rows) * len(columns) <= rng.choice(sizes):
            return [list(product(rows, columns))]
        cuts = [[(rows[:at], columns), (rows[at:], columns)] for at in range(1, len(rows))]
        cuts += [[(rows, columns[:at]), (rows, columns[at:])] for at in range(1, len(columns))]
        return [room for part in rng.choice(cuts) for room in cut_up(*part)]

    return sorted(cut_up(range(grid.height), range(grid.width)))
