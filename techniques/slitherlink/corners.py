"""Numbers that share dots. At a dot the loop has no edge or two, which ties the sides of the cells around it.

· ─ ·          A line comes into a corner of the 2, so the 2 has one side there and one at the opposite corner.
    2          That one must go on, into the next cell on the diagonal.
      ·
"""

from collections.abc import Iterator, Sequence

from rizume.engine.kinds.spots import Spot
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.geometry import DOWN, RIGHT, moved
from rizume.puzzles.slitherlink.puzzle import Slitherlink
from rizume.techniques.common.together import Together, together

SLANTS = (1, 1), (1, -1)
MOST_TWOS = 5


def clue_and_dots(state: State[Slitherlink]) -> Iterator[Step]:
    return together(state, _lone_clues)


def two_clues(state: State[Slitherlink]) -> Iterator[Step]:
    return together(state, _pairs)


def diagonal_of_twos(state: State[Slitherlink]) -> Iterator[Step]:
    return together(state, _diagonals)


def _around(puzzle: Slitherlink, cells: Sequence[Spot]) -> Together:
    dots = dict.fromkeys(dot for cell in cells for dot in puzzle.corners(cell))
    args = {"clues": cells, "first": cells[:1], "last": cells[-1:], "lines": puzzle.clues[cells[0]]}
    return Together([puzzle.numbers[cell] for cell in cells], [puzzle.dot_rules[dot] for dot in dots], args, "text")


def _lone_clues(puzzle: Slitherlink) -> Iterator[Together]:
    return (_around(puzzle, [cell]) for cell in puzzle.numbers)


def _pairs(puzzle: Slitherlink) -> Iterator[Together]:
    for cell in puzzle.numbers:
        for direction in RIGHT, DOWN, *SLANTS:
            if (other := moved(cell, direction)) in puzzle.numbers:
                yield _around(puzzle, [cell, other])


def _diagonals(puzzle: Slitherlink) -> Iterator[Together]:
    """Any two numbers with only 2s between them."""
    for cell in puzzle.numbers:
        for slant in SLANTS:
            cells = [cell, moved(cell, slant)]
            while puzzle.clues.get(cells[-1]) == 2 and len(cells) <= MOST_TWOS + 1:
                cells = [*cells, moved(cells[-1], slant)]
                if cells[-1] in puzzle.numbers:
                    yield _around(puzzle, cells)
