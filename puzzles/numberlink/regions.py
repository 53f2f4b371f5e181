"""Lemmas about where a line can get to. They hold under every rule set."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard
from rizume.puzzles.numberlink.grid import turned_left, turned_right

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model


class GateRule(Rule):
    """If `given` holds, the line of one of the labels takes one of the gates, or else one of `unless` holds."""

    def __init__(
        self, name: str, says: Message, board: LinkBoard, labels: Sequence[int], gates: int, given: int, unless: int = 0
    ) -> None:
        self.board = board
        self.labels = labels
        self.gates = gates
        self.given = given
        self.unless = unless
        posts = board.grid.ends(gates)
        super().__init__(name, given | unless | gates | union(board.on(label, posts) for label in labels), says)

    def broken(self, state: State) -> bool:
        board = self.board
        gates = self.gates & state.live
        passable = (gates & board.grid.inside(board.cells_of(label, state.live)) for label in self.labels)
        return state.held & self.given == self.given and not state.live & self.unless and not any(passable)

    def undecided(self, state: State) -> int:
        return self.given & state.open

    def encode(self, model: Model) -> None:
        board = self.board
        ways = []
        for gate in bits(self.gates):
            for label in self.labels:
                ways.append(model.fresh())
                for literal in model.literals(just(gate) | board.on(label, board.grid.ends(just(gate)))):
                    model.clause([-ways[-1], literal])
        model.clause(model.denials(self.given) + model.literals(self.unless) + ways)


class RegionCut(GateRule):
    """The region lacks a clue of this label. So if the label's line visits the cell inside, it crosses the rim.

    Where the label's other end is hidden, the region may hold its first clue. Then the line may also end inside.
    """

    def __init__(self, board: LinkBoard, label: int, cell: int, region: int) -> None:
        grid = board.grid
        name = f"cut:{board.names[label]}:{grid.name(cell)}:{grid.region_name(region)}"
        says = Message("rule.cut", {"region": region, "label": label, "cell": cell})
        starts_inside = contains(region, board.pairs[label][0])
        ends_inside = board.on(label, board.far_ends(label) & region) if starts_inside else 0
        super().__init__(name, says, board, [label], grid.rim(region), board.on(label, just(cell)), ends_inside)


def island(board: LinkBoard, region: int) -> Rule:
    """The region has no clue. So it stays empty, unless a line crosses its rim."""
    name = f"island:{board.grid.region_name(region)}"
    says = Message("rule.island", {"cells": region})
    every = region.bit_count()
    return Count(name, says, board.on(UNUSED, region), every, every, unless=board.grid.rim(region))


class Cross(GateRule):
    """A closed walk with a wall at its left hand meets two cells each of two lines in turn. So one passes the wall.

    1 . . 2      The wall is every link that the walk passes by on its left. If neither line takes one, both keep to
    . . . .      one side of the walk, and there they would have to cross.
    2 . . 1

    No technique makes it, but stored traces may cite it.
    """

    def __init__(self, board: LinkBoard, posts: Mapping[int, Sequence[int]], moves: Sequence[int]) -> None:
        """`posts` has the two cells of each label. The walk starts at the first."""
        grid = board.grid
        labels = list(posts)
        self.posts = list(posts.values())
        self.moves = moves
        self.walk = list(accumulate((grid.moves[move] for move in moves), initial=self.posts[0][0]))
        wall = 0
        for cell, came, leaves in zip(self.walk, [moves[-1], *moves], moves, strict=False):
            side = turned_left(came)
            while side != leaves and 0 <= cell < grid.area:
                wall |= grid.exit(cell, side)
                side = turned_right(side)
        fields = [f"{board.names[label]}:{','.join(map(grid.name, cells))}" for label, cells in posts.items()]
        given = union(board.on(label, mask_of(cells)) for label, cells in posts.items())
        name = ":".join(["cross", *fields, "".join("nesw"[move] for move in moves)])
        rim = mask_of(cell for cell in self.walk if 0 <= cell < grid.area)
        says = Message("rule.cross", {"cells": rim, "one": labels[0], "other": labels[1]})
        super().__init__(name, says, board, labels, wall, given)

    def flaw(self) -> str:
        """Why the walk proves nothing."""
        grid = self.board.grid
        strides = list(zip(self.walk, self.moves, strict=False))
        if self.walk[0] != self.walk[-1] or not all(grid.exit(cell, move) for cell, move in strides):
            return tr("its walk is no closed walk on the board")
        if len(set(strides)) < len(strides) or grid.along(self.walk) & self.gates:
            return tr("its walk runs over itself")
        return "" if alternate(self.walk[:-1], *self.posts) else tr("the pairs do not alternate on it")


def alternate(walk: Sequence[int], one: Sequence[int], other: Sequence[int]) -> bool:
    """Whether a closed walk meets the cells of two pairs in turn."""
    met = [cell for cell in walk if cell in one or cell in other]
    for order in (one[0], other[0], one[1], other[1]), (one[0], other[1], one[1], other[0]):
        for first in range(4):
            onward = iter(met)
            if all(cell in onward for cell in order[first:] + order[:first]):
                return True
    return False
