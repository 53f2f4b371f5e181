"""Where a hint points: at the numbers and the dark cells that a step is about."""

from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.akari.puzzle import Akari


def whereabouts(state: State[Akari], step: Step) -> Listing:
    cells = [rule.says.args["cell"] for rule in step.because if "cell" in rule.says.args]
    return Listing(cells[:MOST_PLACES]) if cells and not step.cases else looked_at(state, step)
