"""Digits and the numbers that they make. `live` is a state's candidates; a *choice* has bit v for the value v."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import prod

from rizume.engine.bits import bits, just, lowest, several, union
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.puzzles.arithmetic.layout import BLANK


@dataclass(eq=False, slots=True)
class Variable:
    """A letter, a cell or a carry. Its candidates are `first` and those after it, one for each value from 0."""

    name: str
    first: int
    size: int = 10
    is_letter: bool = False
    #: For a carry: the column that it goes into.
    into: Message | None = None
    #: Whether it differs from all others that do: a letter, or any digit where each comes once.
    differs: bool = False

    @property
    def scope(self) -> int:
        return (1 << self.size) - 1 << self.first

    def mask(self, value: int) -> int:
        """The candidate of one value."""
        return 1 << self.first + value

    def candidates(self, choice: int) -> int:
        return choice << self.first

    def literal(self, value: int) -> int:
        """In the oracle's model."""
        return self.first + value + 1

    def choice(self, live: int) -> int:
        return live >> self.first & (1 << self.size) - 1

    def can_be(self, value: int, live: int) -> bool:
        return bool(self.choice(live) >> value & 1)

    def is_open(self, live: int) -> bool:
        """Whether it has several values left."""
        return several(self.choice(live))

    def count(self, live: int) -> int:
        return self.choice(live).bit_count()

    def values(self, live: int) -> Sequence[int]:
        return members(self.choice(live))

    def value(self, live: int) -> int | None:
        values = self.values(live)
        return values[0] if len(values) == 1 else None

    def shown(self, live: int) -> str:
        value = self.value(live)
        return self.name if value is None else str(value)


#: One value for each of some variables.
Way = Mapping[Variable, int]
#: What each variable counts for in a sum.
Weights = Mapping[Variable, int]


def all_but(value: int) -> int:
    return ~just(value)


def letters_differ(way: Way) -> bool:
    digits = [value for variable, value in way.items() if variable.differs]
    return len(set(digits)) == len(digits)


def heaviest_first(weights: Weights) -> dict[Variable, int]:
    return dict(sorted(weights.items(), key=lambda item: -abs(item[1])))


def members(choice: int) -> Sequence[int]:
    return _digits_in(choice) if choice < 1 << 10 else bits(choice)


@cache
def _digits_in(choice: int) -> tuple[int, ...]:
    return tuple(bits(choice))


@dataclass(eq=False, frozen=True)
class Number:
    """Its digits from the left, their cells, and what explanations call it. With no digits it is 0."""

    digits: Sequence[Variable]
    spots: Sequence[Spot]
    says: Message | str

    def __len__(self) -> int:
        return len(self.digits)

    def part(self, start: int | None, stop: int | None, says: Message | str | None = None) -> "Number":
        return Number(self.digits[start:stop], self.spots[start:stop], says or self.says)

    def without_last(self, digits: int, says: Message | None = None) -> "Number":
        return self.part(0, -digits or None, says)

    def at(self, place: int) -> Variable | None:
        """The digit so many places left of the units."""
        return self.digits[-1 - place] if 0 <= place < len(self.digits) else None

    @cached_property
    def scope(self) -> int:
        return union(digit.scope for digit in self.digits)

    def choices(self, live: int) -> list[int]:
        return [live >> digit.first & 1023 for digit in self.digits]

    def span(self, live: int) -> tuple[int, int]:
        """The least and the most that it can be."""
        low = high = 0
        for choice in self.choices(live):
            low = low * 10 + (choice & -choice).bit_length() - 1
            high = high * 10 + choice.bit_length() - 1
        return low, high

    def value(self, live: int) -> int | None:
        low, high = self.span(live)
        return low if low == high else None

    def count(self, live: int) -> int:
        return prod(digit.count(live) for digit in set(self.digits))

    def values(self, live: int) -> Iterator[int]:
        distinct = list(dict.fromkeys(self.digits))
        weights = [sum(10**n for n, other in enumerate(reversed(self.digits)) if other is one) for one in distinct]
        for values in product(*(digit.values(live) for digit in distinct)):
            yield sum(weight * value for weight, value in zip(weights, values, strict=True))

    def shown(self, live: int) -> str:
        """As it now stands on paper, such as `1□A`."""
        text = ""
        for digit in self.digits:
            value = digit.value(live)
            if value is not None:
                text += str(value)
            else:
                text += digit.name if digit.is_letter else BLANK
        return text.lstrip("0") or "0"

    def within(self, live: int, low: int, high: int) -> list[int] | None:
        """The choice for each digit if the number lies between these bounds; None if it cannot."""
        choices = self.choices(live)
        least = _at_least(choices, low)
        most = _at_most(choices, high)
        if least is None or most is None or least > most:
            return None
        agree = True  # so far the least and the most have the same digits
        for place, choice in enumerate(choices):
            from_least = choice >> least[place] << least[place]
            up_to_most = choice & (2 << most[place]) - 1
            if agree:
                choices[place] = from_least & up_to_most
                has_digit_between = choices[place].bit_count() > 2
            else:
                choices[place] = from_least | up_to_most
                has_digit_between = several(from_least) or several(up_to_most)
            if has_digit_between:  # after which any digits will do
                break
            agree = agree and least[place] == most[place]
        return choices


def first_open(variables: Iterable[Variable], open: int) -> int:
    """The open candidates of the first variable that has any."""
    return next((variable.scope & open for variable in variables if variable.choice(open)), 0)


def divided_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)


def spelled(value: int, length: int) -> list[int]:
    """The last so many digits of a value, from the left."""
    return [value // 10**place % 10 for place in reversed(range(length))]


@cache
def _mirrored(choice: int) -> int:
    return union(1 << 9 - digit for digit in members(choice))


def _at_most(choices: list[int], bound: int) -> list[int] | None:
    """The digits of the largest number within the bound: the smallest, with each digit taken from 9."""
    mirrored = _at_least([_mirrored(choice) for choice in choices], 10 ** len(choices) - 1 - bound)
    return None if mirrored is None else [9 - digit for digit in mirrored]


def _at_least(choices: list[int], bound: int) -> list[int] | None:
    """The digits of the smallest number that reaches the bound."""
    if bound >= 10 ** len(choices):
        return None
    target = spelled(max(bound, 0), len(choices))
    miss = next((place for place, choice in enumerate(choices) if not choice >> target[place] & 1), None)
    if miss is None:
        return target
    for place in range(miss, -1, -1):
        if higher := choices[place] >> target[place] + 1:
            return [*target[:place], target[place] + 1 + lowest(higher), *map(lowest, choices[place + 1 :])]
    return None
