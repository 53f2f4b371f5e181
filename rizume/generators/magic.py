"""Magic squares: a full one of any order, built at once and checked by its sums."""

from random import Random

from rizume.engine.errors import InputError
from rizume.engine.trace import Trace
from rizume.generators.order import Generator, Order
from rizume.puzzles.magic.construct import construct
from rizume.puzzles.magic.puzzle import MagicSquare


def make(order: Order, rng: Random) -> Trace:
    columns, rows = order.size or (4, 4)
    if columns != rows:
        raise InputError(f"{columns}×{rows} is not square", place="--size")
    if order.band or order.rating or order.needs:
        raise InputError("a full magic square has nothing to grade", "Leave out --band, --rating and --needs")
    tried = order.judge(MagicSquare([number for row in construct(rows, rng) for number in row]))
    assert not tried.miss, "the constructions are exact"
    return tried.trace


GENERATOR = Generator(make, graded=False)
