"""What a player sees at a glance in one position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.model.state import State
from rizume.puzzles.numberlink.degrees import Degrees
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.grid import shifted

if TYPE_CHECKING:
    from rizume.puzzles.numberlink.puzzle import Numberlink


class Sight:
    def __init__(self, state: State[Numberlink]) -> None:
        self.board = board = state.puzzle.board
        self.grid = grid = board.grid
        #: Links: those of the lines so far, and the undecided ones.
        self.drawn = state.held & grid.links
        self.open = state.live & grid.links & ~self.drawn
        self.degrees = Degrees(grid, board.clues, self.drawn, state.live & grid.links)
        #: Cells: with a link, and where a line stops short.
        self.linked = self.degrees.linked
        self.tips = (self.linked ^ board.clues) & ~self.degrees.passed
        #: Cells that are known to stay empty, and known not to.
        self.unused = state.held >> board.base & grid.cells
        self.used = ~(state.live >> board.base) & grid.cells
        #: The known labels, as a stack; and the cells that have one.
        self.labels = state.held >> board.base ^ self.unused
        self.labeled = board.stack.fold(self.labels)
        #: The open links between two labels.
        self.mixing = self.open & grid.inside(self.labeled)
        if self.mixing:
            self.mixing &= ~board.stack.alike(self.labels)

    def label_at(self, cell: int) -> int:
        """0 if it is not known."""
        return self.board.stack.layers_at(self.labels, cell)[0] if self.labeled >> cell & 1 else 0

    def cells_of(self, label: int) -> int:
        return self.board.stack.layer(self.labels, label)

    def between_labels(self, one: int, other: int, among: int) -> int:
        """The cells from which these two moves lead to different labels."""
        both = among & shifted(self.labeled, -one) & shifted(self.labeled, -other)
        return both and both & ~self.board.stack.fold(shifted(self.labels, -one) & shifted(self.labels, -other))

    @cached_property
    def diagram(self) -> Diagram:
        return Diagram.of_position(self.board, self.drawn, self.drawn | self.open)

    @cached_property
    def pairs(self) -> dict[int, Sequence[int]]:
        """By label, the two clues of each line whose ends are both known."""
        board = self.board
        if not board.hidden:
            return {label: board.pairs[label] for label in board.labels}
        ends = {label: bits(self.cells_of(label) & board.clues) for label in board.labels}
        return {label: clues for label, clues in ends.items() if len(clues) == 2}

    @cached_property
    def pair_ends(self) -> list[int]:
        """As two stacks: the first clue of each of `pairs`, and the second."""
        area = self.grid.area
        return [mask_of(label * area + clues[end] for label, clues in self.pairs.items()) for end in (0, 1)]

    @cached_property
    def strays(self) -> list[int]:
        """The cells of each piece of line whose label is not known."""
        pieces, left = [], self.tips & ~self.labeled
        while left:
            pieces.append(self.grid.flood(1 << lowest(left), self.drawn))
            left &= ~pieces[-1]
        return pieces


def look(state: State[Numberlink]) -> Sight:
    """As `per_state` would give it, with less overhead: every technique starts here."""
    sight: Sight | None = state.memo.get(Sight)
    if sight is None:
        sight = state.memo[Sight] = Sight(state)
    return sight
