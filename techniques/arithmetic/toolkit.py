"""Every technique of skeleton arithmetic by its public name."""

from pathlib import Path

from rizume.engine.technique import Technique, Toolkit
from rizume.techniques.arithmetic import bounds, cases, columns, products, shape, working_out

TECHNIQUES = [
    Technique("last-digit", shape.last_digit),
    Technique("skipped-row", shape.skipped_row),
    Technique("bring-down", shape.bring_down),
    Technique("work-out", working_out.work_out),
    Technique("column", columns.column),
    Technique("two-columns", columns.two_columns),
    Technique("place-values", columns.place_values),
    Technique("units-digit", products.units_digit),
    Technique("times-and-carry", products.times_and_carry),
    Technique("same-row", products.same_row),
    Technique("multiples", products.multiples),
    Technique("factoring", products.factoring),
    Technique("bounds", bounds.bounds),
    Technique("remainder", bounds.remainder),
    Technique("compare-rows", bounds.compare_rows),
    Technique("case-split", cases.case_split, supposes=True),
    Technique("what-if", cases.what_if, supposes=True),
]
TOOLKIT = Toolkit(Path(__file__).parent, TECHNIQUES)
