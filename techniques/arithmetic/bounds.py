"""How large a row can be. Its length and its known digits bound it, and so they bound the rows that it comes from.

1□□ × 8 = □□□      A three-digit row is at most 999, so the multiplicand is at most 124.
1□□ × □ = □□□□     To reach 1000 from there, the other digit must be 9.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from rizume.engine.message import Message
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.numbers import Number
from rizume.puzzles.arithmetic.phrases import between
from rizume.puzzles.arithmetic.products import Product, quotients
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.sums import Addition, Below
from rizume.techniques.arithmetic.conclusions import (
    bounded,
    conclude,
    nothing_fits,
)
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.phrases import MOST_TERMS_SHOWN, limit, product_said, sum_said
from rizume.techniques.arithmetic.working_out import calculations


def _is(number: Number, live: int) -> Message:
    low, high = number.span(live)
    return Message("fact.is", {"it": number.says, "values": between(low, high)})


@looks_at(calculations)
def bounds(rule: Product | Addition, live: int) -> Iterator[Step | None]:
    room = rule.room(live)
    for number, low, high in room:
        least, most = number.span(live)
        if low <= least and most <= high:
            continue
        others = [other for other, _, _ in room if other is not number and other.digits]
        given = [_is(other, live) for other in others if other.value(live) is None]
        say = "text" if 0 < len(given) < MOST_TERMS_SHOWN else "brief"
        args = {
            "reading": product_said(rule, live) if isinstance(rule, Product) else sum_said(rule, live),
            "given": given,
            "row": number.says,
            "limit": limit(least, most, low, high),
        }
        if number.within(live, low, high) is None:
            yield nothing_fits(live, [digit for row in (number, *others) for digit in row.digits], [rule], say, **args)
        else:
            yield conclude(live, bounded(number, live, low, high), [rule], say, **args)


@looks_at(lambda puzzle: puzzle.working.remainders)
def remainder(rule: Below, live: int) -> Iterator[Step | None]:
    """If what is left reached the divisor, the quotient's digit would have been greater."""
    rest, divisor = rule.rest, rule.divisor
    least, _ = rest.span(live)
    _, most = divisor.span(live)
    args = {"rest": rest.says, "shown": rest.shown(live), "least": least, "most": most}
    if least >= most:
        yield nothing_fits(live, [*rest.digits, *divisor.digits], [rule], "none", **args)
    else:
        yield conclude(live, bounded(rest, live, 0, most - 1), [rule], "text", **args)
        yield conclude(live, bounded(divisor, live, least + 1, most), [rule], "divisor", **args)


class TwoRows(NamedTuple):
    """Two multiples of one number."""

    one: Product
    other: Product
    scope: int


def _two_rows(puzzle: Arithmetic) -> Iterator[TwoRows]:
    return (TwoRows(one, other, one.scope | other.scope) for one, other in permutations(puzzle.working.products, 2))


@looks_at(_two_rows)
def compare_rows(rows: TwoRows, live: int) -> Iterator[Step | None]:
    """One row bounds the number that both are multiples of, more closely than its digits can show."""
    one, other, _ = rows
    shared = one.first
    least, most = shared.span(live)
    low, high = quotients(one.result.span(live), one.second.span(live), most)
    low, high = max(low, least), min(high, most)
    if low > high or (low, high) == (least, most):
        return
    factor, result = other.second.span(live), other.result.span(live)
    for number, span in (
        (other.second, quotients(result, (low, high), factor[1])),
        (other.result, (low * factor[0], high * factor[1])),
    ):
        if span[0] <= number.span(live)[0] and number.span(live)[1] <= span[1]:
            continue
        args = {
            "first": product_said(one, live),
            "second": product_said(other, live),
            "shared": shared.says,
            "range": limit(least, most, low, high),
            "row": number.says,
            "limit": limit(*number.span(live), *span),
        }
        if len(one.second) == 1 == len(other.second) or number.count(live) == 1 or one.second.count(live) == 1:
            if number.within(live, *span) is None:
                yield nothing_fits(live, other.variables, [one, other], "text", **args)
            else:
                yield conclude(live, bounded(number, live, *span), [one, other], "text", **args)
