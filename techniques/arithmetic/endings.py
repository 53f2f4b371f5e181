"""A product from its right end: the last digits of the factors alone decide the last digits of the result.

  □ 7        7 × □ ends in 1, and in the table of 7 only 21 does: the multiplier is 3, and 2 is carried.
×   □        Then □ × 3 + 2 ends in 4, which only 4 × 3 + 2 = 14 does.
□ 4 1
"""

from collections.abc import Iterator, Mapping
from itertools import product as pairs_of
from typing import Any

from rizume.engine.message import Listing
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.numbers import Variable, Way, members
from rizume.puzzles.arithmetic.products import Product, ProductEnding
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    nothing_fits,
)
from rizume.techniques.arithmetic.factors import each_product
from rizume.techniques.arithmetic.phrases import product_said
from rizume.techniques.arithmetic.ways import MOST_WAYS, fitting, in_any, written_in


@each_product
def units_digit(product: Product, live: int) -> Iterator[Step | None]:
    """The last digits of the factors alone decide the last digit of the product."""
    one, other, last = (number.digits[-1] for number in product.numbers)
    pairs = pairs_of(one.values(live), other.values(live))
    sums = {f"{a} × {b} = {a * b}": fitting([(one, a), (other, b), (last, a * b % 10)], live) for a, b in pairs}
    args = {"one": one.shown(live), "other": other.shown(live), "last": last.shown(live)}
    yield _column_step(product.endings[0], live, sums, [one, other, last], args)


@each_product
def times_and_carry(product: Product, live: int) -> Iterator[Step | None]:
    """Further left, with a known digit to multiply by, each column adds the carry from the one before."""
    if len(product.second) > 1:
        yield from _next_digit(product, live)
    elif (factor := product.second.value(live)) is not None:
        for place in range(1, len(product.first)):
            yield _times_digit(product, live, factor, place)


def _times_digit(product: Product, live: int, factor: int, place: int) -> Step | None:
    digit = product.first.digits[-1 - place]
    last = product.result.at(place)
    carries = members(product.carries(live, factor, place))
    if not last or not carries:
        return None
    if len(carries) > 1 and not digit.is_open(live) and not last.is_open(live):
        return None
    sums = {}
    for value, carry in pairs_of(digit.values(live), carries):
        total = value * factor + carry
        sums[f"{value} × {factor} + {carry} = {total}"] = fitting([(digit, value), (last, total % 10)], live)
    args = {"one": digit.shown(live), "other": factor, "last": last.shown(live), "carry": Listing(carries, "or")}
    return _column_step(product.endings[place], live, sums, [digit, last], args)


def _next_digit(product: Product, live: int) -> Iterator[Step | None]:
    """Without partial products: the known endings of the factors, and one more digit of each."""
    first, second, result = product.numbers
    for ending in product.endings[1 : len(result)]:
        known = ending.places - 1
        if any(number.part(-known, None).value(live) is None for number in (first, second)):
            return
        sums = {}
        for a, b in pairs_of(ending.first.values(live), ending.second.values(live)):
            values = a, b, a * b % 10**ending.places
            sums[f"{a} × {b} = {a * b}"] = written_in(zip(ending.numbers, values, strict=True), live)
        one, other, last = (number.shown(live).zfill(len(number)) for number in ending.numbers)
        digits = [digit for number in ending.numbers for digit in number.digits]
        yield _column_step(ending, live, sums, digits, {"one": one, "other": other, "last": last}, "ending-")


def _column_step(
    ending: ProductEnding,
    live: int,
    sums: Mapping[str, Way | None],
    digits: list[Variable],
    args: dict[str, Any],
    prefix: str = "",
) -> Step | None:
    """`sums` are all that were tried, each with its way if it fits."""
    ways = {text: way for text, way in sums.items() if way is not None}
    args |= {"reading": product_said(ending.whole, live), "ways": list(ways)}
    if not ways:
        return nothing_fits(live, [*digits, *ending.whole.variables], [ending], f"{prefix}none", **args)
    say = "text" if len(ways) <= MOST_WAYS else "many"
    return conclude(live, in_any(list(ways.values()), digits), [ending], prefix + say, **args)
