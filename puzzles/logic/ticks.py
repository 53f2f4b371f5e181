"""A box that is ticked, crossed or still open."""

from typing import Any

from rizume.engine.bits import contains
from rizume.engine.kinds.picture import Cell
from rizume.engine.model.state import State

YES = "○"
NO = "×"


def box_cell(state: State[Any], candidate: int, name: str, role: str) -> Cell:
    if contains(state.held, candidate) or role == "set":
        return Cell(YES, name, given=True, role=role)
    is_crossed = not contains(state.live, candidate) or role == "remove"
    return Cell(NO if is_crossed else "", name, role=role)
