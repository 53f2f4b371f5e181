"""The rules of a formula: two of its sides are equal, and so are their last digits."""

from collections.abc import Callable, Iterable
from functools import cached_property

from rizume.engine.bits import union
from rizume.engine.errors import InputError
from rizume.engine.message import Message
from rizume.engine.model.encoding import LinearModel, Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.expressions import (
    Compound,
    Expression,
    ending,
    last_digits,
    numbers_in,
    span,
    weights,
    written,
)
from rizume.puzzles.arithmetic.layout import MINUS
from rizume.puzzles.arithmetic.numbers import Number, Variable, first_open, heaviest_first


def _distinct(variables: Iterable[Variable]) -> list[Variable]:
    return list(dict.fromkeys(variables))


class Equality(Rule):
    """`givens` are the digits that are shown."""

    def __init__(self, name: str, left: Expression, right: Expression, givens: int) -> None:
        self.sides = left, right
        self._givens = givens
        compound_first = sorted(self.sides, key=lambda side: isinstance(side, Number))
        self.numbers = [number for side in compound_first for number in numbers_in(side)]
        self.variables = _distinct(digit for number in self.numbers for digit in number.digits)
        self.spots = [spot for number in self.numbers for spot in number.spots]
        self.title = Message("title.equation")
        scope = union(variable.scope for variable in self.variables)
        super().__init__(name, scope, Message("rule.equation", {"equation": self.shown(givens)}))

    def shown(self, live: int) -> str:
        return " = ".join(written(side, lambda number: number.shown(live)) for side in self.sides)

    @cached_property
    def endings(self) -> list["EqualEndings"]:
        return [EqualEndings(self, places) for places in range(1, max(map(len, self.numbers)) + 1)]

    @cached_property
    def weights(self) -> dict[Variable, int]:
        """What each variable is worth, the heaviest first. Empty unless the two sides are sums."""
        return heaviest_first(weights(Compound(MINUS, *self.sides), self._givens) or {})

    def compared(self, live: int) -> int:
        """1 if the left side is too large, -1 if it is too small, and else 0. Raises ZeroDivisionError."""
        left, right = (span(side, live) for side in self.sides)
        if left is None or right is None:
            return 0
        if left[0] > right[1]:
            return 1
        return -1 if left[1] < right[0] else 0

    def broken(self, state: State) -> bool:
        live = state.live
        if not all(variable.choice(live) for variable in self.variables):
            return True
        known = None
        for last in self.endings:
            if not last.is_known(live):
                break
            known = last
        if known and known.broken(state):
            return True
        try:
            return self.compared(live) != 0
        except ZeroDivisionError:
            return True

    def undecided(self, state: State) -> int:
        return first_open(self.variables, state.open)

    def encode(self, model: Model) -> None:
        from rizume.puzzles.arithmetic.formula_encoding import encode_equality

        if not isinstance(model, LinearModel):
            raise InputError(tr("a formula cannot be written for SAT"), tr("Try --oracle ilp"))
        encode_equality(model, *self.sides)


class EqualEndings(Rule):
    """A lemma: with the divisions multiplied out, both sides end in the same digits."""

    def __init__(self, whole: Equality, places: int) -> None:
        self.whole = whole
        self.places = places
        self.variables = _distinct(digit for side in whole.sides for digit in last_digits(side, places))
        self.spots = [spot for number in whole.numbers for spot in number.spots[-places:]]
        super().__init__(f"{whole.name}:last-{places}", union(each.scope for each in self.variables), whole.says)

    def is_known(self, live: int) -> bool:
        return not any(variable.is_open(live) for variable in self.variables)

    def agree(self, digit_of: Callable[[Variable], int]) -> bool:
        (top, bottom), (over, under) = (ending(side, digit_of, self.places) for side in self.whole.sides)
        return bool((top * under - over * bottom) % 10**self.places == 0)

    def broken(self, state: State) -> bool:
        live = state.live
        if not all(variable.choice(live) for variable in self.variables):
            return True
        return self.is_known(live) and not self.agree(lambda variable: variable.values(live)[0])

    def undecided(self, state: State) -> int:
        return first_open(self.variables, state.open)

    def encode(self, model: Model) -> None:
        """The whole equation does that."""
