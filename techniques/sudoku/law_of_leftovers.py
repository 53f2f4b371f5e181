"""The law of leftovers, for boxes that are no rectangles.

A A A B B      Some rows hold each digit as often as so many boxes do. So the cells of those rows that lie outside
A C C B B      the boxes hold the same digits as the cells of those boxes that lie outside the rows. A digit that
A C C C B      the one set cannot have goes from the other.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rizume.engine.bits import union
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.layout import House, Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

MOST_CELLS = 6
Houses = Sequence[House]


def law_of_leftovers(state: State[Sudoku]) -> Iterator[Step]:
    """A step's size is the number of cells in each set."""
    layout = state.puzzle.layout
    for lines, boxes in _matches(layout):
        for these, those in (lines, boxes), (boxes, lines):
            own, other = _cells(these) & ~_cells(those), _cells(those) & ~_cells(these)
            for digit in range(layout.side):
                removed, room = layout.on(digit, own) & state.open, layout.on(digit, other) & state.live
                if removed and room.bit_count() == (layout.on(digit, own) & state.held).bit_count():
                    rules = state.puzzle.groups.rules
                    factors = [(rules[house.groups[digit]], 1 if house in these else -1) for house in (*these, *those)]
                    sets = {"own": layout.in_cells(own), "other": layout.in_cells(other)}
                    args = {"these": these, "those": those, "digit": digit + 1, **sets}
                    marks = {"base": sets["other"] & state.live, "cover": sets["own"] & state.live}
                    proof = Weighted(factors)
                    say = "no-more" if room else "text"
                    yield Step(0, removed, proof.rules, say, args, marks, size=own.bit_count(), proof=proof)


def _cells(houses: Houses) -> int:
    return union(house.cells for house in houses)


@lru_cache(maxsize=4)
def _matches(layout: Layout) -> list[tuple[Houses, Houses]]:
    """Lines that lie together, each with the boxes that have most of their cells; the best fit first."""
    found: list[tuple[int, Houses, Houses]] = []
    for family in ("row", "col") if layout.is_irregular else ():
        every = layout.families[family]
        for lines in (every[first:last] for last in range(layout.side + 1) for first in range(last)):
            ranked = sorted(layout.families["box"], key=lambda box: -(box.cells & _cells(lines)).bit_count())
            left = (_cells(lines) & ~_cells(ranked[: len(lines)])).bit_count()
            if 0 < left <= MOST_CELLS and 2 * len(lines) <= layout.side + 1:
                found.append((left, lines, ranked[: len(lines)]))
    return [(lines, boxes) for _, lines, boxes in sorted(found, key=lambda each: each[0])]
