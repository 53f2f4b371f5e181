"""Every Slitherlink technique by its public name."""

from functools import partial
from pathlib import Path

from rizume.engine.solving.proof_shape import ANY, ONE, SOME, ProofShape, at_least, between, exactly
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.loops import closed_loop, early_loop, loop_parity
from rizume.techniques.common.one_rule import counting
from rizume.techniques.common.passages import passage
from rizume.techniques.common.pieces import connection
from rizume.techniques.slitherlink import colors, corners, patterns

LOOP = ProofShape({"loop": ONE})
TECHNIQUES = [
    Technique("closed-loop", closed_loop, shape=LOOP),
    Technique("clue-count", partial(counting, family="clue"), shape=ProofShape({"clue": ONE})),
    Technique("dot-count", partial(counting, family="dot"), shape=ProofShape({"dot": ONE})),
    Technique("corner", patterns.corner, shape=ProofShape({"clue": ONE, "dot": between(1, 3)})),
    Technique("line-at-a-clue", patterns.line_at_a_clue, shape=ProofShape({"clue": ONE, "dot": ONE})),
    Technique(
        "threes-side-by-side",
        patterns.threes_side_by_side,
        shape=ProofShape({"clue": between(2, 3), "dot": exactly(2), "loop": between(0, 1)}),
    ),
    Technique("diagonal-threes", patterns.diagonal_threes, shape=ProofShape({"clue": at_least(2), "dot": SOME})),
    Technique("early-loop", early_loop, shape=LOOP),
    Technique("clue-and-dots", corners.clue_and_dots, shape=ProofShape({"clue": ONE, "dot": between(0, 4)})),
    Technique("passage", passage, shape=ProofShape({"dot": SOME, "clue loop": between(0, 1)})),
    Technique("two-clues", corners.two_clues, shape=ProofShape({"clue": exactly(2), "dot": between(0, 7)})),
    Technique("diagonal-of-twos", corners.diagonal_of_twos, shape=ProofShape({"clue": at_least(3), "dot": ANY})),
    Technique("inside-and-outside", loop_parity, shape=LOOP),
    Technique("colors", colors.colors, shape=ProofShape({"clue": SOME, "walk": ONE})),
    Technique("cut-off", connection, shape=LOOP),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
