"""The rules. A *unit* is a row, a column or a region. Stars do not touch, so a *block* of 2×2 has one at most."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self

from rizume.engine.bits import bits, union
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.common.regions import Regions, labels_of
from rizume.puzzles.common.shading import Shading


class StarBattle(Shading):
    """A region is named by its first cell. A cell in none of the `areas` is black, and has no star."""

    kind = "star-battle"

    def __init__(self, grid: Rect, areas: Regions, stars: int) -> None:
        super().__init__(grid, {})
        self.areas = areas
        self.stars = stars

    @cached_property
    def black(self) -> int:
        return self.blank.live & ~scope_of(self.regions)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(remove=self.black)

    def _unit(self, sort: str, name: int | str, spots: Sequence[Spot]) -> Count:
        unit = Message(f"units.{sort}", {"names": [name], "each": [Message(f"unit.{sort}", {"name": name})]})
        says = Message("rule.unit", {"unit": unit, "stars": self.stars})
        return Count(f"{sort}:{name}", says, self.grid.mask(spots), self.stars, self.stars)

    @cached_property
    def rows(self) -> list[Count]:
        return [self._unit("row", number, row) for number, row in enumerate(self.grid.rows, 1)]

    @cached_property
    def columns(self) -> list[Count]:
        return [self._unit("column", number, column) for number, column in enumerate(self.grid.columns, 1)]

    @cached_property
    def regions(self) -> list[Count]:
        return [self._unit("region", spot_name(area[0]), area) for area in self.areas]

    @cached_property
    def units(self) -> list[Count]:
        return [*self.regions, *self.rows, *self.columns]

    @cached_property
    def blocks(self) -> list[Count]:
        found = []
        for spots in self.grid.squares:
            first, last = spot_name(spots[0]), spot_name(spots[-1])
            says = Message("rule.block", {"first": first, "last": last})
            found.append(Count(f"block:{first}", says, self.grid.mask(spots), 0, 1))
        return found

    @cached_property
    def units_at(self) -> list[list[Count]]:
        return self.by_cell(self.units)

    @cached_property
    def blocks_at(self) -> list[list[Count]]:
        return self.by_cell(self.blocks)

    @cached_property
    def around(self) -> list[int]:
        """Each cell with those that it touches."""
        return list(map(scope_of, self.blocks_at))

    def with_surroundings(self, cells: int) -> int:
        return union(self.around[cell] for cell in bits(cells))

    def bands(self, size: int) -> Iterator[Sequence[Count]]:
        """So many rows, or columns, side by side."""
        for lines in self.rows, self.columns:
            yield from (lines[first : first + size] for first in range(len(lines) - size + 1))

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*self.blocks, *self.units]

    def count_clues(self) -> int:
        return len(self.areas)

    def write(self, solution: int | None = None) -> str:
        if solution is not None:
            return super().write(solution)
        labels = labels_of(self.areas)
        return f"Stars: {self.stars}\n" + self.grid.as_text(lambda spot: labels.get(spot, "#"))

    def say(self, form: str, thing: Any) -> Any:
        """`{field:units}` names a list of rules."""
        return named(thing) if form == "units" else super().say(form, thing)


def named(units: Sequence[Rule]) -> Listing:
    """Those of one sort together, as in "rows 2 and 3"."""
    told = []
    for sort in dict.fromkeys(map(sort_of, units)):
        own = [unit.says.args["unit"].args for unit in units if sort_of(unit) == sort]
        names = [args["names"][0] for args in own]
        each = [args["each"][0] for args in own]
        told.append(Message(f"units.{sort}", {"names": names, "each": each}))
    return Listing(told)
