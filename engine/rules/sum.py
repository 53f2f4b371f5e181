"""Terms that add up to a total."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from rizume.engine.bits import WIDEST_TOTALS, Totals, union
from rizume.engine.clock import tick
from rizume.engine.rules.rule import Linear, Rule, vetted_mask

if TYPE_CHECKING:
    from rizume.engine.message import Message
    from rizume.engine.model.encoding import Model
    from rizume.engine.model.state import State


class Sum(Rule):
    """The terms add up to `total`, or to more `up_to` a limit. If `different`, no two of them add the same.

    A term maps each candidate of one group to what it then adds. Where only some differ, `apart` has the numbers of
    the terms in each such set. No term is in two.
    """

    def __init__(
        self,
        name: str,
        says: Message,
        terms: Sequence[Mapping[int, int]],
        total: int,
        *,
        up_to: int | None = None,
        different: bool = False,
        apart: Sequence[Sequence[int]] = (),
    ) -> None:
        self._masks = [vetted_mask(name, term) for term in terms]
        super().__init__(name, union(self._masks), says)
        self.terms = terms
        self.different = different
        self.apart = [range(len(terms))] if different else apart
        numbers = [number for part in self.apart for number in part]
        self.vet(len(set(numbers)) == len(numbers) and set(numbers) <= set(range(len(terms))))
        self.total = total
        self.up_to = total if up_to is None else up_to
        self.vet_numbers([total, self.up_to, *(amount for term in terms for amount in term.values())])

    def amounts(self, live: int) -> list[list[int]]:
        """What each term can still add."""
        return [[amount for candidate, amount in term.items() if live >> candidate & 1] for term in self.terms]

    def broken(self, state: State) -> bool:
        if self.different:
            return not reachable(self.amounts(state.live), self.total, self.up_to, different=True)
        return not reachable(self.subtotals(state.live), self.total, self.up_to)

    def subtotals(self, live: int) -> list[Sequence[int]]:
        """What each set of terms that differ can add, and each other term."""
        amounts = dict(enumerate(self.amounts(live)))
        subtotals = []
        for part in self.apart:
            choices = tuple([tuple(amounts.pop(number)) for number in part])
            subtotals.append(_totals_apart(choices))
        return [*subtotals, *amounts.values()]

    def undecided(self, state: State) -> int:
        """One term at a time, the narrowest first."""
        open = state.open
        undecided = [mask & open for mask in self._masks if mask & open]
        return min(undecided, key=int.bit_count, default=0)

    def fits(self, groups: Sequence[int]) -> bool:
        return all(mask in groups for mask in self._masks)

    def linear(self) -> Linear:
        weights = Counter[int]()
        for term in self.terms:
            weights.update(term)
        return Linear(weights, self.total, self.up_to)

    def encode(self, model: Model) -> None:
        terms = [{candidate + 1: amount for candidate, amount in term.items()} for term in self.terms]
        model.sum(terms, self.total, None if self.up_to == self.total else self.up_to)
        for part in self.apart:
            _encode_different(model, [terms[number] for number in part])


def _encode_different(model: Model, terms: Sequence[Mapping[int, int]]) -> None:
    """The terms map literals to amounts. A literal that gives two of them the same amount cannot hold."""
    for amount in {amount for term in terms for amount in term.values()}:
        alike = Counter(literal for term in terms for literal in term if term[literal] == amount)
        model.count(list(alike), 0, 1)
        for literal, times in alike.items():
            if times > 1:
                model.clause([-literal])


@lru_cache(maxsize=1 << 14)
def _totals_apart(choices: tuple[tuple[int, ...], ...]) -> Sequence[int]:
    """Of different amounts, one from each list."""
    flags = {amount: 1 << rank for rank, amount in enumerate(set().union(*choices))}
    totals = {0: 0}  # by the set of amounts taken
    for amounts in sorted(choices, key=len):
        tick()
        onward = [(flags[amount], amount) for amount in amounts]
        totals = {
            taken | flag: total + more for taken, total in totals.items() for flag, more in onward if not taken & flag
        }
    return sorted(set(totals.values()))


def reachable(choices: Sequence[Sequence[int]], low: int, high: int, different: bool = False) -> bool:
    """Whether one amount from each list can add up to a total within the bounds."""
    if not all(choices):
        return False
    if not different and sum(max(amounts) - min(amounts) for amounts in choices) < WIDEST_TOTALS:
        return Totals(choices).any_within(low, high)
    return next(combinations_of(choices, low, high, different), None) is not None


def combinations_of(choices: Sequence[Sequence[int]], low: int, high: int, different: bool) -> Iterator[list[int]]:
    """Each set of amounts that does so, in ascending order. No list may be empty."""
    choices = sorted(choices, key=len, reverse=True)  # taken from the end
    least = list(accumulate(map(min, choices), initial=0))
    most = list(accumulate(map(max, choices), initial=0))
    waiting: list[tuple[int, ...]] = [()]
    seen = set(waiting)
    while waiting:
        tick()
        taken = waiting.pop()
        left = len(choices) - len(taken)
        total = sum(taken)
        if total + least[left] > high or total + most[left] < low:
            continue
        if not left:
            yield list(taken)
            continue
        for amount in choices[left - 1]:
            longer = tuple(sorted((*taken, amount)))
            if longer not in seen and not (different and amount in taken):
                seen.add(longer)
                waiting.append(longer)
