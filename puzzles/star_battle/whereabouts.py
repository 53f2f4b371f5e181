"""Where a hint points: at the units that need the stars."""

from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.star_battle.puzzle import StarBattle, named


def whereabouts(state: State[StarBattle], step: Step) -> Listing:
    base = (step.marks or {}).get("base", 0)
    units = [rule for rule in step.because if sort_of(rule) != "block"]
    needs = [unit for unit in units if not unit.scope & ~base] or units
    return named(needs) if needs and not step.cases else looked_at(state, step)
