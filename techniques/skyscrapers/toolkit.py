"""Every Skyscrapers technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import ONE, ProofShape, between, exactly, places
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.digits import FOLDER
from rizume.techniques.common.digits.toolkit import IN_A_LATIN_SQUARE
from rizume.techniques.skyscrapers import clues, lines

VIEW = ProofShape({"view": ONE})
TECHNIQUES = [
    *IN_A_LATIN_SQUARE,
    Technique("clue-of-one", clues.clue_of_one, shape=VIEW),
    Technique("clue-of-n", clues.clue_of_n, shape=VIEW),
    Technique("facing-clues", clues.facing_clues, shape=places({"view": exactly(2)})),
    Technique("distance", clues.distance, shape=VIEW),
    Technique("clue-of-two", clues.clue_of_two, shape=VIEW),
    Technique("tallest", lines.tallest, shape=VIEW),
    Technique("count-seen", lines.count_seen, shape=VIEW),
    Technique("whole-line", lines.whole_line, shape=ProofShape({"view": between(1, 2)})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES, borrows=[FOLDER])
