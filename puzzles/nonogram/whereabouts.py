"""Where a hint points: at the row or the column."""

from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.nonogram.puzzle import Nonogram


def whereabouts(state: State[Nonogram], step: Step) -> Listing:
    return looked_at(state, step) if step.cases else Listing([rule.says.args["line"] for rule in step.because])
