"""Every white cell must be lit. If one place is left from which it can be, that has a bulb."""

from collections.abc import Iterator

from rizume.engine.bits import several
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.akari.puzzle import Akari
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import one_rule_step, rules_of


def only_source(state: State[Akari]) -> Iterator[Step]:
    return at_sites(state, rules_of, _only_source, "light")


def _only_source(state: State[Akari], light: Rule) -> Step | None:
    places = light.scope & state.live
    if several(places):
        return None
    say = "itself" if places == state.puzzle.cells_of(light) else "text"
    return one_rule_step(Inference(light, set=places), say, 0)
