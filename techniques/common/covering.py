"""What some rules need, held against the room that others leave.

┌─────┐             These cells need two, and fall into two parts with room for one each. So each part has
│ x x │ x           just one: the lone cell holds, and the rest of the block does not.
│ . . │
└─────┘
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, contains, just, lowest, mask_of
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule


class Part(NamedTuple):
    """Open candidates, of which the rule lets no more than `most` hold. A lone one needs no rule."""

    cells: int
    most: int = 1
    rule: Rule | None = None


def missing(state: State, rule: Count) -> int:
    """How many more it has room for. An exact count also needs that many."""
    return rule.high - (rule.scope & state.held).bit_count()


def covers(cells: int, most: int, parts_at: Callable[[int], Iterable[Part]]) -> Iterator[list[Part]]:
    """Ways to split the cells into parts with room for no more than so many in all.

    `parts_at` gives those that have a certain cell. One is used only where it limits something.
    """
    if not cells:
        if most >= 0:
            yield []
        return
    if most <= 0:
        return
    first = lowest(cells)
    parts = {(part.cells & cells, part.most): part.rule for part in reversed(list(parts_at(first)))}
    useful = [Part(its, room, rule) for (its, room), rule in parts.items() if 0 < room < its.bit_count()]
    if not any(part.most == 1 for part in useful):
        useful.append(Part(just(first)))
    for part in useful:
        if not any(other.most <= part.most and _is_within(part, other) for other in useful):
            for rest in covers(cells & ~part.cells, most - part.most, parts_at):
                yield [part, *rest]


def _is_within(part: Part, other: Part) -> bool:
    return part.cells != other.cells and not part.cells & ~other.cells


def factors_of(needs: Iterable[Rule], parts: Iterable[Part]) -> list[tuple[Rule, int]]:
    return [*((rule, 1) for rule in needs), *((part.rule, -1) for part in parts if part.rule)]


def weighed(state: State, factors: Sequence[tuple[Rule, int]]) -> Step | None:
    """What the rules, times their factors, decide once they are added up. The step has its proof, but no words yet."""
    merged = Counter[Rule]()
    for rule, factor in factors:
        merged[rule] += factor
    weights = Counter[int]()
    least = 0
    for rule, factor in merged.items():
        linear = rule.linear()
        assert linear
        least += factor * (linear.low if factor > 0 else linear.high)
        for candidate in bits(rule.scope & state.live):
            weights[candidate] += factor * linear.weights[candidate]
    spare = sum(weight for each, weight in weights.items() if weight > 0 or contains(state.held, each)) - least
    set = mask_of(each for each, weight in weights.items() if weight > spare) & state.open
    remove = mask_of(each for each, weight in weights.items() if -weight > spare) & state.open
    if spare < 0 or not set | remove:
        return None
    proof = Weighted([(rule, factor) for rule, factor in merged.items() if factor])
    return Step(set, remove, proof.rules, proof=proof)
