"""The shape of each map technique's proof."""

from rizume.engine.bits import bits
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.proof_shape import ANY, NONE, ONE, SOME, ProofShape, between, exactly, places, rules_out
from rizume.puzzles.map.obstacles import SORTS
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.common.proof_shapes import WHAT_IF, chain_size, has_plain_links, is_chain


def _two_colors(state: State[Map], step: Step) -> bool:
    return len(set(map(state.puzzle.color, bits(scope_of(step.rules) & state.live)))) == 2


OBSTACLES = " ".join(SORTS)
PROOF_SHAPES = {
    "too-few-colors": rules_out({OBSTACLES: ONE}),
    "fewest-colors": ProofShape({"clique": ONE, OBSTACLES: ONE}, SOME, NONE),
    "choose-color": places({"choice": ONE}),
    "name-colors": ProofShape({"clique": ONE}, SOME, NONE),
    "last-color": places({"region": ONE}),
    "color-pair": rules_out({"region": exactly(2)}, _two_colors),
    "color-chain": ProofShape(
        {"region": SOME},
        sets=between(0, 1),
        cases=ANY,
        inner=("last-color", "link"),
        tests=(is_chain, has_plain_links),
        size=chain_size,
    ),
    "what-if": WHAT_IF,
}
