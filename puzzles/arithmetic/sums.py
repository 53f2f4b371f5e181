"""The rules of an addition. A subtraction is the addition that undoes it, and its borrows are that one's carries."""

from collections import Counter, deque
from collections.abc import Sequence
from typing import NamedTuple

from rizume.engine.bits import union
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.sum import Sum
from rizume.puzzles.arithmetic.numbers import Number, Variable, Weights, divided_up, first_open, heaviest_first

#: A sum of more terms than this has carries of two digits.
TALL = 11
#: The clauses that may help the oracle through a tall sum.
MOST_HINTS = 200_000


class Balance(Sum):
    """The variables, each times its weight, add up to 0."""

    def __init__(self, name: str, says: Message, weights: Weights, spots: Sequence[Spot]) -> None:
        self.weights = {variable: weight for variable, weight in weights.items() if weight}
        self.spots = spots
        terms = [{v.first + value: weight * value for value in range(v.size)} for v, weight in self.weights.items()]
        super().__init__(name, says, terms, 0)
        self.variables = list(weights)
        self.scope = union(variable.scope for variable in weights)


class Column(Balance):
    """The digits and the carry from the right make the digit below the line, and the carry to the left."""

    def __init__(
        self,
        name: str,
        where: Message,
        addends: Sequence[Variable],
        digit: Variable | None,
        carries: tuple[Variable | None, Variable | None],
        spots: Sequence[Spot],
    ) -> None:
        self.where = where
        self.addends = addends
        self.digit = digit
        self.carry_in, self.carry_out = carries
        weights = Counter(filter(None, [self.carry_in, *addends]))
        if digit:
            weights[digit] -= 1
        if self.carry_out:
            weights[self.carry_out] -= 10
        super().__init__(name, Message("rule.column", {"where": where}), weights, spots)


class ColumnPair(Balance):
    """A lemma: one column plus or minus another."""

    def __init__(self, one: Column, other: Column, sign: int) -> None:
        self.columns = one, other
        weights = Counter(one.weights)
        weights.update({variable: sign * weight for variable, weight in other.weights.items()})
        says = Message("rule.columns", {"one": one.where, "other": other.where})
        name = f"{one.name} {'+' if sign > 0 else '-'} {other.name}"
        super().__init__(name, says, weights, [*one.spots, *other.spots])
        self.scope = one.scope | other.scope


class Summand(NamedTuple):
    number: Number
    shift: int = 0


class Addition(Rule):
    """The whole of an addition. It says no more than its columns, but needs no carries."""

    def __init__(self, name: str, title: Message, terms: Sequence[Summand], total: Number) -> None:
        numbers = [*(term.number for term in terms), total]
        super().__init__(name, union(number.scope for number in numbers), Message("rule.sum", {"title": title}))
        self.title = title
        self.terms = terms
        self.total = total
        self.spots = [spot for number in numbers for spot in number.spots]
        self.columns: list[Column] = []
        weights = Counter[Variable]()
        for number, scale in [*((term.number, 10**term.shift) for term in terms), (total, -1)]:
            for place, digit in enumerate(reversed(number.digits)):
                weights[digit] += scale * 10**place
        #: What each variable is worth in all its places together, the heaviest first.
        self.weights = heaviest_first(weights)

    @property
    def carries(self) -> dict[int, Variable]:
        """By the place that they go into."""
        return {place: column.carry_in for place, column in enumerate(self.columns) if column.carry_in}

    def room(self, live: int) -> list[tuple[Number, int, int]]:
        """Each term and then the total, with the least and the most that the other rows allow it."""
        spans = [[end * 10**shift for end in number.span(live)] for number, shift in self.terms]
        low, high = map(sum, zip(*spans, strict=True))
        least, most = self.total.span(live)
        room = []
        for (number, shift), (its_low, its_high) in zip(self.terms, spans, strict=True):
            needed = least - (high - its_high)
            allowed = most - (low - its_low)
            room.append((number, divided_up(needed, 10**shift), allowed // 10**shift))
        return [*room, (self.total, low, high)]

    def broken(self, state: State) -> bool:
        low = high = 0
        for variable, weight in self.weights.items():
            if not (values := variable.values(state.live)):
                return True
            ends = weight * values[0], weight * values[-1]
            low += min(ends)
            high += max(ends)
        room = self.room(state.live)
        return not low <= 0 <= high or any(number.within(state.live, *span) is None for number, *span in room)

    def undecided(self, state: State) -> int:
        return first_open(self.weights, state.open)

    def encode(self, model: Model) -> None:
        """Its columns say it all, but a solver is lost in tall ones. So it also learns, from the heaviest letter
        down, which digits the next letter can have if the lighter ones are to offset it.
        """
        letters = [(variable, weight) for variable, weight in self.weights.items() if variable.is_letter and weight]
        if len(self.terms) <= TALL or not letters:
            return
        others = [weight for variable, weight in self.weights.items() if not variable.is_letter]
        lighter = [others + [weight for _, weight in letters[n + 1 :]] for n in range(len(letters))]
        slack = [(9 * sum(w for w in its if w < 0), 9 * sum(w for w in its if w > 0)) for its in lighter]
        beginnings = deque([(tuple[int, ...](), 0)])
        for _ in range(MOST_HINTS):
            if not beginnings:
                break
            digits, total = beginnings.popleft()
            letter, weight = letters[len(digits)]
            low, high = slack[len(digits)]
            able = [digit for digit in range(10) if digit not in digits and low <= -total - weight * digit <= high]
            denied = [-variable.literal(digit) for (variable, _), digit in zip(letters, digits, strict=False)]
            model.clause(denied + [letter.literal(digit) for digit in able])
            if len(digits) + 1 < len(letters):
                beginnings += (((*digits, digit), total + weight * digit) for digit in able)


class Below(Rule):
    """What is left over in a division is less than the divisor."""

    def __init__(self, name: str, rest: Number, divisor: Number) -> None:
        super().__init__(name, rest.scope | divisor.scope, Message("rule.below", {"rest": rest.says}))
        self.rest = rest
        self.divisor = divisor
        self.spots = [*rest.spots, *divisor.spots]

    def broken(self, state: State) -> bool:
        live = state.live
        lacking = not all(self.rest.choices(live) + self.divisor.choices(live))
        return lacking or self.rest.span(live)[0] >= self.divisor.span(live)[1]

    def undecided(self, state: State) -> int:
        return first_open([*self.rest.digits, *self.divisor.digits], state.open)

    def encode(self, model: Model) -> None:
        """From the left: while the digits have been equal, the remainder's is no greater, and they must part."""
        equal = model.fresh()
        model.clause([equal])
        for place in reversed(range(max(len(self.rest), len(self.divisor)))):
            onward = model.fresh()
            for small, denied in _denials(self.rest.at(place)):
                for large, also in _denials(self.divisor.at(place)):
                    if small == large:
                        model.clause([-equal, *denied, *also, onward])
                    elif small > large:
                        model.clause([-equal, *denied, *also])
            equal = onward
        model.clause([-equal])


def _denials(digit: Variable | None) -> list[tuple[int, list[int]]]:
    """Each value of a digit, with the literals that deny it. A digit that is not written is 0."""
    return [(value, [-digit.literal(value)]) for value in range(10)] if digit else [(0, [])]
