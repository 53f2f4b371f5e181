"""Every technique of skeleton arithmetic by its public name."""

from pathlib import Path

from rizume.engine.solving.technique import Technique, Toolkit, shaped
from rizume.techniques.arithmetic import (
    bounds,
    columns,
    direct,
    endings,
    estimate,
    factors,
    formulas,
    long_sums,
    what_if,
    working_out,
)
from rizume.techniques.arithmetic.proof_shapes import PROOF_SHAPES

TECHNIQUES = [
    Technique("last-digit", direct.last_digit),
    Technique("condition", direct.condition),
    Technique("skipped-row", direct.skipped_row),
    Technique("bring-down", direct.bring_down),
    Technique("work-out", working_out.work_out),
    Technique("column", columns.column),
    Technique("two-columns", columns.two_columns),
    Technique("place-values", columns.place_values),
    Technique("units-digit", endings.units_digit),
    Technique("times-and-carry", endings.times_and_carry),
    Technique("same-row", factors.same_row),
    Technique("multiples", factors.multiples),
    Technique("factoring", factors.factoring),
    Technique("bounds", bounds.bounds),
    Technique("remainder", bounds.remainder),
    Technique("compare-rows", bounds.compare_rows),
    Technique("few-choices", formulas.few_choices),
    Technique("equal-endings", formulas.equal_endings),
    Technique("estimate", estimate.estimate),
    Technique("heavy-letters", long_sums.heavy_letters),
    Technique("weighted-columns", long_sums.weighted_columns),
    Technique("case-split", what_if.case_split, supposes=True),
    Technique("heaviest-first", what_if.heaviest_first, supposes=True),
    Technique("what-if", what_if.what_if, supposes=True),
]
TOOLKIT = Toolkit(Path(__file__).parent, shaped(TECHNIQUES, PROOF_SHAPES))
