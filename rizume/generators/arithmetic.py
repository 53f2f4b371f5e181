"""Skeleton arithmetic: write out a product or a quotient, and blank its digits while logic still finds them."""

from random import Random

from rizume.engine.errors import InputError
from rizume.engine.solving.solver import solve
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.order import Generator, Order
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, TIMES, PaperLayout, PaperRow
from rizume.puzzles.arithmetic.puzzle import Arithmetic

LONGEST = 5
SHAPES = [(2, 2), (3, 2), (3, 2), (4, 2), (3, 3)]
#: With no rating asked for, case splits are left out: they are slow to try, and dull to do.
SUPPOSING_FROM = 4.0


def _number(digits: int, rng: Random, lowest: int = 0) -> int:
    return int("".join(str(rng.randint(max(lowest, not place), 9)) for place in range(digits)))


def _multiplication(first: int, second: int) -> PaperLayout:
    partials = [PaperRow(str(first * int(digit)), shift) for shift, digit in enumerate(reversed(str(second)))]
    return PaperLayout(
        TIMES, (PaperRow(str(first)), PaperRow(str(second)), *partials * (second > 9), PaperRow(str(first * second)))
    )


def _division(divisor: int, quotient: int) -> PaperLayout:
    left = divisor * quotient
    rows = [PaperRow(str(quotient)), PaperRow(str(divisor)), PaperRow(str(left))]
    for shift, digit in reversed(list(enumerate(map(int, reversed(str(quotient)))))):
        left -= divisor * digit * 10**shift
        rows += PaperRow(str(divisor * digit), shift), PaperRow(str(left // 10 ** max(shift - 1, 0)), max(shift - 1, 0))
    return PaperLayout(DIVIDED, tuple(rows))


def _blanked(layout: PaperLayout, row: int, place: int) -> PaperLayout:
    cells, shift = layout.rows[row]
    rows = [*layout.rows[:row], PaperRow(cells[:place] + BLANK + cells[place + 1 :], shift), *layout.rows[row + 1 :]]
    return PaperLayout(layout.operator, tuple(rows))


def make(order: Order, rng: Random) -> Trace:
    """`size` gives the digits of the two factors, or of the divisor and the quotient."""
    if order.size and not 1 <= min(order.size) <= max(order.size) <= LONGEST:
        raise InputError(
            tr("each number may have 1 to {most} digits", most=LONGEST), tr("Write them as in 3x2"), "--size"
        )
    low, high = order.range
    pipeline = order.pipeline.up_to(high) if low >= SUPPOSING_FROM else order.pipeline.up_to(high).without_what_ifs()
    while True:
        first, second = order.size or rng.choice(SHAPES)
        layout = rng.choice([_multiplication, _division])(_number(first, rng), _number(second, rng, lowest=1))
        places = [(n, place) for n, row in enumerate(layout.rows) for place in range(len(row.cells))]
        shown = len(places)
        for row, place in rng.sample(places, len(places)):
            order.spend()
            fewer = _blanked(layout, row, place)
            if layout.rows[row].cells != "0" and solve(Arithmetic(fewer), pipeline, order.solver).verdict == "solved":
                layout, shown = fewer, shown - 1
        if 2 * shown <= len(places) and not (tried := order.judge(Arithmetic(layout))).miss:
            return tried.trace


GENERATOR = Generator(make)
