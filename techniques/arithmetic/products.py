"""A product, seen from its known numbers and from its right end.

  □ 7        7 × □ ends in 1, and in the table of 7 only 21 does: the multiplier is 3, and 2 is carried.
×   □        Then □ × 3 + 2 ends in 4, which only 4 × 3 + 2 = 14 does.
□ 4 1
"""

from collections.abc import Iterable, Iterator
from itertools import product as combinations
from typing import Any

from rizume.engine.bits import several
from rizume.engine.message import Listing, Message
from rizume.engine.step import Step
from rizume.puzzles.arithmetic.numbers import Number, Variable, members, spelled
from rizume.puzzles.arithmetic.products import Ending, Product, choice_at
from rizume.techniques.arithmetic.looking import (
    MOST_WAYS,
    Way,
    conclude,
    in_any,
    letters_differ,
    looks_at,
    nothing_fits,
)

MOST_MULTIPLES = 10
MOST_DIVISORS_TRIED = 1000
LARGEST_FACTORED = 10**9

each_product = looks_at(lambda puzzle: puzzle.working.products)


def reading(product: Product, live: int) -> Message:
    first, second, result = (number.shown(live) for number in product.numbers)
    factor = product.second.digits[0].shown(live) if len(product.second) == 1 else second
    return Message("reading.product", {"title": product.title, "first": first, "second": factor, "result": result})


def digits_of(product: Product) -> list[Variable]:
    return list(dict.fromkeys(digit for number in product.numbers for digit in number.digits))


def fitting(digits: Iterable[tuple[Variable | None, int]], live: int) -> Way | None:
    """These values as one way, if the digits can take them. A digit that is not written can only be 0."""
    way: dict[Variable, int] = {}
    for digit, value in digits:
        if value if digit is None else not digit.choice(live) >> value & 1 or way.setdefault(digit, value) != value:
            return None
    return (
        way if letters_differ({digit: value for digit, value in way.items() if several(digit.choice(live))}) else None
    )


