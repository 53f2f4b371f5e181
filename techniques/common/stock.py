"""What the stock techniques share. Each serves one type of rule in any kind, which only names and words it.

Their option `family` keeps them to the rules whose names begin with that word.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeVar

from rizume.engine.model.proof import AT_ONCE, Inference
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NOTHING_ASSUMED, Rule
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.solving.propagation import propagation_of

R = TypeVar("R", bound=Rule)


def rules_of(puzzle: Puzzle, family: str, trust: frozenset[str] = NOTHING_ASSUMED) -> list[Rule]:
    """Those that may be used, of some families parted by spaces, or of all. They can serve as sites."""
    wanted = family.split()
    return [rule for rule in puzzle.rules.values() if rule.assumes <= trust and (not wanted or sort_of(rule) in wanted)]


def open_of(state: State, sort: type[R], family: str) -> Iterator[R]:
    """The rules of a type that have an open candidate."""
    rules = _of_type(state.puzzle, sort, family, state.trust)
    return (rule for rule in rules if isinstance(rule, sort) and rule.scope & state.open)


@lru_cache(maxsize=8)
def _of_type(puzzle: Puzzle, sort: type, family: str, trust: frozenset[str]) -> list[Rule]:
    return [rule for rule in rules_of(puzzle, family, trust) if isinstance(rule, sort)]


def forced(state: State, rule: Rule) -> Inference | None:
    """What one rule decides, without the removals that the bookkeeping then makes by itself."""
    _, set, remove = propagation_of(state).forced(state, rule)
    if remove:
        set |= _left_alone(state, state.after(remove=remove), rule)
    if set:
        remove &= state.after(set).live
    return Inference(rule, set, remove) if set | remove else None


def _left_alone(before: State, after: State, rule: Rule) -> int:
    """The last candidates of the groups that a rule has narrowed, where it is broken without them."""
    groups = before.puzzle.groups
    found = 0
    for group in groups.flagged(after.single & ~before.single):
        last = groups.masks[group] & after.live
        if last & rule.scope and rule.broken(before.after(remove=last)):
            found |= last
    return found


def one_rule_step(inference: Inference, say: str, base: int, size: int = 0, **args: Any) -> Step:
    """The wording may use the fields of the rule's own message too."""
    rule, set, remove = inference
    return Step(set, remove, [rule], say, {**rule.says.args, **args}, {"base": base}, size=size, proof=AT_ONCE)
