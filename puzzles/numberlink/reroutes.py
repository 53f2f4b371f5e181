"""Lemmas about the shape of a line: no rings, and nothing that could be drawn another way.

Under `classic`, a line that runs beside itself could be cut short, which would be a second solution. Under `flow` the
rules forbid it. Under `fill` the shortcut would leave cells empty, so only the ring holds there.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rizume.engine.bits import just, mask_of
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import NOTHING_ASSUMED, Clause, Rule
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.grid import EAST, NORTH, SOUTH, WEST, LinkGrid, opposite

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model


def ring(board: LinkBoard, route: Sequence[int]) -> Rule:
    """These cells are not all linked in a ring."""
    grid = board.grid
    closed = [*route, route[0]]
    says = Message("rule.ring", {"cells": mask_of(route), "route": closed})
    return Clause("ring:" + ",".join(map(grid.name, route)), says, false=grid.along(closed))


def shortcut(board: LinkBoard, route: Sequence[int]) -> Rule:
    """No line takes this detour between two neighbors."""
    name = "shortcut:" + ",".join(map(board.grid.name, route))
    says = Message("rule.shortcut", {"cells": mask_of(route), "route": route})
    return Clause(name, says, false=board.grid.along(route), assumes=board.tautness or NOTHING_ASSUMED)


def touch(board: LinkBoard, label: int, link: int) -> Rule:
    """If both cells of this link are on the label's line, they are linked."""
    name = f"touch:{board.names[label]}:{board.grid.link_name(link)}"
    cells = board.grid.ends(just(link))
    says = Message("rule.touch", {"cells": cells, "label": label})
    return Clause(name, says, true=just(link), false=board.on(label, cells), assumes=board.tautness or NOTHING_ASSUMED)


def diagonal(grid: LinkGrid, first: int, last: int) -> list[int]:
    """The cells from one to the other; empty unless they share a diagonal."""
    down, across = last // grid.width - first // grid.width, last % grid.width - first % grid.width
    if not down or abs(down) != abs(across):
        return []
    return [first + (last - first) // abs(down) * n for n in range(abs(down) + 1)]


class Bend(Rule):
    """If the first cell bends around the diagonal, so does each cell on it, and a clue at its end leads away.

    ┌ ─ ─      The cell inside a bend cannot link to either arm: that would be a U-turn. Nor can it stay empty, or
    │ ┌ ─      the bend could flip onto it. So it is a clue, or it bends the same way.
    │ │ 1
    """

    def __init__(self, board: LinkBoard, first: int, last: int) -> None:
        grid = board.grid
        upright = SOUTH if last > first else NORTH
        level = EAST if last % grid.width > first % grid.width else WEST
        cells = diagonal(grid, first, last)
        bending = cells[1:-1] if board.is_clue(last) else cells[1:]
        arms = [grid.exit(cell, side) for cell in bending for side in (upright, level)]
        self.arms = grid.exit(first, upright) | grid.exit(first, level)
        self.needs = sum(arms)
        self.bans = grid.exit(last, opposite(upright)) | grid.exit(last, opposite(level))
        self.hits_edge = not all(arms)
        name = f"bend:{grid.name(first)}:{grid.name(last)}"
        scope = self.arms | self.needs | self.bans
        says = Message("rule.bend", {"cells": mask_of(cells), "first": first, "last": last})
        super().__init__(name, scope, says, board.tautness or NOTHING_ASSUMED)

    def broken(self, state: State) -> bool:
        bent = state.held & self.arms == self.arms
        return bent and bool(self.hits_edge or self.needs & ~state.live or self.bans & state.held)

    def undecided(self, state: State) -> int:
        if self.arms & ~state.live:
            return 0
        return self.arms & state.open or self.scope & state.open

    def encode(self, model: Model) -> None:
        straight = model.denials(self.arms)
        for literal in model.literals(self.needs) + model.denials(self.bans):
            model.clause([*straight, literal])
        if self.hits_edge:
            model.clause(straight)
