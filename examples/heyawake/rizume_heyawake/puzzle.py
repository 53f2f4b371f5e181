"""Shade some cells, as many in a room as its number says, and no two side by side.

The white cells hang together, and no straight run of them crosses two walls.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from rizume.plugin import Clause, Connected, Count, Message, Rooms, Rule, Shading, Spot, spot_name


class Heyawake(Rooms, Shading):
    """A room is its cells in reading order. The first one names it, and has its number among the `clues`."""

    kind = "heyawake"

    @cached_property
    def clue_rules(self) -> list[Rule]:
        return [self._number(room) for room in self.rooms if room[0] in self.clues]

    @cached_property
    def apart(self) -> list[Rule]:
        return [Clause(*_named("apart", pair), false=self.grid.mask(pair)) for pair in self.grid.borders]

    @cached_property
    def spans(self) -> list[Rule]:
        return [Clause(*_named("span", span), true=self.grid.mask(span)) for span in self._across_two_walls()]

    @cached_property
    def constraints(self) -> list[Rule]:
        whole = Connected("whole", Message("rule.whole"), range(self.size), self.grid.joins, denied=True)
        return [*self.clue_rules, *self.apart, *self.spans, whole]

    def _number(self, room: Sequence[Spot]) -> Count:
        name, shaded = spot_name(room[0]), self.clues[room[0]]
        says = Message("rule.room", {"room": name, "shaded": shaded})
        return Count(f"room:{name}", says, self.grid.mask(room), shaded, shaded)

    def _across_two_walls(self) -> Iterator[list[Spot]]:
        """Each straight run from the cell before a wall to the cell after the next."""
        for line in self.grid.rows + self.grid.columns:
            walls = [at for at in range(1, len(line)) if self.labels[line[at - 1]] != self.labels[line[at]]]
            for one, other in pairwise(walls):
                yield line[one - 1 : other + 1]


def _named(sort: str, cells: Sequence[Spot]) -> tuple[str, Message]:
    """The name and the message of a rule on a run of cells."""
    first, last = spot_name(cells[0]), spot_name(cells[-1])
    return f"{sort}:{first}-{last}", Message(f"rule.{sort}", {"first": first, "last": last})
