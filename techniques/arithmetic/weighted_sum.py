"""Which values let a weighted sum come to 0: by its extremes, or by listing the ways."""

from itertools import product
from math import prod

from rizume.engine.bits import Totals, mask_of
from rizume.puzzles.arithmetic.numbers import Variable, Way, Weights, letters_differ
from rizume.techniques.arithmetic.conclusions import (
    Narrowed,
)

MOST_TRIES = 500


class WeightedSum:
    """The known variables are gathered in `constant`, and `weights` keeps the others."""

    def __init__(self, weights: Weights, live: int) -> None:
        self.constant = 0
        self.weights: dict[Variable, int] = {}
        self.values = {variable: variable.values(live) for variable in weights}
        for variable, weight in weights.items():
            if len(self.values[variable]) == 1:
                self.constant += weight * self.values[variable][0]
            elif weight:
                self.weights[variable] = weight

    def reach(self, variable: Variable) -> tuple[int, int]:
        """The least and the most that it can add."""
        weight = self.weights[variable]
        values = self.values[variable]
        ends = weight * values[0], weight * values[-1]
        return min(ends), max(ends)

    def room(self) -> dict[Variable, tuple[int, int]]:
        """For each variable, the least and the most that all else leaves it to add."""
        reaches = {variable: self.reach(variable) for variable in self.weights}
        low = self.constant + sum(least for least, _ in reaches.values())
        high = self.constant + sum(most for _, most in reaches.values())
        return {variable: (its_high - high, its_low - low) for variable, (its_low, its_high) in reaches.items()}

    def by_extremes(self) -> Narrowed:
        narrowed = []
        for variable, (low, high) in self.room().items():
            weight = self.weights[variable]
            kept = (value for value in self.values[variable] if low <= weight * value <= high)
            narrowed.append((variable, mask_of(kept)))
        return narrowed

    def by_totals(self) -> Narrowed:
        """A value stays if the other variables can make up the rest exactly."""
        amounts = {v: [weight * value for value in self.values[v]] for v, weight in self.weights.items()}
        narrowed = []
        for variable, weight in self.weights.items():
            others = Totals(its for other, its in amounts.items() if other is not variable)
            kept = (value for value in self.values[variable] if -self.constant - weight * value in others)
            narrowed.append((variable, mask_of(kept)))
        return narrowed

    def ways(self) -> list[Way] | None:
        """Every way to balance it with different digits for different letters; None if there is too much to try."""
        if not self.weights:
            return [] if self.constant else [{}]
        last = max(self.weights, key=lambda variable: len(self.values[variable]))
        others = [variable for variable in self.weights if variable is not last]
        if prod(len(self.values[variable]) for variable in others) > MOST_TRIES:
            return None
        needs = {-self.constant - self.weights[last] * value: value for value in self.values[last]}
        amounts = product(*([self.weights[v] * value for value in self.values[v]] for v in others))
        choices = zip(product(*(self.values[v] for v in others)), map(sum, amounts), strict=True)
        ways = (
            {**dict(zip(others, values, strict=True)), last: needs[total]}
            for values, total in choices
            if total in needs
        )
        return list(filter(letters_differ, ways))
