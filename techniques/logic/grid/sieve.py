"""Which suppositions are worth following step by step: those that clues, last boxes and links refute at all."""

from collections.abc import Iterable, Iterator
from typing import Any

from rizume.engine.bits import bits, contains
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.puzzles.logic.grid.puzzle import LogicGrid, partners


def doomed(state: State[Any], suppositions: Iterable[tuple[int, bool]]) -> Iterator[tuple[int, bool]]:
    harmless = 0  # what holds at the end of a case that breaks nothing cannot break anything either
    for candidate, holds in suppositions:
        if holds and contains(harmless, candidate):
            continue
        if end := _followed(state.supposing(candidate, holds)):
            harmless |= end.held
        else:
            yield candidate, holds


def _followed(state: State[LogicGrid]) -> State[LogicGrid] | None:
    """With all that follows, or None if a rule breaks."""
    groups = state.puzzle.groups
    parts = [part for clue in state.puzzle.clues for part in clue.parts]
    while not (state.empty or state.clashes):
        tick()
        ticks = crosses = 0
        for group in groups.flagged(state.single):
            ticks |= groups.masks[group] & state.live
        for part in parts:
            if (found := part.yields(state.live, state.held)) is None:
                return None
            ticks |= found[0]
            crosses |= found[1]
        crosses |= _carried_crosses(state)
        if not (ticks & ~state.held or crosses & state.live):
            return state
        state = state.after(ticks & ~state.held, crosses)
    return None


def _carried_crosses(state: State[LogicGrid]) -> int:
    staircase = state.puzzle.staircase
    possible = partners(state)
    crosses = 0
    for candidate in bits(state.held):
        one, other = staircase.pairs[candidate]
        for third in state.puzzle.links[candidate]:
            if differ := (possible[one] ^ possible[other]) & staircase.item_masks[third]:
                crosses |= staircase.between(one, differ)
                if not staircase.repeats(other):
                    crosses |= staircase.between(other, differ)
    return crosses
