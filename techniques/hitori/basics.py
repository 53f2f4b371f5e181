"""What follows at once from a mark: a shaded cell has its neighbors circled, and a circled one its twins shaded."""

from collections.abc import Iterator

from rizume.engine.bits import bits, just
from rizume.engine.model.proof import AT_ONCE, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.hitori.puzzle import Hitori
from rizume.techniques.common.sites import at_sites
from rizume.techniques.common.stock import one_rule_step, rules_of


def beside_shaded(state: State[Hitori]) -> Iterator[Step]:
    puzzle = state.puzzle
    for cell in bits(state.held & puzzle.beside(state.open)):
        neighbors = puzzle.neighbors(cell) & state.open
        rules = [puzzle.not_both(cell, other) for other in bits(neighbors)]
        yield Step(0, neighbors, rules, marks={"base": just(cell)}, proof=AT_ONCE)


def circled_twin(state: State[Hitori]) -> Iterator[Step]:
    return at_sites(state, rules_of, _twins_of_a_circle, "row col")


def _twins_of_a_circle(state: State[Hitori], rule: Rule) -> Step | None:
    circled = rule.scope & ~state.live
    return one_rule_step(Inference(rule, set=rule.scope & state.open), "text", circled) if circled else None
