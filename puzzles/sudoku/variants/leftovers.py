"""The rule of 45: whole houses have a known sum, so what some cages leave of them has one too.

The lemma `45:HOUSES:CLUES` names some houses, such as `row1,row2`, and the clues that are taken off,
by their numbers. A cell that then counts once is an *innie*, and one that is taken off too often an *outie*.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.errors import ProofError
from rizume.engine.message import Message
from rizume.engine.rules.sum import Sum
from rizume.engine.translatable import tr
from rizume.puzzles.sudoku.layout import SudokuHouse
from rizume.puzzles.sudoku.variants.layout import VariantLayout
from rizume.puzzles.sudoku.variants.rules import weighted_sum

MOST_HOUSES = 4
#: Sums of up to so many cells stand among the puzzle's rules, where the count and what-ifs can use them.
MOST_CELLS_LISTED = 5


class Straddler(NamedTuple):
    """A clue with a sum, whose cells lie partly in an area."""

    number: int
    inside: int
    outside: int


class HouseArea(NamedTuple):
    houses: Sequence[SudokuHouse]
    #: The numbers of the clues with a sum that lie wholly in it.
    within: Sequence[int]
    straddlers: Sequence[Straddler]
    #: Its cells that none of those clues has.
    bare: int


class Leftovers:
    def __init__(self, layout: VariantLayout) -> None:
        self.layout = layout
        self._made: dict[str, Sum] = {}

    @cached_property
    def areas(self) -> list[HouseArea]:
        """Lines that lie together and boxes that touch, the fewest houses first."""
        summed = {n: mask_of(clue.cells) for n, clue in enumerate(self.layout.clues, 1) if clue.total is not None}
        if not summed:
            return []
        found = (_area(houses, summed) for houses in sorted(self._sets_of_houses(), key=len))
        return [area for area in found if area.within or area.straddlers]

    def _sets_of_houses(self) -> Iterator[Sequence[SudokuHouse]]:
        layout = self.layout
        for lines in layout.families["row"], layout.families["col"]:
            for count in range(1, MOST_HOUSES + 1):
                yield from (lines[first : first + count] for first in range(layout.side - count + 1))
        boxes = layout.families["box"]
        sets = {frozenset([box]) for box in boxes}
        for _ in range(MOST_HOUSES if layout.side <= 9 else 2):
            in_order = [sorted(some, key=_name) for some in sets]
            yield from sorted(in_order, key=lambda some: list(map(_name, some)))
            sets = {some | {box} for some in sets for box in boxes if box not in some and self._touches(box, some)}
        yield from ([house] for house in layout.houses[3 * layout.side :])

    def _touches(self, box: SudokuHouse, others: frozenset[SudokuHouse]) -> bool:
        side = self.layout.side
        columns = self.layout.families["col"]
        cells = union(other.cells for other in others)
        above, below = cells >> side, cells << side
        left, right = (cells & ~columns[0].cells) >> 1, (cells & ~columns[-1].cells) << 1
        return bool(box.cells & (above | below | left | right))

    def listed(self) -> Iterator[Sum]:
        """The small sums of innies, and of outies. Each set of cells comes once."""
        seen = {mask_of(clue.cells) for clue in self.layout.clues if clue.total is not None}
        for area in self.areas:
            innies = area.bare | union(part.inside for part in area.straddlers)
            outies = 0 if area.bare else union(part.outside for part in area.straddlers)
            for cells, taken in (innies, []), (outies, area.straddlers):
                if 0 < cells.bit_count() <= MOST_CELLS_LISTED and cells not in seen:
                    seen.add(cells)
                    yield self.rule(area.houses, [*area.within, *(part.number for part in taken)])

    def rule(self, houses: Sequence[SudokuHouse], numbers: Sequence[int]) -> Sum:
        name = f"45:{','.join(map(_name, houses))}:{','.join(map(str, sorted(numbers)))}"
        if name not in self._made:
            self._made[name] = self._rule(name, houses, numbers)
        return self._made[name]

    def _rule(self, name: str, houses: Sequence[SudokuHouse], numbers: Sequence[int]) -> Sum:
        layout = self.layout
        taken = [layout.clues[number - 1] for number in numbers]
        factors = Counter(cell for house in houses for cell in bits(house.cells))
        factors.subtract(cell for clue in taken for cell in clue.cells)
        whole = len(houses) * sum(range(layout.side + 1))
        parts = sum(clue.value for clue in taken)
        cells = sorted(cell for cell in factors if factors[cell])
        innies = layout.in_cells(mask_of(cell for cell in cells if factors[cell] > 0))
        outies = layout.in_cells(mask_of(cell for cell in cells if factors[cell] < 0))
        args = {"houses": houses, "whole": whole, "parts": parts, "innies": innies, "outies": outies}
        area = union(house.cells for house in houses)
        rim = [clue.said(layout.side) for clue in taken if mask_of(clue.cells) & ~area]
        says = Message("rule.leftover", args | {"cells": cells, "taken": taken, "rim": rim})
        return weighted_sum(layout, name, says, dict(sorted(factors.items())), whole - parts)

    def read(self, evidence: str) -> Sum:
        layout = self.layout
        named, _, listed = evidence.partition(":")
        by_name = {_name(house): house for house in layout.houses}
        with_sums = {str(number): number for number, clue in enumerate(layout.clues, 1) if clue.total is not None}
        names = named.split(",")
        numbers = listed.split(",") if listed else []
        if not (set(names) <= by_name.keys() and set(numbers) <= with_sums.keys()) or len(names) > layout.side:
            raise ProofError(tr("the rule of 45 names a house or a sum that this puzzle lacks"))
        return self.rule([by_name[name] for name in names], [with_sums[number] for number in dict.fromkeys(numbers)])


def _name(house: SudokuHouse) -> str:
    return f"{house.family}{house.number}"


def _area(houses: Sequence[SudokuHouse], summed: dict[int, int]) -> HouseArea:
    """Of clues that overlap, the one that has less outside is taken."""
    cells = union(house.cells for house in houses)
    covered = 0
    within, straddlers = [], []
    for number, its in sorted(summed.items(), key=lambda item: (item[1] & ~cells).bit_count()):
        if its & cells and not its & covered:
            covered |= its
            if its & ~cells:
                straddlers.append(Straddler(number, its & cells, its & ~cells))
            else:
                within.append(number)
    return HouseArea(houses, within, straddlers, cells & ~covered)
