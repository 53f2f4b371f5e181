"""Digits and the numbers that they make. `live` is a state's candidates; a *choice* has bit v for the value v."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import prod

from rizume.engine.bits import bits, lowest, several, union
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

    def choice(self, live: int) -> int:
        return live >> self.first & (1 << self.size) - 1

    def values(self, live: int) -> Sequence[int]:
        return members(self.choice(live))

    def value(self, live: int) -> int | None:
        values = self.values(live)
        return values[0] if len(values) == 1 else None

    def shown(self, live: int) -> str:
        value = self.value(live)
        return self.name if value is None else str(value)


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
            low, high = low * 10 + (choice & -choice).bit_length() - 1, high * 10 + choice.bit_length() - 1
        return low, high

    def value(self, live: int) -> int | None:
        low, high = self.span(live)
        return low if low == high else None

    def count(self, live: int) -> int:
        return prod(digit.choice(live).bit_count() for digit in set(self.digits))

    def values(self, live: int) -> Iterator[int]:
        distinct = list(dict.fromkeys(self.digits))
        weights = [sum(10**n for n, other in enumerate(reversed(self.digits)) if other is one) for one in distinct]
        for values in product(*(digit.values(live) for digit in distinct)):
            yield sum(weight * value for weight, value in zip(weights, values, strict=True))

    def shown(self, live: int) -> str:
        """As it now stands on paper, such as `1□A`."""
        cells = (
            digit.shown(live) if digit.is_letter or digit.value(live) is not None else BLANK for digit in self.digits
        )
        text = "".join(cells)
        return text.lstrip("0") or "0"

    def within(self, live: int, low: int, high: int) -> list[int] | None:
        """The choice for each digit if the number lies between these bounds; None if it cannot."""
        choices = self.choices(live)
        least = _at_least(choices, low)
        mirrored = _at_least([_mirrored(choice) for choice in choices], 10 ** len(choices) - 1 - high)
        if least is None or mirrored is None or least > (most := [9 - digit for digit in mirrored]):
            return None
        agree = True  # so far the least and the most have the same digits
        for place, choice in enumerate(choices):
            up, down = choice >> least[place] << least[place], choice & (2 << most[place]) - 1
            choices[place] = up & down if agree else up | down
            if choices[place].bit_count() > 2 if agree else several(up) or several(down):
                break
            agree = agree and least[place] == most[place]
        return choices


def first_open(variables: Iterable[Variable], open: int) -> int:
    """The open candidates of the first variable that has any."""
    return next((variable.scope & open for variable in variables if variable.choice(open)), 0)


def spelled(value: int, length: int) -> list[int]:
    """The last so many digits of a value, from the left."""
    return [value // 10**place % 10 for place in reversed(range(length))]


@cache
def _mirrored(choice: int) -> int:
    return union(1 << 9 - digit for digit in members(choice))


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