def written_in(numbers: Iterable[tuple[Number, int]], live: int) -> Way | None:
    digits: list[tuple[Variable | None, int]] = []
    for number, value in numbers:
        digits += (None, value // 10 ** len(number)), *zip(number.digits, spelled(value, len(number)), strict=True)
    return fitting(digits, live)


def among_factors(product: Product, live: int, pairs: Iterable[tuple[int, int]], say: str, **args: Any) -> Step | None:
    """Keep what the pairs of factors that fit have in common, if they are few enough to list."""
    tried = {(a, b): written_in(zip(product.numbers, (a, b, a * b), strict=True), live) for a, b in pairs}
    ways = {pair: way for pair, way in tried.items() if way is not None}
    if len(ways) > MOST_WAYS + 2:
        return None
    told = {"reading": reading(product, live), "ways": [f"{a} × {b} = {a * b}" for a, b in ways or tried], **args}
    if not ways:
        return nothing_fits(live, digits_of(product), [product], f"{say}-none", **told)
    return conclude(live, in_any(list(ways.values()), digits_of(product)), [product], say, **told)


@each_product
def same_row(product: Product, live: int) -> Iterator[Step | None]:
    """Only 1 leaves a number as it is: a row that repeats the multiplicand means 1, and 1 means such a row."""
    first, second, result = product.numbers
    if len(second) > 1 or not first.span(live)[0]:
        return
    factor, told = second.digits[0], {"reading": reading(product, live), "first": first.says}
    pairs = [(first.at(place), result.at(place)) for place in range(max(len(first), len(result)))]
    if all(one and other and (one is other or one.shown(live) == other.shown(live)) for one, other in pairs):
        yield conclude(live, [(factor, 1 << 1)], [product], "text", **told)
    elif factor.value(live) == 1:
        shared = [choice_at(first, place, live) & choice_at(result, place, live) for place in range(len(pairs))]
        narrowed = [(digit, both) for pair, both in zip(pairs, shared, strict=True) for digit in pair if digit]
        yield conclude(live, narrowed, [product], "copy", **told)
    elif any(one and other and one is not other and one.is_letter and other.is_letter for one, other in pairs):
        yield conclude(live, [(factor, ~(1 << 1))], [product], "differs", **told)


@each_product
def multiples(product: Product, live: int) -> Iterator[Step | None]:
    """With one factor known and ten choices at most for the other, write the multiples out and see which fit."""
    first, second, _ = product.numbers
    if 1 < first.count(live) * second.count(live) <= MOST_MULTIPLES:
        yield among_factors(product, live, combinations(first.values(live), second.values(live)), "text")


@each_product
def factoring(product: Product, live: int) -> Iterator[Step | None]:
    """A row that is known in full splits into two factors in only a few ways."""
    first, second, result = product.numbers
    known, shorter = result.value(live), min(first, second, key=lambda number: number.count(live))
    if known and 1 < known <= LARGEST_FACTORED and 1 < shorter.count(live) <= MOST_DIVISORS_TRIED:
        divisors = [value for value in shorter.values(live) if value and known % value == 0]
        pairs = [(value, known // value) if shorter is first else (known // value, value) for value in divisors]
        primes = " × ".join(map(str, prime_factors(known)))
        factors = Message("factoring.split" if "×" in primes else "factoring.prime", {"known": known, "primes": primes})
        yield among_factors(product, live, pairs, "text", factors=factors)


def prime_factors(number: int) -> Iterator[int]:
    prime = 2
    while prime * prime <= number:
        if number % prime:
            prime += 1
        else:
            number //= prime
            yield prime
    yield number


@each_product
def units_digit(product: Product, live: int) -> Iterator[Step | None]:
    """The last digits of the factors alone decide the last digit of the product."""
    one, other, last = (number.digits[-1] for number in product.numbers)
    pairs = combinations(one.values(live), other.values(live))
    ways = {(a, b): fitting([(one, a), (other, b), (last, a * b % 10)], live) for a, b in pairs}
    sums = {f"{a} × {b} = {a * b}": way for (a, b), way in ways.items() if way is not None}
    told = {"one": one.shown(live), "other": other.shown(live), "last": last.shown(live)}
    yield _column_step(product.endings[0], live, sums, [one, other, last], told)


@each_product
def times_and_carry(product: Product, live: int) -> Iterator[Step | None]:
    """Further left, with a known digit to multiply by, each column adds the carry from the one before."""
    first, second, result = product.numbers
    if len(second) > 1:
        yield from _next_digit(product, live)
    elif (factor := second.value(live)) is not None:
        for place in range(1, len(first)):
            digit, last, carries = (
                first.digits[-1 - place],
                result.at(place),
                members(product.carries(live, factor, place)),
            )
            if last and carries and (several(digit.choice(live)) or several(last.choice(live)) or len(carries) == 1):
                totals = ((a, carry, a * factor + carry) for a in digit.values(live) for carry in carries)
                ways = {
                    f"{a} × {factor} + {carry} = {total}": fitting([(digit, a), (last, total % 10)], live)
                    for a, carry, total in totals
                }
                sums = {text: way for text, way in ways.items() if way is not None}
                told = {
                    "one": digit.shown(live),
                    "other": factor,
                    "last": last.shown(live),
                    "carry": Listing(carries, "or"),
                }
                yield _column_step(product.endings[place], live, sums, [digit, last], told)


def _next_digit(product: Product, live: int) -> Iterator[Step | None]:
    """Without partial products: the known endings of the factors, and one more digit of each."""
    first, second, result = product.numbers
    places = range(1, min(len(product.endings), len(result)))
    for ending in (product.endings[place] for place in places):
        if any(number.part(-(ending.places - 1), None).value(live) is None for number in (first, second)):
            return
        pairs = combinations(ending.first.values(live), ending.second.values(live))
        ways = {
            f"{a} × {b} = {a * b}": written_in(
                zip(ending.numbers, (a, b, a * b % 10**ending.places), strict=True), live
            )
            for a, b in pairs
        }
        one, other, last = (number.shown(live).zfill(len(number)) for number in ending.numbers)
        digits = [digit for number in ending.numbers for digit in number.digits]
        sums = {text: way for text, way in ways.items() if way is not None}
        yield _column_step(ending, live, sums, digits, {"one": one, "other": other, "last": last}, "ending-")


def _column_step(
    ending: Ending, live: int, sums: dict[str, Way], digits: list[Variable], told: dict[str, Any], prefix: str = ""
) -> Step | None:
    told |= {"reading": reading(ending.whole, live), "ways": list(sums)}
    if not sums:
        return nothing_fits(live, [*digits, *digits_of(ending.whole)], [ending], f"{prefix}none", **told)
    say = "text" if len(sums) <= MOST_WAYS else "many"
    return conclude(live, in_any(list(sums.values()), digits), [ending], prefix + say, **told)
