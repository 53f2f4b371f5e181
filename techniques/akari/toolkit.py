"""Every Akari technique by its public name."""

from functools import partial
from pathlib import Path

from rizume.engine.solving.proof_shape import ANY, NONE, ONE, SOME, ProofShape, between, exactly, places, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.akari import light, sharing, starving
from rizume.techniques.common.one_rule import counting

TECHNIQUES = [
    Technique("spent-number", partial(counting, family="number", only="enough"), shape=rules_out({"number": ONE})),
    Technique(
        "full-number",
        partial(counting, family="number", only="all-needed"),
        shape=ProofShape({"number": ONE}, SOME, NONE),
    ),
    Technique("only-source", light.only_source, shape=places({"light": ONE})),
    Technique("diagonal", starving.diagonal, shape=rules_out({"number": ONE})),
    Technique("shut-out", starving.shut_out, shape=rules_out({"light": ONE})),
    Technique("two-numbers", sharing.two_numbers, shape=ProofShape({"number": exactly(2), "run": ANY})),
    Technique("starved-number", starving.starved_number, shape=rules_out({"number": between(2, 4)})),
    Technique("starved-cell", starving.starved_cell, shape=rules_out({"light": ONE, "number": between(1, 4)})),
    Technique("counting-bulbs", sharing.counting_bulbs, shape=ProofShape({"number light": SOME, "run": ANY})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
