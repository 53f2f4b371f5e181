"""Every Hitori technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import NONE, ONE, SOME, ProofShape, between, exactly, places, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.pieces import connection
from rizume.techniques.hitori import basics, patterns, ripples

TWINS = "row col"
CUTS = {TWINS: between(1, 2), "apart": SOME, "whole": ONE}
TECHNIQUES = [
    Technique("beside-shaded", basics.beside_shaded, shape=rules_out({"apart": between(1, 4)})),
    Technique("circled-twin", basics.circled_twin, shape=ProofShape({TWINS: ONE}, removes=NONE)),
    Technique("sandwich", patterns.sandwich, shape=rules_out({TWINS: ONE, "apart": exactly(2)})),
    Technique("pair-and-third", patterns.pair_and_third, shape=ProofShape({TWINS: ONE, "apart": ONE}, removes=NONE)),
    Technique("no-cutting-off", connection, shape=ProofShape({"whole": ONE})),
    Technique("corner", ripples.corner, shape=rules_out(CUTS | {TWINS: ONE})),
    Technique("offset-pairs", ripples.offset_pairs, shape=rules_out({TWINS: between(1, 2), "apart": exactly(3)})),
    Technique("twins-cut-off", ripples.twins_cut_off, shape=places(CUTS)),
    Technique("shade-and-cut", ripples.shade_and_cut, shape=rules_out(CUTS)),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
