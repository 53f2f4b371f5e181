"""Counting solutions on an open board.

To see that 14 columns cannot all have a bulb in 13 rows takes clauses almost forever, and they stumble into such
questions wherever runs are long. But such a board mostly has many solutions, which bulbs put at random soon find.
"""

from collections.abc import Iterator
from random import Random

from rizume.engine.bits import bits, contains
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving import oracle
from rizume.engine.solving.guessing import Guesses, guessed_solutions
from rizume.puzzles.akari.puzzle import Akari

#: A board is open if its cells see so many others, on average.
OPEN_FROM = 16
TRIES = 10


def solutions(puzzle: Akari, make: oracle.Backend) -> Iterator[int]:
    if not _is_open(puzzle):
        return oracle.solutions(puzzle, make)
    return oracle.solutions_after(guessed_solutions(puzzle, _bulbs_at_random(puzzle)), puzzle, make)


def _is_open(puzzle: Akari) -> bool:
    seen = sum(puzzle.lit_from[cell].bit_count() - 1 for cell in bits(puzzle.white))
    return seen >= OPEN_FROM * puzzle.white.bit_count()


def _bulbs_at_random(puzzle: Akari) -> Iterator[Guesses]:
    """Each cell gets a bulb if it can, those beside a number first."""
    beside_numbers = scope_of(puzzle.numbers.values())
    rng = Random(0)
    for _ in range(TRIES):
        cells = rng.sample(range(puzzle.size), puzzle.size)
        cells.sort(key=lambda cell: not contains(beside_numbers, cell))
        yield [(cell, True) for cell in cells]
