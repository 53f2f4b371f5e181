"""Which values let a weighted sum come to 0: by its extremes, or by listing the ways."""

from itertools import product
from math import prod

from rizume.engine.bits import Totals, mask_of
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.sums import Weights
from rizume.techniques.arithmetic.looking import Narrowed, Way, letters_differ

MOST_TRIES = 500


class Equation:
    """The known variables are gathered in `constant`, and `weights` keeps the others."""

    def __init__(self, weights: Weights, live: int) -> None:
        self.constant, self.weights = 0, dict[Variable, int]()
        self.values = {variable: variable.values(live) for variable in weights}
        for variable, weight in weights.items():
            if len(self.values[variable]) == 1:
                self.constant += weight * self.values[variable][0]
            elif weight:
                self.weights[variable] = weight

    def reach(self, variable: Variable) -> tuple[int, int]:
        one, other = (self.weights[variable] * self.values[variable][end] for end in (0, -1))
        return min(one, other), max(one, other)

    def room(self) -> dict[Variable, tuple[int, int]]:
        """For each variable, the least and the most that all else leaves it to add."""
        reaches = {variable: self.reach(variable) for variable in self.weights}
        low, high = (self.constant + sum(ends[side] for ends in reaches.values()) for side in (0, 1))
        return {variable: (its_high - high, its_low - low) for variable, (its_low, its_high) in reaches.items()}

    def by_extremes(self) -> Narrowed:
        return [
            (
                variable,
                mask_of(value for value in self.values[variable] if low <= self.weights[variable] * value <= high),
            )
            for variable, (low, high) in self.room().items()
        ]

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
