"""Every Star Battle technique by its public name."""

from functools import partial
from pathlib import Path

from rizume.engine.late import late
from rizume.engine.solving.proof_shape import ANY, NONE, ONE, SOME, ProofShape, at_least, between, exactly, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common import one_rule
from rizume.techniques.common.proof_shapes import BOUNDED_WHAT_IF
from rizume.techniques.star_battle import blocks, counting, leftovers, touching

LINE, UNIT = "row column", "row column region"
TECHNIQUES = [
    Technique("beside-a-star", touching.beside_a_star, shape=rules_out({"block": between(1, 4)})),
    Technique("finished-unit", partial(one_rule.counting, family=UNIT, only="enough"), shape=rules_out({UNIT: ONE})),
    Technique(
        "last-places",
        partial(one_rule.counting, family=UNIT, only="all-needed"),
        shape=ProofShape({UNIT: ONE}, SOME, NONE),
    ),
    Technique("only-fit", touching.only_fit, shape=ProofShape({UNIT: ONE, "block": SOME}, SOME, NONE)),
    Technique("region-in-a-line", counting.region_in_a_line, shape=rules_out({LINE: ONE, "region": ONE})),
    Technique("touching-all", touching.touching_all, shape=rules_out({UNIT: ONE, "block": SOME})),
    Technique("blocks", blocks.blocks, shape=ProofShape({UNIT: ONE, "block": ANY})),
    Technique("crowding", touching.crowding, shape=rules_out({UNIT: ONE, "block": SOME})),
    Technique("shadow", touching.shadow, shape=rules_out({UNIT: between(2, 4), "block": ANY})),
    Technique("counting-regions", counting.counting_regions, shape=rules_out({LINE: SOME, "region": SOME})),
    Technique("squeeze", blocks.squeeze, shape=ProofShape({LINE: exactly(2), "block": ANY})),
    Technique("leftovers", leftovers.leftovers, shape=ProofShape({LINE: SOME, "region": SOME, "block": ANY})),
    Technique("crowding-several", leftovers.crowding_several, shape=rules_out({UNIT: at_least(1), "block": ANY})),
    Technique("what-if", late("rizume.techniques.star_battle.what_if.what_if"), supposes=True, shape=BOUNDED_WHAT_IF),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
