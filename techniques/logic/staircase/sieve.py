"""Which suppositions are worth following step by step: those that clues, last boxes and links refute at all."""

from collections.abc import Iterable, Iterator
from typing import Any

from rizume.engine.bits import bits
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.puzzles.logic.grid.puzzle import LogicGrid, partners


def doomed(state: State[Any], suppositions: Iterable[tuple[int, bool]]) -> Iterator[tuple[int, bool]]:
    harmless = 0  # what holds at the end of a case that breaks nothing cannot break anything either
    for candidate, holds in suppositions:
        if not (holds and harmless >> candidate & 1):
            if end := _followed(state.supposing(candidate, holds)):
                harmless |= end.held
            else:
                yield candidate, holds


def _followed(state: State[LogicGrid]) -> State[LogicGrid] | None:
    """With all that follows, or None if a rule breaks."""
    puzzle, cast = state.puzzle, state.puzzle.cast
    parts = [part for clue in puzzle.clues for part in clue.parts]
    while not (state.empty or state.clashes):
        tick()
        ticks = crosses = 0
        for group in puzzle.groups.flagged(state.single):
            ticks |= puzzle.groups.masks[group] & state.live
        for part in parts:
            if (found := part.yields(state.live, state.held)) is None:
                return None
            ticks, crosses = ticks | found[0], crosses | found[1]
        possible = partners(state)
        for candidate in bits(state.held):
            one, other = cast.pairs[candidate]
            for third in puzzle.links[candidate]:
                if differ := (possible[one] ^ possible[other]) & cast.item_masks[third]:
                    crosses |= cast.between(one, differ) | (0 if cast.repeats(other) else cast.between(other, differ))
        if not (ticks & ~state.held or crosses & state.live):
            return state
        state = state.after(ticks & ~state.held, crosses)
    return None
