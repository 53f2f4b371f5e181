"""What the techniques work out once for each layout."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from rizume.engine.bits import bits, mask_of, several, union
from rizume.puzzles.sudoku.layout import House, Layout
from rizume.techniques.common.locked import Plane


class Crossing(NamedTuple):
    """A digit's places in a house all lie in the cover. `beyond` are its candidates in the rest of the cover."""

    house: House
    digit: int
    cover: House
    beyond: int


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

    def crossings(self, packed: int, among: int) -> list[Crossing]:
        """Where the members of these unmet groups all lie in one other house, and are several.

        The nth pass looks at the nth crossing house of every group at once.
        """
        groups, found = self.layout.groups, []
        for outside, flags, crossings in self._passes:
            if flags := flags & among:
                found += [crossings[group] for group in groups.flagged(groups.without(packed & outside, flags))]
        return found

    @cached_property
    def _passes(self) -> list[tuple[int, int, dict[int, Crossing]]]:
        layout, groups, passes = self.layout, self.layout.groups, dict[int, dict[int, Crossing]]()
        for house in layout.houses:
            for n, cover in enumerate(it for it in layout.houses if it != house and several(it.cells & house.cells)):
                for digit, group in enumerate(house.groups):
                    beyond = layout.on(digit, cover.cells & ~house.cells)
                    passes.setdefault(n, {})[group] = Crossing(house, digit, cover, beyond)
        return [(union(map(self._outside, its.values())), groups.flags(its), its) for its in passes.values()]

    def _outside(self, crossing: Crossing) -> int:
        """Where the house's other places for the digit stand in a packed state."""
        house, digit, cover, _ = crossing
        return _places_outside(house, cover) << house.groups[digit] * self.layout.groups.width


@lru_cache(maxsize=1)  # asked for each digit in turn
def _places_outside(house: House, cover: House) -> int:
    return mask_of(place for place, cell in enumerate(bits(house.cells)) if not cover.cells >> cell & 1)


tables = lru_cache(maxsize=16)(Tables)
