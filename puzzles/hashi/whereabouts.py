"""Where a hint points: at islands, since to name a span would give it away."""

from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.hashi.puzzle import Hashi


def whereabouts(state: State[Hashi], step: Step) -> Listing:
    islands = islands_of(state.puzzle, step)
    if step.cases or not islands:
        return looked_at(state, step)
    return Listing(list(map(spot_name, islands[:MOST_PLACES])))


def islands_of(puzzle: Hashi, step: Step) -> list[Spot]:
    """Those that its words are about."""
    if step.args and "islands" in step.args:
        return list(step.args["islands"])
    return [island for island, rule in puzzle.numbers.items() if rule in step.because]
