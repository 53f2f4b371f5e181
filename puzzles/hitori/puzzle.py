"""The rules. A cell that holds is shaded, and one that does not is *circled*. *Twins* are equal numbers in a line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from rizume.engine.bits import just, mask_of
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.rules.connected import Connected
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.common.shading import Shading


class Hitori(Shading):
    kind = "hitori"
    is_probed = True

    @cached_property
    def repeats(self) -> list[Count]:
        """For each set of twins, that at most one of them is not shaded."""
        found: list[Count] = []
        for sort, lines in ("row", self.grid.rows), ("col", self.grid.columns):
            for place, line in enumerate(lines, 1):
                found += self._repeats_in(line, sort, place)
        return found

    def _repeats_in(self, line: Sequence[Spot], sort: str, place: int) -> Iterator[Count]:
        cells: dict[int, list[Spot]] = defaultdict(list)
        for spot in line:
            cells[self.clues[spot]].append(spot)
        for number, twins in cells.items():
            if len(twins) > 1:
                says = Message("rule.repeat", {"line": Message(f"line.{sort}", {"place": place}), "number": number})
                yield Count(f"{sort}:{place}:{number}", says, self.grid.mask(twins), len(twins) - 1, len(twins))

    @cached_property
    def repeats_at(self) -> list[list[Count]]:
        return self.by_cell(self.repeats)

    @cached_property
    def apart(self) -> dict[int, Clause]:
        """For the mask of each two neighbors, that they are not both shaded."""
        found = {}
        for border in self.grid.borders:
            one, other = map(spot_name, border)
            says = Message("rule.apart", {"one": one, "other": other})
            both = self.grid.mask(border)
            found[both] = Clause(f"apart:{one}-{other}", says, false=both)
        return found

    @cached_property
    def whole(self) -> Connected:
        return Connected("whole", Message("rule.whole"), range(self.size), self.grid.joins, denied=True)

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*self.repeats, *self.apart.values(), self.whole]

    def cells_of(self, rule: Rule) -> int:
        """A step marks the twins that it is about, and the others would distract."""
        return 0

    def not_both(self, one: int, other: int) -> Clause:
        """Of two neighbors."""
        return self.apart[mask_of([one, other])]

    def neighbors(self, cell: int) -> int:
        return self.beside(just(cell))

    def beside(self, cells: int) -> int:
        return self.whole.adjacency.beside(cells)

    def number_at(self, cell: int) -> int:
        number: int = self.clues[self.grid.spots[cell]]
        return number
