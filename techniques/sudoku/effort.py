"""How much work a sudoku is for a person. `docs/grading.md` gives the method and where it was validated.

People's time depends less on the hardest step than on how many moves are open at once (Radek Pelánek's finding).
"""

from collections.abc import Sequence

from rizume.engine.bits import union
from rizume.engine.state import State
from rizume.engine.step import Step
from rizume.puzzles.sudoku.puzzle import Sudoku

FIRST_MOVES = 25
SCALE, RATING_POWER, CHOICE_POWER = 40.0, 0.5, -0.5


def choice(start: State[Sudoku], steps: Sequence[Step]) -> float:
    """The mean number of singles open during the first moves.

    They are placed in rounds, all that are open at once, so that the order of cells and digits does not matter.
    Where none is open, the solve's own steps go on until one is.
    """
    groups, state, later = start.puzzle.groups, start, iter(steps)
    moves = weighted = 0
    while moves < FIRST_MOVES and state.open:
        if state.single:
            singles = union(groups.masks[group] for group in groups.flagged(state.single)) & state.live
            size = singles.bit_count()
            weighted += size * min(size, FIRST_MOVES - moves)
            moves += min(size, FIRST_MOVES - moves)
            state = state.after(singles)
        else:
            step = next(later)
            if step.set & state.open or step.remove & state.live:
                state = state.after(step.set & state.open, step.remove)
                moves, weighted = moves + 1, weighted + 1
    return weighted / moves if moves else FIRST_MOVES


def open_singles(start: State[Sudoku], steps: Sequence[Step]) -> float:
    rating = max([step.rating for step in steps], default=0)
    return float(SCALE * rating**RATING_POWER * choice(start, steps) ** CHOICE_POWER)
