"""A whole sum as one equation of weighted digits, or a multiple of its last columns."""

import re
from collections.abc import Iterable
from operator import mul

from rizume.engine.bits import union
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.arithmetic.equality import Equality
from rizume.puzzles.arithmetic.numbers import Variable, first_open, members
from rizume.puzzles.arithmetic.sums import Addition

NAME = re.compile(r"(.+):weighed(?::times-(\d{1,20}):last-(\d\d?):from-(-?\d{1,20}))?")


class Weighed(Rule):
    """A lemma. With no `places`, the digits times their worth come to 0.

    Otherwise each worth is multiplied by `factor`, and whole multiples of 10^places are taken from it, until it is
    the first such number from `floor` up. What is left must come to a multiple of 10^places.
    """

    def __init__(self, whole: Addition | Equality, factor: int = 1, places: int = 0, floor: int = 0) -> None:
        self.whole = whole
        self.factor = factor
        self.places = places
        self.spots = whole.spots
        self.modulus = 10**places if places else 0
        weights = list(whole.weights.items())
        name = f"{whole.name}:weighed"
        if places:
            weights = [(variable, (factor * weight - floor) % self.modulus + floor) for variable, weight in weights]
            name += f":times-{factor}:last-{places}:from-{floor}"
        self.weights = dict(sorted(weights, key=lambda item: item[1]))
        super().__init__(name, whole.scope, whole.says)

    def span(self, live: int) -> tuple[int, int]:
        """The least and the most of the total. Every variable must have a value left."""
        low = high = 0
        differing = list[tuple[Variable, int]]()
        for variable, weight in self.weights.items():
            values = variable.values(live)
            if variable.differs and len(values) > 1:
                differing.append((variable, weight))
            else:
                low += weight * values[0 if weight > 0 else -1]
                high += weight * values[-1 if weight > 0 else 0]
        least, most = _with_different_digits(differing, live)
        return low + least, high + most

    def reaches(self, low: int, high: int) -> bool:
        """Whether a total that it may have lies between these."""
        nearest = high - high % self.modulus if self.modulus else 0
        return low <= nearest <= high

    def broken(self, state: State) -> bool:
        live = state.live
        return not all(variable.choice(live) for variable in self.weights) or not self.reaches(*self.span(live))

    def undecided(self, state: State) -> int:
        return first_open(self.whole.weights, state.open)

    def encode(self, model: Model) -> None:
        """The whole sum does that."""


def _with_different_digits(terms: list[tuple[Variable, int]], live: int) -> tuple[int, int]:
    """The terms are in rising order of weight. The total is most if the digits that are left rise with them."""
    low = sum(weight * variable.values(live)[0 if weight > 0 else -1] for variable, weight in terms)
    high = sum(weight * variable.values(live)[-1 if weight > 0 else 0] for variable, weight in terms)
    pool = members(union(variable.choice(live) for variable, _ in terms))
    minus = [weight for _, weight in terms if weight < 0]
    plus = [weight for _, weight in reversed(terms) if weight >= 0]
    least = _total(minus, reversed(pool)) + _total(plus, pool)
    most = _total(minus, pool) + _total(plus, reversed(pool))
    return max(low, least), min(high, most)


def _total(weights: Iterable[int], digits: Iterable[int]) -> int:
    return sum(map(mul, weights, digits))
