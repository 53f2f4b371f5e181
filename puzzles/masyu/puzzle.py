"""The rules. A pearl is several small ones, so that a step can cite just the part that it uses."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from rizume.engine.bits import lowest
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.message import Message
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Clause, Rule
from rizume.puzzles.common.geometry import DIRECTION_NAMES, DOWN, LEFT, RIGHT, UP, Direction, moved
from rizume.puzzles.common.lines import Lines

WHITE, BLACK = "w", "b"
AXES = {"across": (LEFT, RIGHT), "upright": (UP, DOWN)}


class Arm(NamedTuple):
    """The `first` edge from a pearl, the `second` straight on from the `next` cell, and the two `sides` of that cell.

    An edge off the board is 0.
    """

    way: str
    next: Spot
    first: int
    second: int
    sides: tuple[int, int]


class Axis(NamedTuple):
    """A pearl's two opposite arms, with what its color asks of them."""

    pearl: Spot
    name: str
    arms: Sequence[Arm]
    rules: Sequence[Rule]

    @property
    def firsts(self) -> int:
        return self.arms[0].first | self.arms[1].first


class Masyu(Lines):
    kind = "masyu"

    def beyond(self, cell: Spot, edge: int) -> Spot:
        """The cell at the other end of this one's edge, which is given as a mask."""
        one, other = self.grid.borders[lowest(edge)]
        return other if one == cell else one

    @cached_property
    def axes(self) -> dict[Spot, list[Axis]]:
        return {pearl: [self._axis(pearl, name) for name in AXES] for pearl in self.clues}

    @cached_property
    def visits(self) -> dict[Spot, Count]:
        """The rules of a black pearl say as much, but only between them."""
        found = {}
        for pearl in self.clues:
            cell = spot_name(pearl)
            found[pearl] = Count(f"visit:{cell}", Message("rule.visit", {"cell": cell}), self.edges_at(pearl), 2, 2)
        return found

    def pearl_rules(self, pearl: Spot) -> list[Rule]:
        across, upright = self.axes[pearl]
        return [self.visits[pearl], *across.rules, *upright.rules]

    @cached_property
    def constraints(self) -> Sequence[Rule]:
        return [*chain.from_iterable(map(self.pearl_rules, self.clues)), *self.dot_rules.values(), self.loop]

    def _axis(self, pearl: Spot, name: str) -> Axis:
        bare = Axis(pearl, name, [self._arm(pearl, direction) for direction in AXES[name]], ())
        rules = _white_rules(bare) if self.clues[pearl] == WHITE else _black_rules(bare)
        return bare._replace(rules=list(rules))

    def _arm(self, pearl: Spot, direction: Direction) -> Arm:
        cell = moved(pearl, direction)
        first = self.edge(pearl, cell)
        second = self.edge(cell, moved(cell, direction))
        sideways = direction[::-1]
        sides = self.edge(cell, moved(cell, sideways, -1)), self.edge(cell, moved(cell, sideways))
        return Arm(DIRECTION_NAMES[direction], cell, first, second, sides)

    # For patterns

    @cached_property
    def rules_at(self) -> Mapping[Spot, Sequence[Rule]]:
        at_cells = {self.point_of(cell): [rule] for cell, rule in self.dot_rules.items()}
        return at_cells | {self.point_of(pearl): self.pearl_rules(pearl) for pearl in self.clues}

    # Words

    def say(self, form: str, thing: Any) -> Any:
        if form == "area":
            ends = {"first": spot_name(min(thing)), "last": spot_name(max(thing))}
            return Message("area", {"cells": len(thing), **ends})
        return super().say(form, thing)


def _white_rules(axis: Axis) -> Iterator[Rule]:
    cell = spot_name(axis.pearl)
    one, other = axis.arms
    args = {"cell": cell, "axis": Message(f"axis.{axis.name}")}
    yield Count(f"white:{cell}:{axis.name}", Message("rule.straight", args), axis.firsts, 0, 2, but=[1])
    if one.second and other.second:
        straight_on = one.first | one.second | other.second
        yield Clause(f"white:{cell}:{axis.name}-turn", Message("rule.turn-beside", args), false=straight_on)


def _black_rules(axis: Axis) -> Iterator[Rule]:
    cell = spot_name(axis.pearl)
    says = Message("rule.turn", {"cell": cell, "axis": Message(f"axis.{axis.name}")})
    yield Count(f"black:{cell}:{axis.name}", says, axis.firsts, 1, 1)
    for arm in axis.arms:
        name = f"black:{cell}:{arm.way}"
        says = Message("rule.arm", {"cell": cell, "next": spot_name(arm.next)})
        if arm.first:
            yield Clause(name, says, true=arm.second, false=arm.first)
        for number, side in enumerate(arm.sides, 1):
            if side and arm.second:
                yield Clause(f"{name}-side-{number}", says, false=arm.first | side)
