"""Counting solutions on an open board.

To see that 14 columns cannot all have a bulb in 13 rows takes clauses almost forever, and they stumble into such
questions wherever runs are long. But such a board mostly has many solutions, which bulbs put at random soon find.
"""

from collections.abc import Iterator
from random import Random

from rizume.engine.bits import bits, contains
from rizume.engine.clock import tick
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving import oracle
from rizume.engine.solving.propagation import Propagation
from rizume.puzzles.akari.puzzle import Akari

#: A board is open if its cells see so many others, on average.
OPEN_FROM = 16
MOST_MISSES = 5


def solutions(puzzle: Akari, make: oracle.Backend) -> Iterator[int]:
    found: set[int] = set()
    if _is_open(puzzle):
        yield from _by_luck(puzzle, found)
    yield from (solution for solution in oracle.solutions(puzzle, make) if solution not in found)


def _is_open(puzzle: Akari) -> bool:
    seen = sum(puzzle.lit_from[cell].bit_count() - 1 for cell in bits(puzzle.white))
    return seen >= OPEN_FROM * puzzle.white.bit_count()


def _by_luck(puzzle: Akari, found: set[int]) -> Iterator[int]:
    """It adds to those `found`, until a few tries have failed or found nothing new."""
    propagation = Propagation(puzzle, puzzle.rules.values())
    rng = Random(0)
    misses = 0
    while misses < MOST_MISSES:
        solution = _one_try(puzzle, propagation, rng)
        if solution is None or solution in found:
            misses += 1
        else:
            found.add(solution)
            yield solution


def _one_try(puzzle: Akari, propagation: Propagation, rng: Random) -> int | None:
    """Each cell gets a bulb if it can, those beside a number first."""
    beside_numbers = scope_of(puzzle.numbers.values())
    cells = rng.sample(range(puzzle.size), puzzle.size)
    cells.sort(key=lambda cell: not contains(beside_numbers, cell))
    state = propagation.closure(puzzle.start)
    for cell in cells:
        if state and contains(state.open, cell):
            tick()
            state = propagation.closure(state.supposing(cell, True)) or propagation.closure(
                state.supposing(cell, False)
            )
    return state.held if state else None
