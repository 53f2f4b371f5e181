"""Plain reckoning: where all rows of a sum or product but one are known, that one can be worked out."""

from collections.abc import Iterator

from rizume.engine.bits import just
from rizume.engine.model.step import Step
from rizume.puzzles.arithmetic.products import Product
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.puzzles.arithmetic.sums import Addition
from rizume.techniques.arithmetic.conclusions import (
    conclude,
    nothing_fits,
)
from rizume.techniques.arithmetic.factors import among_factors
from rizume.techniques.arithmetic.parts import looks_at
from rizume.techniques.arithmetic.phrases import product_said, sum_said
from rizume.techniques.arithmetic.ways import written_in


def calculations(puzzle: Arithmetic) -> list[Product | Addition]:
    return [*puzzle.working.products, *puzzle.working.additions]


@looks_at(calculations)
def work_out(rule: Product | Addition, live: int) -> Iterator[Step | None]:
    yield _product(rule, live) if isinstance(rule, Product) else _sum(rule, live)


def _product(product: Product, live: int) -> Step | None:
    first, second, result = (number.value(live) for number in product.numbers)
    if first is not None and second is not None:
        return among_factors(product, live, [(first, second)], "text")
    factor = first or second
    if result is None or not factor:
        return None
    other, over = divmod(result, factor)
    if over:
        args = {"reading": product_said(product, live), "known": result, "factor": factor}
        return nothing_fits(live, product.variables, [product], "indivisible", **args)
    return among_factors(product, live, [(factor, other) if first else (other, factor)], "text")


def _sum(addition: Addition, live: int) -> Step | None:
    rows = [*addition.terms, (addition.total, 0)]
    unknown = [index for index, (number, _) in enumerate(rows) if number.value(live) is None]
    if len(unknown) != 1:
        return None
    number, low, high = addition.room(live)[unknown[0]]
    is_a_number = 0 <= low == high
    way = written_in([(number, low)], live) if is_a_number else None
    args = {"reading": sum_said(addition, live), "row": number.says, "value": low}
    if way is None:
        return nothing_fits(live, number.digits, [addition], "sum-none" if is_a_number else "no-number", **args)
    return conclude(live, [(digit, just(value)) for digit, value in way.items()], [addition], "sum", **args)
