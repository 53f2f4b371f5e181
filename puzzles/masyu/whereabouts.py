"""Where a hint points: at a step's pearls, or else the cell that it starts from. To name an edge would give it away."""

from rizume.engine.kinds.spots import spot_name
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.pencil import cited_cells
from rizume.puzzles.masyu.puzzle import Masyu


def whereabouts(state: State[Masyu], step: Step) -> Listing:
    pearls = cited_cells(state.puzzle, step)
    if pearls and not step.cases:
        return Listing(list(map(spot_name, pearls[:MOST_PLACES])))
    if step.args and "cell" in step.args:
        return Listing([step.args["cell"]])
    return looked_at(state, step)
