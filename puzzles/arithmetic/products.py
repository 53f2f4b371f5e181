"""The rules of a multiplication. Its carries are worked out when needed, and are no candidates."""

from functools import cached_property, lru_cache

from rizume.engine.bits import just, mask_of, several
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.model.state import State
from rizume.engine.rules.rule import Rule
from rizume.puzzles.arithmetic.numbers import Number, Variable, divided_up, first_open, members
from rizume.puzzles.arithmetic.product_encoding import encode_product

#: The choice of a digit that is not written, or of the carry into the units.
ZERO = just(0)


@lru_cache(maxsize=1 << 14)
def carried(factor: int, digits: int, carries: int, written: int) -> int:
    """The choice of carries out of one column of a multiplication by a single digit."""
    totals = (digit * factor + carry for digit in members(digits) for carry in members(carries))
    return mask_of(total // 10 for total in totals if written & just(total % 10))


def choice_at(number: Number, place: int, live: int) -> int:
    digit = number.at(place)
    return digit.choice(live) if digit else ZERO


class Multiplication(Rule):
    """What a product and its ending share: `first` times `second` gives `result`."""

    def __init__(self, name: str, title: Message, first: Number, second: Number, result: Number) -> None:
        super().__init__(name, first.scope | second.scope | result.scope, Message("rule.product", {"title": title}))
        self.title = title
        self.first = first
        self.second = second
        self.result = result
        self.numbers = first, second, result
        self.spots = [spot for number in self.numbers for spot in number.spots]

    def carries(self, live: int, factor: int, places: int) -> int:
        """What can be carried out of the last so many columns, if `second` is this one digit."""
        carries = ZERO
        for place in range(places):
            carries = carried(factor, choice_at(self.first, place, live), carries, choice_at(self.result, place, live))
        return carries

    def _lacks_a_digit(self, live: int) -> bool:
        return not all(all(number.choices(live)) for number in self.numbers)

    def _ends_wrongly(self, live: int, places: int) -> bool:
        """Whether the known last digits of the factors give a digit that the result cannot have."""
        first = second = 0
        for place in range(places):
            one, other = choice_at(self.first, place, live), choice_at(self.second, place, live)
            if several(one) or several(other):
                break
            first += members(one)[0] * 10**place
            second += members(other)[0] * 10**place
            digit = first * second // 10**place % 10
            if not choice_at(self.result, place, live) & just(digit):
                return True
        return False


class ProductEnding(Multiplication):
    """A lemma: the last digits of the factors give the last digits of the result."""

    def __init__(self, whole: "Product", places: int) -> None:
        first, second, result = (number.part(-places, None) for number in whole.numbers)
        super().__init__(f"{whole.name}:last-{places}", whole.title, first, second, result)
        self.whole = whole
        self.places = places

    def broken(self, state: State) -> bool:
        live = state.live
        if self._lacks_a_digit(live):
            return True
        if len(self.second) > 1:
            return self._ends_wrongly(live, self.places)
        return not any(self.carries(live, factor, self.places) for factor in self.second.values(live))

    def undecided(self, state: State) -> int:
        column = (number.at(self.places - 1) for number in self.numbers)
        digits = [*self.second.digits, *filter(None, column), *self.first.digits, *self.result.digits]
        return first_open(digits, state.open)

    def encode(self, model: Model) -> None:
        """The whole product does that."""


class Product(Multiplication):
    """`implied` says that the rows of the working already hold it."""

    def __init__(
        self, name: str, title: Message, first: Number, second: Number, result: Number, implied: bool = False
    ) -> None:
        super().__init__(name, title, first, second, result)
        self.implied = implied

    @cached_property
    def endings(self) -> list[ProductEnding]:
        return [ProductEnding(self, places) for places in range(1, max(len(self.first), len(self.result)) + 1)]

    @cached_property
    def variables(self) -> list[Variable]:
        return list(dict.fromkeys(digit for number in self.numbers for digit in number.digits))

    def room(self, live: int) -> list[tuple[Number, int, int]]:
        """Each of the three numbers, with the least and the most that the other two allow it."""
        first, second, result = (number.span(live) for number in self.numbers)
        return [
            (self.first, *quotients(result, second, first[1])),
            (self.second, *quotients(result, first, second[1])),
            (self.result, first[0] * second[0], first[1] * second[1]),
        ]

    def broken(self, state: State) -> bool:
        live = state.live
        places = max(len(self.first), len(self.result))
        if self._lacks_a_digit(live):
            return True
        if len(self.second) == 1:
            return not any(self.carries(live, factor, places) & ZERO for factor in self.second.values(live))
        room = self.room(live)
        return self._ends_wrongly(live, places) or any(number.within(live, *span) is None for number, *span in room)

    def undecided(self, state: State) -> int:
        numbers = [self.first, self.second]
        if len(self.second) > 1:
            numbers.sort(key=lambda number: number.count(state.live))
        return first_open((digit for number in (*numbers, self.result) for digit in number.digits), state.open)

    def encode(self, model: Model) -> None:
        if not self.implied:
            encode_product(model, self.numbers)


def quotients(result: tuple[int, int], factor: tuple[int, int], most: int) -> tuple[int, int]:
    """The span of one factor, from those of the result and the other factor. Beside a 0 it may be up to `most`."""
    low = divided_up(result[0], max(factor[1], 1))
    high = result[1] // factor[0] if factor[0] else most
    return low, high
