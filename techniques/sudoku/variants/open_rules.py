"""The added rules that have something left to decide, and what each decides by itself."""

from collections.abc import Iterator, Sequence
from typing import Any

from rizume.engine.model.proof import AT_ONCE, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.sudoku.variants.memory import remembered
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.puzzles.sudoku.variants.reasons import Change
from rizume.techniques.common.stock import forced

decided_by = remembered(forced)


@remembered
def fails(state: State[Variant], rule: Rule) -> bool:
    """As `rule.broken`, by the kernel. That is far quicker for a sum."""
    return propagation_of(state).revised(state, rule) is None


def open_rules(state: State[Any], sorts: Sequence[str] = ()) -> Iterator[Rule]:
    """Those of these sorts, or of all,. A plain sudoku has none."""
    if not state.puzzle.is_variant:
        return
    by_sort = state.puzzle.constraints_by_sort
    undecided = state.open
    for sort in sorts or by_sort:
        yield from (rule for rule in by_sort.get(sort, ()) if rule.scope & undecided)


def step_of(state: State[Variant], inference: Inference) -> Step:
    """What one rule decides. Its size is the rule's open cells."""
    rule, set, remove = inference
    after = state.after(set, remove)
    args = {**rule.says.args, "rule": rule, "change": Change(rule, state, after)}
    size = state.puzzle.layout.cells(rule.scope & state.open).bit_count()
    return Step(set, remove, [rule], args=args, marks={"base": rule.scope & after.live}, size=size, proof=AT_ONCE)
