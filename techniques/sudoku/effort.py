"""How much work a sudoku is for a person. `docs/grading.md` gives the method and where it was validated.

People's time depends less on the hardest step than on how many moves are open at once (Radek Pelánek's finding).
"""

from collections.abc import Iterator, Sequence

from rizume.engine.state import State
from rizume.engine.step import Step
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.sudoku.tables import tables

FIRST_MOVES = 25
#: A least-squares fit to the logarithm of people's mean time, which puts effort near minutes on an easy puzzle.
SCALE, RATING_POWER, ROUNDS_POWER, CHOICE_POWER = 2.13, 0.42, 0.47, -0.18


def rounds(start: State[Sudoku], steps: Sequence[Step], among: int) -> Iterator[int]:
    """The sizes of the rounds in which the singles of some groups are placed, all that are open at once.

    Rounds do not depend on the order of cells and digits. Where no single is open, the solve's own steps go on
    until one is, and that is a round of one.
    """
    groups, state, later = start.puzzle.groups, start, iter(steps)
    while state.open:
        if flags := state.single & among:
            singles = groups.members_of(flags) & state.live
            state = state.after(singles)
            yield singles.bit_count()
        else:
            while state.open and not state.single & among:
                step = next(later)
                if step.set & state.open or step.remove & state.live:
                    state = state.after(step.set & state.open, step.remove)
            yield 1


def choice(sizes: Iterator[int]) -> float:
    """How many moves are open, on average, at each of the first moves."""
    moves = total = 0
    for size in sizes:
        taken = min(size, FIRST_MOVES - moves)
        moves, total = moves + taken, total + size * taken
        if moves == FIRST_MOVES:
            break
    return total / moves if moves else 1


def open_singles(start: State[Sudoku], steps: Sequence[Step]) -> float:
    """From the hardest step, the rounds of hidden singles, and how many of those the boxes offer early on."""
    flags, rating = tables(start.puzzle.layout).flags, max([step.rating for step in steps], default=0)
    count = sum(1 for _ in rounds(start, steps, flags["box"] | flags["line"]))
    early = choice(rounds(start, steps, flags["box"]))
    return float(SCALE * rating**RATING_POWER * count**ROUNDS_POWER * early**CHOICE_POWER)
