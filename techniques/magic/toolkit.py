"""Every magic square technique by its public name."""

from pathlib import Path

from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.techniques.magic import hidden_line, singles, sums, what_if
from rizume.techniques.magic.proof_shapes import PROOF_SHAPES

TECHNIQUES = [
    Technique("magic-sum", sums.magic_sum),
    Technique("last-cell", sums.last_cell),
    Technique("only-number", singles.only_number),
    Technique("used-once", singles.used_once),
    Technique("combinations", sums.combinations),
    Technique("sum-bounds", sums.sum_bounds),
    Technique("hidden-line", hidden_line.hidden_line),
    Technique("what-if", what_if.what_if, supposes=True),
]
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
