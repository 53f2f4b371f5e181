"""Where a hint points: at the numbers that a step is about, or else at a few cells."""

from typing import Any

from rizume.engine.bits import bits, mask_of
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.nurikabe.puzzle import Nurikabe


def whereabouts(state: State[Nurikabe], step: Step) -> Any:
    if step.cases:
        return looked_at(state, step)
    puzzle = state.puzzle
    base = (step.marks or {}).get("base", 0)
    if numbers := base & puzzle.grid.mask(puzzle.clues):
        return puzzle.say("numbers", mask_of(bits(numbers)[:2]))
    decided = step.set | step.remove
    near = base & puzzle.wall.adjacency.beside(decided)
    return puzzle.say("cells", mask_of(bits(near or base or decided)[:MOST_PLACES]))
