"""Where a hint points: at the number that a what-if is about, or else at the numbers and cells that a step cites."""

from rizume.engine.bits import mask_of
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.shikaku.puzzle import Shikaku


def whereabouts(state: State[Shikaku], step: Step) -> Listing:
    supposed = state.puzzle.by_owner(mask_of(case.candidate for case in step.cases))
    return Listing(list(map(spot_name, supposed or [rule.says.args["spot"] for rule in step.because])))
