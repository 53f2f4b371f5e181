"""Solutions of an open board, by guessing and propagating. No technique can reach this module.

Clauses are poor where a board is nearly empty: they spend an age on seeing that a ring of cells cannot hang on itself.
But such a board mostly has many solutions, and nearly any guess that propagation allows leads to one. This search
gives up soon, so it never shows that there are no more.
"""

from collections.abc import Iterable, Iterator, Sequence

from rizume.engine.bits import bits, mask_of
from rizume.engine.clock import tick
from rizume.engine.kernel.propagator import Propagator
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.solving.flat import NONE, fact_of, flatten, kernel_for, literal_of, load

#: Every open candidate in the order of deciding, each with whether it is first guessed to hold.
Guesses = Sequence[tuple[int, bool]]
#: After so many in a row, an order of guesses is given up.
MOST_DEAD_ENDS = 50


def from_either_end(puzzle: Puzzle) -> Iterator[Guesses]:
    """Across the board and back, with as little on it as can be, and then with as much."""
    candidates = bits(puzzle.start.open)
    for holds in (False, True):
        guesses = [(candidate, holds) for candidate in candidates]
        yield guesses
        yield guesses[::-1]


def guessed_solutions(puzzle: Puzzle, orders: Iterable[Guesses]) -> Iterator[int]:
    """Each at most once. There are none for a puzzle with a rule that the kernel does not know."""
    known = []
    for rule in puzzle.rules.values():
        if not rule.assumes:
            flat = flatten(rule, puzzle.size)
            if flat is None:
                return
            known.append((rule, flat))
    kernel = kernel_for(puzzle.size, puzzle.groups, known)
    found = set()
    for guesses in orders:
        for solution in _backtrack(kernel, puzzle.start, guesses):
            if solution not in found:
                found.add(solution)
                yield solution


def _backtrack(kernel: Propagator, start: State, guesses: Guesses) -> Iterator[int]:
    load(kernel, start)
    is_possible = kernel.propagate() == NONE
    # The guesses that could yet go the other way: the place of each, and the trail's length before it.
    undoable: list[tuple[int, int]] = []
    place = dead_ends = 0
    while True:
        tick()
        if is_possible and place < len(guesses):
            candidate, holds = guesses[place]
            length = kernel.length
            kernel.suppose(literal_of(candidate, holds))
            if kernel.length > length:  # it was still open
                undoable.append((place, length))
                is_possible = kernel.propagate() == NONE
            place += 1
            continue
        if is_possible:
            yield start.held | mask_of(candidate for candidate, holds in map(fact_of, kernel.literals()) if holds)
            dead_ends = 0
        if not undoable or dead_ends == MOST_DEAD_ENDS:
            return
        place, length = undoable.pop()
        candidate, holds = guesses[place]
        kernel.undo(length)
        kernel.suppose(literal_of(candidate, not holds))
        is_possible = kernel.propagate() == NONE
        if not is_possible:
            dead_ends += 1
