"""What the techniques for added rules share."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from rizume.engine.model.proof import AT_ONCE, Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.puzzles.sudoku.variants.phrases import Seen
from rizume.puzzles.sudoku.variants.puzzle import Variant
from rizume.techniques.common.stock import forced

MOST_REMEMBERED = 200_000
T = TypeVar("T")


class Memory:
    """What has been worked out about a puzzle's rules. Most steps leave most of them as they were."""

    def __init__(self, puzzle: Variant) -> None:
        self.by_sort: dict[str, list[Rule]] = {}
        for rule in puzzle.constraints:
            self.by_sort.setdefault(sort_of(rule), []).append(rule)
        self.found: dict[tuple[Any, ...], Any] = {}


memory_of = lru_cache(maxsize=2)(Memory)


def remembered(work_out: Callable[[State[Variant], Rule], T]) -> Callable[[State[Variant], Rule], T]:
    """For what depends only on a rule's own candidates."""

    def recall(state: State[Variant], rule: Rule) -> T:
        found, key = memory_of(state.puzzle).found, (work_out, rule, state.live & rule.scope, state.held & rule.scope)
        result: T = found.get(key, found)
        if result is found:
            if len(found) > MOST_REMEMBERED:
                found.clear()
            result = found[key] = work_out(state, rule)
        return result

    return recall


decided_by = remembered(forced)


def open_rules(state: State[Any], sorts: Sequence[str] | None = None) -> Iterator[Rule]:
    """Those of these sorts, or of all, that have something left to decide. A plain sudoku has none."""
    if state.puzzle.is_variant:
        by_sort, undecided = memory_of(state.puzzle).by_sort, state.open
        for sort in by_sort if sorts is None else sorts:
            yield from (rule for rule in by_sort.get(sort, ()) if rule.scope & undecided)


def step_of(state: State[Variant], inference: Inference) -> Step:
    """What one rule decides. Its size is the rule's open cells."""
    rule, set, remove = inference
    after = state.after(set, remove)
    args = {**rule.says.args, "rule": rule, "seen": Seen(rule, state, after)}
    size = state.puzzle.layout.cells(rule.scope & state.open).bit_count()
    return Step(set, remove, [rule], args=args, marks={"base": rule.scope & after.live}, size=size, proof=AT_ONCE)
