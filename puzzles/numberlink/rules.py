"""The rules that every cell and link obeys.

A rule's message names in `cells` what a picture should shade.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, just
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard
from rizume.puzzles.numberlink.grid import LinkGrid

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model

remembered = lru_cache(maxsize=1 << 13)


class Same(Rule):
    """A link joins two cells of one label."""

    def __init__(self, board: LinkBoard, link: int) -> None:
        self.board = board
        self.link = just(link)
        self.cells = board.grid.pair(link)
        both = board.grid.ends(self.link)
        scope = self.link | board.anything_on(both) & ~board.on(UNUSED, both)
        super().__init__(f"same:{board.grid.link_name(link)}", scope, Message("rule.same", {"link": self.link}))

    def broken(self, state: State) -> bool:
        if not state.held & self.link:
            return False
        one, other = self.cells
        labels = self.board.stacked(state.live & self.scope)
        shared = labels >> one & labels >> other & self.board.stack.spread(1)
        return not shared

    def undecided(self, state: State) -> int:
        return 0  # labels run along a link by themselves

    def encode(self, model: Model) -> None:
        board = self.board
        (link,) = model.literals(self.link)
        for label in board.labels:
            one, other = (board.candidate(label, cell) + 1 for cell in self.cells)
            model.clause([-link, -one, other])
            model.clause([-link, one, -other])


@remembered
def _degree(grid: LinkGrid, cell: int, clue: bool) -> Rule:
    links = grid.exits(cell)
    about = {"cells": just(cell)}
    if clue:
        return Count(f"end:{grid.name(cell)}", Message("rule.end", about), links, 1, 1)
    unused = just(2 * grid.area + cell)  # the bookkeeping keeps links away from such a cell
    return Count(f"through:{grid.name(cell)}", Message("rule.through", about), links, 2, 2, unless=unused)


@remembered
def _fill(grid: LinkGrid, cell: int, assumes: frozenset[str]) -> Rule:
    says = Message("rule.fill", {"cells": just(cell)})
    return Count(f"fill:{grid.name(cell)}", says, grid.exits(cell), 2, 2, assumes=assumes)


def degree(board: LinkBoard, cell: int) -> Rule:
    """A clue has one link, and any other cell none or two."""
    return _degree(board.grid, cell, board.is_clue(cell))


def fill(board: LinkBoard, cell: int) -> Rule:
    """A cell without a clue has two links."""
    return _fill(board.grid, cell, board.filling)


def same(board: LinkBoard, links: int) -> list[Rule]:
    return [Same(board, link) for link in bits(links)]


def some_label(board: LinkBoard, cell: int) -> Rule:
    """A cell has one label, or is unused."""
    says = Message("rule.cell", {"cells": just(cell)})
    return Count(f"cell:{board.grid.name(cell)}", says, board.anything_on(just(cell)), 1, 1)
