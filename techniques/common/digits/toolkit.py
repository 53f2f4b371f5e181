"""The shared techniques by their public names."""

from rizume.engine.solving.proof_shape import ONE, SOME, ProofShape, between, places, rules_out
from rizume.engine.solving.technique import Technique
from rizume.techniques.common.digits import chains, singles, subsets, totals
from rizume.techniques.common.proof_shapes import chain_size, has_plain_links, is_chain

HOUSES = "row col diag"
SUBSET = between(2, 4)
CHAIN = ProofShape({f"cell {HOUSES}": SOME}, between(0, 1), tests=(is_chain, has_plain_links), size=chain_size)
IN_ANY_HOUSE = [
    Technique("naked-single", singles.naked_single, shape=places({"cell": ONE})),
    Technique("naked-subset", subsets.naked_subset, shape=rules_out({"cell": SUBSET})),
]
IN_A_LATIN_SQUARE = [
    *IN_ANY_HOUSE,
    Technique("hidden-single", singles.hidden_single, shape=places({HOUSES: ONE})),
    Technique("hidden-subset", subsets.hidden_subset, shape=rules_out({HOUSES: SUBSET})),
    Technique("x-wing", subsets.x_wing, shape=rules_out({"row col": SUBSET})),
    Technique("chain", chains.chain, shape=CHAIN),
]


def of_totals(sorts: str) -> list[Technique]:
    """For a puzzle with `totals`, whose rules are of these sorts."""
    shape = ProofShape({sorts: ONE})
    return [
        Technique("last-cell", totals.last_cell, shape=shape),
        Technique("only-combination", totals.only_combination, shape=shape),
        Technique("combinations", totals.combinations, shape=shape),
        Technique("partner", totals.partner, shape=shape),
        Technique("placing", totals.placing, shape=shape),
    ]
