"""A product as a whole: with few choices left for a factor, or a result that is known, try them out.

  3 7        Of the multiples of 37 up to 333, only 222 has a 2 in the middle, so the multiplier is 6.
×   □
□ 2 □
"""

from collections.abc import Iterable, Iterator
from itertools import product as pairs_of
from typing import Any

from rizume.engine.bits import just
from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.numbers import all_but
from rizume.puzzles.arithmetic.products import Product, choice_at
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    nothing_fits,
)
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.phrases import product_said
from rizume.techniques.arithmetic.ways import MOST_WAYS, in_any, written_in

MOST_MULTIPLES = 10
MOST_DIVISORS_TRIED = 1000
LARGEST_FACTORED = 10**9

each_product = looks_at(lambda puzzle: puzzle.working.products)


def among_factors(product: Product, live: int, pairs: Iterable[tuple[int, int]], say: str, **args: Any) -> Step | None:
    """Keep what the pairs of factors that fit have in common, if they are few enough to list."""
    tried = {(a, b): written_in(zip(product.numbers, (a, b, a * b), strict=True), live) for a, b in pairs}
    ways = {pair: way for pair, way in tried.items() if way is not None}
    if len(ways) > MOST_WAYS + 2:
        return None
    args |= {"reading": product_said(product, live), "ways": [f"{a} × {b} = {a * b}" for a, b in ways or tried]}
    if not ways:
        return nothing_fits(live, product.variables, [product], f"{say}-none", **args)
    return conclude(live, in_any(list(ways.values()), product.variables), [product], say, **args)


@each_product
def same_row(product: Product, live: int) -> Iterator[Step | None]:
    """Only 1 leaves a number as it is: a row that repeats the multiplicand means 1, and 1 means such a row."""
    first, second, result = product.numbers
    if len(second) > 1 or not first.span(live)[0]:
        return
    factor = second.digits[0]
    args = {"reading": product_said(product, live), "first": first.says}
    pairs = [(first.at(place), result.at(place)) for place in range(max(len(first), len(result)))]
    if all(one and other and (one is other or one.shown(live) == other.shown(live)) for one, other in pairs):
        yield conclude(live, [(factor, just(1))], [product], "text", **args)
    elif factor.value(live) == 1:
        shared = [choice_at(first, place, live) & choice_at(result, place, live) for place in range(len(pairs))]
        narrowed = [(digit, both) for pair, both in zip(pairs, shared, strict=True) for digit in pair if digit]
        yield conclude(live, narrowed, [product], "copy", **args)
    elif any(one and other and one is not other and one.is_letter and other.is_letter for one, other in pairs):
        yield conclude(live, [(factor, all_but(1))], [product], "differs", **args)


@each_product
def multiples(product: Product, live: int) -> Iterator[Step | None]:
    """With one factor known and ten choices at most for the other, write the multiples out and see which fit."""
    first, second, _ = product.numbers
    if 1 < first.count(live) * second.count(live) <= MOST_MULTIPLES:
        yield among_factors(product, live, pairs_of(first.values(live), second.values(live)), "text")


@each_product
def factoring(product: Product, live: int) -> Iterator[Step | None]:
    """A row that is known in full splits into two factors in only a few ways."""
    first, second, result = product.numbers
    known = result.value(live)
    shorter = min(first, second, key=lambda number: number.count(live))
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
