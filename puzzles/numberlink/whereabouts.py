"""Where a hint points."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink.puzzle import Numberlink

#: The fields of an explanation that name the cell where it starts.
STARTS = ("tip", "first", "start", "cell")


def whereabouts(state: State[Numberlink], step: Step) -> str:
    """One cell, where the argument starts. To name a link would be to give it away."""
    puzzle = state.puzzle
    args = step.args or {}
    for name in STARTS:
        if name in args:
            return puzzle.board.grid.name(args[name])
    return puzzle.variables(step.set | step.remove)[0].partition("-")[0]
