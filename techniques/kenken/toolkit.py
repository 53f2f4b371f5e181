"""Every KenKen technique by its public name."""

from pathlib import Path

from rizume.engine.solving.proof_shape import ONE, ProofShape, exactly, rules_out
from rizume.engine.solving.technique import Technique, Toolkit
from rizume.techniques.common.digits import FOLDER
from rizume.techniques.common.digits.toolkit import IN_A_LATIN_SQUARE, of_totals
from rizume.techniques.kenken import cages, lines

TECHNIQUES = [
    *IN_A_LATIN_SQUARE,
    *of_totals("cage"),
    Technique("must-hold", cages.must_hold, shape=rules_out({"cage": ONE})),
    Technique("locked-in", cages.locked_in, shape=ProofShape({"cage": ONE, "row col": ONE})),
    Technique("blocked-combination", cages.blocked_combination, shape=ProofShape({"cage cell": exactly(2)})),
    Technique("line-sum", lines.line_sum, shape=ProofShape({"sum": ONE})),
    Technique("line-product", lines.line_product, shape=ProofShape({"product": ONE})),
    Technique("line-parity", lines.line_parity, shape=ProofShape({"sum": ONE})),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES, borrows=[FOLDER])
