"""What a player sees at a glance in one position."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, mask_of
from rizume.engine.model.state import State
from rizume.puzzles.numberlink.degrees import Degrees
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.grid import shifted

if TYPE_CHECKING:
    from rizume.puzzles.numberlink.puzzle import Numberlink


class Overview:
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
        held = board.stacked(state.held)
        self.unused = held & grid.cells
        self.used = ~board.stacked(state.live) & grid.cells
        #: The known labels, as a stack; and the cells that have one.
        self.labels = held ^ self.unused
        self.labeled = board.stack.fold(self.labels)
        #: The open links between two labels.
        self.mixing = self.open & grid.inside(self.labeled)
        if self.mixing:
            self.mixing &= ~board.stack.alike(self.labels)

    @property
    def live(self) -> int:
        """The links that are not ruled out."""
        return self.drawn | self.open

    @property
    def stray_tips(self) -> int:
        """Those of the pieces of line whose label is not known."""
        return self.tips & ~self.labeled

    def needed(self, trust: frozenset[str]) -> int:
        """The cells that may not stay empty."""
        return self.grid.cells if self.board.is_filled(trust) else self.used

    def ways_from(self, cell: int) -> int:
        """Its open links."""
        return self.grid.exits(cell) & self.open

    def piece_at(self, cell: int) -> int:
        """The cells of the piece of line that runs through it, or else that cell alone."""
        return self.grid.flood(1 << cell, self.drawn)

    def label_at(self, cell: int) -> int:
        """0 if it is not known."""
        return self.board.stack.layers_at(self.labels, cell)[0] if self.labeled >> cell & 1 else 0

    def cells_of(self, label: int) -> int:
        return self.board.stack.layer(self.labels, label)

    def between_labels(self, one: int, other: int, among: int) -> int:
        """The cells from which these two moves lead to different labels."""
        both = among & shifted(self.labeled, -one) & shifted(self.labeled, -other)
        if not both:
            return 0
        return both & ~self.board.stack.fold(shifted(self.labels, -one) & shifted(self.labels, -other))

    @cached_property
    def diagram(self) -> Diagram:
        return Diagram.of_position(self.board, self.drawn, self.live)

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
        return list(self.grid.pieces(self.stray_tips, self.drawn))


def overview_of(state: State[Numberlink]) -> Overview:
    """As `per_state` would give it, with less overhead: every technique starts here."""
    overview: Overview | None = state.memo.get(Overview)
    if overview is None:
        overview = state.memo[Overview] = Overview(state)
    return overview
