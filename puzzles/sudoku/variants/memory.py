"""What has been worked out about a variant's rules. Most steps leave most of them as they were."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule

MOST_REMEMBERED = 200_000
T = TypeVar("T")


@lru_cache(maxsize=2)
def _memory_of(puzzle: Puzzle) -> dict[tuple[Any, ...], Any]:
    return {}


def remembered(work_out: Callable[[State[Any], Rule], T]) -> Callable[[State[Any], Rule], T]:
    """For what depends only on a rule's own candidates."""

    def recall(state: State[Any], rule: Rule) -> T:
        memory = _memory_of(state.puzzle)
        key = work_out, rule, state.live & rule.scope, state.held & rule.scope
        try:
            result: T = memory[key]
        except KeyError:
            if len(memory) > MOST_REMEMBERED:
                memory.clear()
            result = memory[key] = work_out(state, rule)
        return result

    return recall


@remembered
def breaks(state: State[Any], rule: Rule) -> bool:
    return rule.broken(state)
