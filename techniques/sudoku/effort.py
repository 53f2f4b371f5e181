"""How much work a sudoku is for a person. `docs/grading.md` gives the method and where it was validated.

People's time depends less on the hardest step than on how many moves are open at once (Radek Pelánek's finding).
"""

from collections.abc import Sequence
from math import sqrt

from rizume.engine.kernel.board import ALL
from rizume.engine.kernel.rounds import rounds
from rizume.engine.model.boards import board_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.path import findings_of, tally_of
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.sudoku.singles import house_groups

FIRST_MOVES = 25
#: A least-squares fit to the logarithm of people's mean time, which puts effort near minutes on an easy puzzle.
SCALE = 2.13
RATING_POWER = 0.42
ROUNDS_POWER = 0.47
CHOICE_POWER = -0.18
#: The rating up to which that fit has data.
HARDEST_FITTED = 3.6
#: The weight of all work beyond it.
HARD_WEIGHT = 3


def choice(sizes: Sequence[int]) -> float:
    """How many moves are open, on average, at each of the first moves."""
    moves = total = 0
    for size in sizes:
        taken = min(size, FIRST_MOVES - moves)
        moves += taken
        total += size * taken
        if moves == FIRST_MOVES:
            break
    return total / moves if moves else 1


def hard_work(ratings: Sequence[float]) -> float:
    """A step's work doubles with each point of its rating. The root keeps a few steps more or less from mattering."""
    work = sum(2 ** (rating - HARDEST_FITTED) - 1 for rating in ratings if rating > HARDEST_FITTED)
    return HARD_WEIGHT * (sqrt(1 + work) - 1)


def open_singles(start: State[Sudoku], steps: Sequence[Step]) -> float:
    """From the hardest step, the rounds of hidden singles, and how many of those the boxes offer early on.

    Rounds do not depend on the order of cells and digits.
    """
    board = board_of(start)
    findings = findings_of(steps)
    houses = house_groups(start.puzzle.layout, "any")
    boxes = house_groups(start.puzzle.layout, "box")
    ratings = tally_of(steps).ratings
    rating = max(ratings, default=0)
    count = len(rounds(board, findings, houses.start, houses.stop, ALL))
    early = choice(rounds(board, findings, boxes.start, boxes.stop, FIRST_MOVES))
    fitted = float(SCALE * rating**RATING_POWER * count**ROUNDS_POWER * early**CHOICE_POWER)
    return fitted + hard_work(ratings) if rating > HARDEST_FITTED else fitted
