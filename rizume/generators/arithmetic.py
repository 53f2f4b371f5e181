"""Skeleton arithmetic: write out a product or a quotient, and blank its digits while logic still finds them."""

from collections.abc import Collection
from random import Random

from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import ANY_COUNT, CLUES
from rizume.engine.solving.solver import solve
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.generators.digging import dug
from rizume.generators.order import Generator, Order
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, TIMES, PaperLayout, PaperRow
from rizume.puzzles.arithmetic.puzzle import Arithmetic

LONGEST = 5
SHAPES = [(2, 2), (3, 2), (3, 2), (4, 2), (3, 3)]
#: With no rating asked for, case splits are left out: they are slow to try, and dull to do.
SUPPOSING_FROM = 4.0
#: Of a digit: the number of its row, and its own in that.
Place = tuple[int, int]


def _number(digits: int, rng: Random, lowest: int = 0) -> int:
    leading = rng.randint(1, 9)
    others = [rng.randint(lowest, 9) for _ in range(digits - 1)]
    return int("".join(map(str, [leading, *others])))


def _multiplication(first: int, second: int) -> PaperLayout:
    partials = [PaperRow(str(first * int(digit)), shift) for shift, digit in enumerate(reversed(str(second)))]
    if len(partials) == 1:
        partials = []  # it would only repeat the product
    return PaperLayout(TIMES, (PaperRow(str(first)), PaperRow(str(second)), *partials, PaperRow(str(first * second))))


def _division(divisor: int, quotient: int) -> PaperLayout:
    left = divisor * quotient
    rows = [PaperRow(str(quotient)), PaperRow(str(divisor)), PaperRow(str(left))]
    for shift in reversed(range(len(str(quotient)))):
        taken = divisor * (quotient // 10**shift % 10)
        left -= taken * 10**shift
        next_shift = max(shift - 1, 0)
        rows += PaperRow(str(taken), shift), PaperRow(str(left // 10**next_shift), next_shift)
    return PaperLayout(DIVIDED, tuple(rows))


def _showing(full: PaperLayout, shown: Collection[Place]) -> PaperLayout:
    rows = []
    for number, (cells, shift) in enumerate(full.rows):
        signs = [digit if (number, place) in shown else BLANK for place, digit in enumerate(cells)]
        rows.append(PaperRow(cells if cells == "0" else "".join(signs), shift))  # a remainder of 0 always shows
    return PaperLayout(full.operator, tuple(rows))


def make(order: Order, rng: Random) -> Trace:
    """`size` gives the digits of the two factors, or of the divisor and the quotient."""
    if order.size and not 1 <= min(order.size) <= max(order.size) <= LONGEST:
        raise InputError(
            tr("each number may have 1 to {most} digits", most=LONGEST), tr("Write them as in 3x2"), "--size"
        )
    while True:
        first, second = order.size or rng.choice(SHAPES)
        write_out = rng.choice([_multiplication, _division])
        skeleton = _skeleton(order, write_out(_number(first, rng), _number(second, rng, lowest=1)), rng)
        if skeleton and not (tried := order.judge(Arithmetic(skeleton))).miss:
            return tried.trace


def _skeleton(order: Order, full: PaperLayout, rng: Random) -> PaperLayout | None:
    """None unless it shows as many digits as asked, or else at most half."""
    low, high = order.ratings
    pipeline = order.pipeline.up_to(high)
    if low < SUPPOSING_FROM:
        pipeline = pipeline.without_what_ifs()

    def are_enough(shown: list[Place]) -> bool:
        order.spend()
        return solve(Arithmetic(_showing(full, shown)), pipeline, order.solver).verdict == "solved"

    order.spend()
    places = [(number, place) for number, row in enumerate(full.rows) for place in range(len(row.cells))]
    zeros = [(number, 0) for number, row in enumerate(full.rows) if row.cells == "0"]
    others = [place for place in places if place not in zeros]
    shown = zeros + dug(others, rng, are_enough, order.fewest_clues(rng, len(places)) - len(zeros))
    counts = range(len(places) // 2 + 1) if order.counts == ANY_COUNT else order.counts
    return _showing(full, shown) if len(shown) in counts and len(shown) < len(places) else None


GENERATOR = Generator(make, [CLUES])
