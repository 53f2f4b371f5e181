"""Hidden clues: which line may end at a `?`, and what its label is once one does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rizume.engine.bits import bits, just, lowest, several, union
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model


class OtherEnd(Rule):
    """If a label's first clue has it, so has exactly one hidden clue more. If not, none has."""

    def __init__(self, board: LinkBoard, label: int) -> None:
        self.first = board.on(label, just(board.pairs[label][0]))
        self.others = board.on(label, board.far_ends(label))
        says = Message("rule.other-end", {"label": label, "cells": board.far_ends(label)})
        super().__init__(f"other-end:{board.names[label]}", self.first | self.others, says)

    def broken(self, state: State) -> bool:
        if state.held & self.first and not state.live & self.others:
            return True
        taken = state.held & self.others
        return several(taken) or bool(taken and not state.live & self.first)

    def encode(self, model: Model) -> None:
        (first,), others = model.literals(self.first), model.literals(self.others)
        model.count([-first, *others], 1, 1)


def open_ended(board: LinkBoard) -> list[int]:
    """The labels whose other end is hidden."""
    return [label for label in board.labels if len(board.pairs[label]) == 1]


def never_at_hidden_clues(board: LinkBoard) -> int:
    """The candidates that the clues rule out at once."""
    possible = union(
        board.on(label, board.far_ends(label) | just(board.pairs[label][0])) for label in open_ended(board)
    )
    return board.anything_on(board.hidden) & ~possible


def joined_to_each_other(board: LinkBoard, held: int) -> tuple[int, int]:
    """What to set and to remove where a line with no label has come to join two hidden clues."""
    grid = board.grid
    named = barred = 0
    for cell in bits(board.hidden & ~board.stack.fold(board.stacked(held))):
        ends = grid.flood(just(cell), held & grid.links) & board.hidden
        if several(ends) and cell == lowest(ends):
            own = [label for label in board.labels if label not in board.shown and board.pairs[label][0] == cell]
            if own:
                named |= board.on(own[0], just(cell))
            else:  # each ? is needed by a label that appears once
                barred |= board.anything_on(ends) & ~board.on(UNUSED, ends)
    return named, barred


def spare_ends(board: LinkBoard, held: int) -> int:
    """A label that has found its other end is at no further hidden clue."""
    spare = 0
    for label in open_ended(board):
        if taken := board.cells_of(label, held) & board.far_ends(label):
            spare |= board.on(label, board.far_ends(label) ^ just(lowest(taken)))
    return spare
