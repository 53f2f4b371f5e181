"""The ways in which a position can be seen to be lost."""

from typing import Any

from rizume.engine.bits import lowest
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.bends import bend_made
from rizume.techniques.numberlink.pairs import is_cut_off, tangle_of, tangled_pairs
from rizume.techniques.numberlink.reach import cut_off
from rizume.techniques.numberlink.shortcuts import touch_made, u_turn_made


def broken_rule(state: State[Any]) -> Rule | None:
    return broken_nearby(state) or pairs_parted(state)


def broken_nearby(state: State[Numberlink]) -> Rule | None:
    """The plain rules, and those that rest on the setter's promises."""
    if rule := state.puzzle.broken_in(state):
        return rule
    overview = overview_of(state)
    board = overview.board
    if overview.degrees.blind and board.is_filled(state.trust):
        return rules.fill(board, lowest(overview.degrees.blind))
    if board.is_taut(state.trust):
        return u_turn_made(overview) or touch_made(overview) or bend_made(state)
    return None


def pairs_parted(state: State[Numberlink]) -> Rule | None:
    """A pair is cut off, or some would have to cross."""
    if state.clashes:
        return None
    diagram = overview_of(state).diagram
    if is_cut_off(diagram):
        return cut_off(state)
    labels = tangled_pairs(diagram)
    return tangle_of(diagram, labels) if labels else None
