"""Replaying the proof that a step carries. Nothing here searches, and nothing is shared with the kernel."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import prod

from rizume.engine.bits import WIDEST_TOTALS, Totals, bits, contains
from rizume.engine.clock import tick
from rizume.engine.errors import ProofError
from rizume.engine.model.proof import Cut, Proof, Propagated, Weighted
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.rules.graph import GraphRule
from rizume.engine.rules.rule import Clause, Linear, Rule
from rizume.engine.translatable import tr


def refuter(puzzle: Puzzle, proof: Proof, cited: Sequence[Rule]) -> Callable[[State], bool]:
    """A test of whether the proof shows a state to be impossible. Raises ProofError for one that is ill-formed."""
    if hidden := {rule.name for rule in proof.rules} - {rule.name for rule in cited}:
        raise ProofError(tr("its proof uses {rule}, which it does not cite", rule=min(hidden)))
    if isinstance(proof, Propagated):
        return partial(_propagated, proof, cited)
    if isinstance(proof, Weighted):
        groups = [rule.scope for rule, factor in proof.factors if not factor and _is_group(puzzle, rule)]
        return partial(_out_of_reach, _added_up(puzzle, proof), groups)
    return _cut(proof)


def _propagated(proof: Propagated, cited: Sequence[Rule], state: State) -> bool:
    for rule, set, remove in proof.inferences:
        for decided, holds in (set, True), (remove, False):
            for candidate in bits(decided):
                tick()
                opposite = state.supposing(candidate, not holds)
                if not opposite.clashes and not rule.broken(opposite):
                    name = state.puzzle.name(candidate)
                    raise ProofError(tr("in its proof, {rule} does not decide {name}", rule=rule.name, name=name))
        state = state.after(set, remove)
        if state.clashes:
            return True
    return any(rule.broken(state) for rule in cited)


def _is_group(puzzle: Puzzle, rule: Rule) -> bool:
    """If so, the bookkeeping lets only one of its candidates hold."""
    return isinstance(rule, Clause) and not rule.false and rule.true in puzzle.groups.masks


def _added_up(puzzle: Puzzle, proof: Weighted) -> Linear:
    weights = Counter[int]()
    low = high = 0
    for rule, factor in proof.factors:
        tick()
        linear = rule.linear()
        if linear is None:
            raise ProofError(tr("{rule} cannot be part of a sum of rules", rule=rule.name))
        least, most = (1, 1) if _is_group(puzzle, rule) else (linear.low, linear.high)
        weights.update({candidate: factor * weight for candidate, weight in linear.weights.items()})
        low += factor * (least if factor > 0 else most)
        high += factor * (most if factor > 0 else least)
    return Linear({candidate: weight for candidate, weight in weights.items() if weight}, low, high)


def _out_of_reach(whole: Linear, groups: Sequence[int], state: State) -> bool:
    """A wide sum, unless it has few choices, is judged by its least and its most."""
    choices = []
    grouped = 0
    for group in groups:
        if not group & grouped:
            choices.append([whole.weights.get(candidate, 0) for candidate in bits(group & state.live)])
            grouped |= group
    loose = state.live & ~grouped
    for candidate, weight in whole.weights.items():
        if contains(loose, candidate):
            choices.append([weight] if contains(state.held, candidate) else [0, weight])
    if not all(choices):
        return True
    least, most = sum(map(min, choices)), sum(map(max, choices))
    if most - least <= WIDEST_TOTALS:
        return not Totals(choices).any_within(whole.low, whole.high)
    if prod(map(len, choices)) <= WIDEST_TOTALS:
        return not any(whole.low <= sum(amounts) <= whole.high for amounts in product(*choices))
    return least > whole.high or most < whole.low


def _cut(proof: Cut) -> Callable[[State], bool]:
    rule = proof.rule
    if not isinstance(rule, GraphRule) or not proof.region <= rule.around.keys():
        raise ProofError(tr("{rule} has no such region to cut off", rule=rule.name))
    return lambda state: rule.broken_at(state, proof.region)
