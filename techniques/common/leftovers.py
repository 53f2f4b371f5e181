"""Sums taken from a larger sum: what is left over has a known total too.

┌───────┬───┬─────┐     Two rows hold 90. The cages inside them make 83, so the one cell that
│  31   │ 22│ 30  │     belongs to none of those, the *innie*, is 7.
│     ┌─┤   │     │     Or take all the cages that touch the rows: by as much as they exceed 90,
└─────┤?├───┴─────┘     the cells that stick out, the *outies*, add up.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.clock import tick
from rizume.engine.message import Message
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, shortest_first
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.rules.sum import Sum
from rizume.techniques.common.stock import forced


class Area(NamedTuple):
    """Rules that have a known total together, each with its factor: groups, exact counts or exact sums."""

    says: Message
    factors: Sequence[tuple[Rule, int]]


def leftovers(state: State, areas: Iterable[Area], parts: Sequence[Sum], most: int = 2) -> Iterator[Step]:
    """Where the parts inside an area, or all that touch it, leave up to `most` open variables: the step's size."""
    steps = []
    for area in areas:
        tick()
        scope = scope_of(rule for rule, _ in area.factors)
        touching = [part for part in parts if part.scope & scope]
        inside = [part for part in touching if not part.scope & ~scope]
        for say, taken in ("innies", inside), ("outies", touching):
            left = scope ^ scope_of(taken)
            one_sided = say == "innies" or not left & scope
            size = len(state.puzzle.variables(left & state.open)) if taken and one_sided else 0
            if 0 < size <= most and (step := _leftover(state, area, taken, say)):
                step.size = size
                steps.append(step)
    return shortest_first(steps)


def _added(state: State, factors: Iterable[tuple[Rule, int]]) -> tuple[Counter[int], int] | None:
    """The weights and the total, if each rule has an exact one."""
    weights = Counter[int]()
    total = 0
    for rule, factor in factors:
        linear = rule.linear()
        if not linear or (linear.low != linear.high and rule not in state.puzzle.groups.rules):
            return None
        weights.update({candidate: factor * weight for candidate, weight in linear.weights.items()})
        total += factor * linear.low
    return weights, total


def _leftover(state: State, area: Area, taken: Sequence[Sum], say: str) -> Step | None:
    sign = 1 if say == "innies" else -1
    factors = [(rule, sign * factor) for rule, factor in area.factors] + [(part, -sign) for part in taken]
    if not (added := _added(state, factors)):
        return None
    weights, rest = added
    if not (variables := _variables(state, mask_of(each for each, weight in weights.items() if weight))):
        return None
    terms = [{candidate: weights[candidate] for candidate in bits(variable.scope)} for variable in variables]
    if not (found := forced(state, Sum("", area.says, terms, rest))):
        return None
    parts = sum(part.total for part in taken)
    args = {"area": area.says, "whole": parts + sign * rest, "parts": parts, "rest": rest}
    marks = {"base": scope_of(variables) & state.live, "cover": scope_of(taken) & state.live}
    proof = Weighted([*factors, *((variable, 0) for variable in variables)])
    return Step(found.set, found.remove, proof.rules, say, args, marks, proof=proof)


def _variables(state: State, candidates: int) -> Sequence[Rule]:
    """The groups that are each one variable, such as a cell, and hold these candidates; none if one has no such."""
    puzzle, groups = state.puzzle, state.puzzle.groups
    found = []
    while candidates:
        holding = (groups.rules[group] for group in groups.of[lowest(candidates)])
        variable = next((rule for rule in holding if len(puzzle.variables(rule.scope)) == 1), None)
        if variable is None:
            return []
        found.append(variable)
        candidates &= ~variable.scope
    return found
