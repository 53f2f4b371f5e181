"""The count behind complex fish, multi-sector locked sets and the law of leftovers.

Each of n *bases* needs a candidate of its own, and n *covers*, which allow one each, hold all that the bases have.
So the bases use the covers up. As a sum of rules: the bases less the covers make 0, and nothing is left to add.
"""

from collections.abc import Sequence

from rizume.engine.model.proof import Weighted
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule


def bases_and_covers(step: Step) -> tuple[Sequence[Rule], Sequence[Rule]]:
    """Of a step that cites its bases, and then as many covers."""
    count = len(step.because) // 2
    return step.because[:count], step.because[count:]


def bases_less_covers(bases: Sequence[Rule], covers: Sequence[Rule]) -> Weighted:
    return Weighted([(base, 1) for base in bases] + [(cover, -1) for cover in covers])
