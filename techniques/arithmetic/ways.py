"""Ways to fill in some digits, and what they have in common."""

from collections.abc import Iterable, Sequence

from rizume.engine.bits import mask_of
from rizume.puzzles.arithmetic.numbers import Number, Variable, Way, letters_differ, spelled
from rizume.techniques.arithmetic.conclusions import Narrowed

#: An explanation lists no more ways than this.
MOST_WAYS = 4


def in_any(ways: Sequence[Way], variables: Iterable[Variable]) -> Narrowed:
    """Each variable keeps the values that it has in some way."""
    return [(variable, mask_of({way[variable] for way in ways})) for variable in variables]


def fitting(digits: Iterable[tuple[Variable, int]], live: int) -> Way | None:
    """These values as one way, if the digits can take them."""
    way: dict[Variable, int] = {}
    for digit, value in digits:
        if not digit.can_be(value, live) or way.setdefault(digit, value) != value:
            return None
    unsettled = {digit: value for digit, value in way.items() if digit.is_open(live)}
    return way if letters_differ(unsettled) else None


def written_in(numbers: Iterable[tuple[Number, int]], live: int) -> Way | None:
    """The way that gives each number its value, if there is one."""
    digits: list[tuple[Variable, int]] = []
    for number, value in numbers:
        length = len(number)
        if not 0 <= value < 10**length:
            return None
        digits += zip(number.digits, spelled(value, length), strict=True)
    return fitting(digits, live)


def supposed(live: int, variable: Variable, value: int, others: Iterable[Variable] = ()) -> int:
    """The live candidates if the variable has this value, which then no other that differs from it can have."""
    taken = mask_of(other.first + value for other in others if other.differs) if variable.differs else 0
    return live & ~variable.scope & ~taken | variable.mask(value)
