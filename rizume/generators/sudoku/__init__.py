"""Sudoku, classic or killer."""

from random import Random

from rizume.engine.kinds.kind import Option
from rizume.engine.kinds.placement import PLACEMENT
from rizume.engine.solving.trace import Trace
from rizume.generators.order import Generator, Order
from rizume.generators.sudoku import classic, limits

VARIANT = Option("variant", "sudoku: given digits (default), or cages with sums", ("classic", "killer"))


def make(order: Order, rng: Random) -> Trace:
    grid = limits.layout_for(order)
    if order.options.get("variant") == "killer":
        from rizume.generators.sudoku import killer

        return killer.make(order, rng, grid)
    return classic.make(order, rng, grid)


GENERATOR = Generator(make, [*PLACEMENT, VARIANT])
