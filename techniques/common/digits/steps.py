"""What the techniques of the digit puzzles share: looking at a site, and a step that takes digits from cells."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from rizume.engine.bits import several, union
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.propagation import propagation_of
from rizume.puzzles.common.digits import Digits, Narrowing


@cache
def with_option(look: Callable[..., Step | None], value: int) -> Callable[..., Step | None]:
    """With its first parameter filled in. It is the same object each time, as `at_sites` needs."""
    return partial(look, value)


def unsupported(state: State[Digits], rule: Rule) -> int:
    """The candidates that no way to meet the rule has."""
    return propagation_of(state).forced(state, rule).remove


def narrowing(state: State[Digits], rules: Sequence[Rule], lost: int, say: str = "text", **args: Any) -> Step | None:
    """None if none of them is open. A cell of the rules that keeps one digit gets it. The wording has `found`."""
    lost &= state.open
    if not lost:
        return None
    puzzle = state.puzzle
    kept = [puzzle.on([spot]) & state.live & ~lost for spot in puzzle.spots_of(lost)]
    placed = union(its for its in kept if not several(its)) & scope_of(rules)
    after = state.after(placed, lost)
    if after.clashes:
        placed = 0
        after = state.after(remove=lost)
    removed = lost & state.after(placed).live
    found = Narrowing(placed, removed, union(kept) & after.live)
    marks = {"base": scope_of(rules) & state.open & ~lost}
    return Step(placed, removed, rules, say, {**args, "found": found}, marks, reads=union(kept) | lost)


def at_once(state: State[Digits], rule: Rule, lost: int, say: str = "text", **args: Any) -> Step | None:
    """For a rule that sees by itself when its cells cannot be filled."""
    step = narrowing(state, [rule], lost, say, **args)
    if step:
        step.proof = AT_ONCE
    return step
