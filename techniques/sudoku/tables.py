"""What the techniques work out once for each layout."""

from functools import cached_property, lru_cache

from rizume.engine.bits import bits
from rizume.puzzles.sudoku.layout import House, Layout
from rizume.techniques.common.locked import Plane


class Tables:
    def __init__(self, layout: Layout) -> None:
        self.layout, groups = layout, layout.groups
        families = groups.families
        self.flags = families | {"line": families["row"] | families["col"] | families.get("diag", 0)}
        self._house_flags = groups.all_flags ^ families["cell"]
        self._firsts = groups.flags(house.groups[0] for house in layout.houses)
        self._lasts = groups.flags(house.groups[-1] for house in layout.houses) << 1
        self._span = (layout.side - 1) * groups.width + 1

    def last_of_their_house(self, packed: int) -> int:
        """The flags of the houses' groups that are the only unmet one in their house.

        A house's flags stand side by side, so one subtraction clears the lowest in every house at once.
        """
        unmet, guards = packed & self._house_flags, self._lasts
        others = unmet & (unmet | guards) - self._firsts
        lonely = ((others | guards) - self._firsts) & guards ^ guards
        return unmet & lonely - (lonely >> self._span)

    @cached_property
    def peers(self) -> list[int]:
        layout = self.layout
        return [layout.on(digit, seen) for digit in range(layout.side) for seen in layout.peers]

    @cached_property
    def cells_by_digits(self) -> list[Plane]:
        return [Plane(bits(house.cells), house.groups, house=house) for house in self.layout.houses]

    @cached_property
    def digits_by_cells(self) -> list[Plane]:
        return [Plane(house.groups, bits(house.cells), house=house) for house in self.layout.houses]

    @cached_property
    def lines_by_lines(self) -> list[Plane]:
        """For each digit, rows against columns and columns against rows."""
        rows, columns = self.layout.families["row"], self.layout.families["col"]
        return [
            Plane([line.groups[digit] for line in bases], [line.groups[digit] for line in covers], digit=digit + 1)
            for bases, covers in ((rows, columns), (columns, rows))
            for digit in range(self.layout.side)
        ]

    @cached_property
    def crossings(self) -> dict[House, "Crossings"]:
        return {house: Crossings(self.layout, house) for house in self.layout.houses}


class Crossings(dict[int, list[House]]):
    """From some of a house's cells (bit n for its nth) to the other houses that hold them all, if they are several."""

    def __init__(self, layout: Layout, house: House) -> None:
        self.layout, self.house = layout, house

    def __missing__(self, places: int) -> list[House]:
        cells = bits(self.house.cells)
        chosen = sum(1 << cells[place] for place in bits(places))
        holding = self.layout.houses_holding(chosen) if places.bit_count() > 1 else []
        self[places] = [house for house in holding if house != self.house]
        return self[places]


tables = lru_cache(maxsize=16)(Tables)
