"""What-if. Of the short refutations, a person wants the one that gets the puzzle moving again."""

from collections.abc import Iterator
from dataclasses import replace

from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.puzzles.logic.grid.clue import GridClue
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.zebra.clue import ZebraClue
from rizume.techniques.common.what_if import Sieve, narrowest_first, what_ifs
from rizume.techniques.logic.grid.sieve import doomed


def what_if(
    state: State, *, inside: Ladder = NO_ROWS, depth: int = 1, tries: int = 0, sieve: bool = False
) -> Iterator[Step]:
    def cost(step: Step) -> float:
        """Its length, weighed against the candidates that go with it."""
        here = state.after(step.set, step.remove)
        while not here.puzzle.broken_in(here) and (following := inside.first(here)):
            tick()
            here = here.after(following.set, following.remove)
        return float(step.length**2 / (state.open ^ here.open).bit_count())

    sifted: bool | Sieve = doomed if sieve and isinstance(state.puzzle, LogicGrid) else sieve
    found = sorted(what_ifs(state, narrowest_first, inside, depth, tries=tries, sieve=sifted), key=cost)
    return (_told(state, step) for step in found)


def _told(state: State, step: Step) -> Step:
    """With each case that ends at a clue saying why the clue cannot be met."""
    cases = []
    for case in step.cases:
        *before, end = case.states(state)
        breaks = case.breaks.failing(end) if isinstance(case.breaks, ZebraClue | GridClue) else case.breaks
        cases.append(case._replace(steps=list(map(_told, before, case.steps)), breaks=breaks))
    return replace(step, cases=cases)
