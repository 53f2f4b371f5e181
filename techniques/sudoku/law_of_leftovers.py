"""The law of leftovers, for boxes that are no rectangles.

A A A B B      Some rows hold each digit as often as so many boxes do. So the cells of those rows that lie outside
A C C B B      the boxes hold the same digits as the cells of those boxes that lie outside the rows. A digit that
A C C C B      the one set cannot have goes from the other.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.sudoku.layout import Layout, SudokuHouse, cells_of
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.sudoku.covering import bases_less_covers

MOST_CELLS = 6
Houses = Sequence[SudokuHouse]


def law_of_leftovers(state: State[Sudoku]) -> Iterator[Step]:
    """A step's size is the number of cells in each set."""
    for lines, boxes in _matches(state.puzzle.layout):
        yield from _removals(state, lines, boxes)
        yield from _removals(state, boxes, lines)


def _removals(state: State[Sudoku], these: Houses, those: Houses) -> Iterator[Step]:
    """A digit goes from the leftover of these houses, once that has it as often as the other leftover can."""
    layout = state.puzzle.layout
    own = cells_of(these) & ~cells_of(those)
    other = cells_of(those) & ~cells_of(these)
    for digit in range(layout.side):
        removed = layout.on(digit, own) & state.open
        placed = layout.on(digit, own) & state.held
        room = layout.on(digit, other) & state.live
        if removed and placed.bit_count() == room.bit_count():
            proof = bases_less_covers(_rules(layout, these, digit), _rules(layout, those, digit))
            sets = {"own": layout.in_cells(own), "other": layout.in_cells(other)}
            yield Step(
                remove=removed,
                because=proof.rules,
                say="no-more" if room else "text",
                args={"these": these, "those": those, "digit": digit + 1, **sets},
                marks={"base": sets["other"] & state.live, "cover": sets["own"] & state.live},
                size=own.bit_count(),
                proof=proof,
            )


def _rules(layout: Layout, houses: Houses, digit: int) -> list[Rule]:
    return [layout.groups.rules[house.groups[digit]] for house in houses]


@lru_cache(maxsize=4)
def _matches(layout: Layout) -> list[tuple[Houses, Houses]]:
    """Lines that lie together, each with the boxes that have most of their cells; the best fit first."""
    if not layout.is_irregular:
        return []
    matches = [(lines, _nearest_boxes(layout, lines)) for lines in _neighboring_lines(layout)]
    return sorted((match for match in matches if 0 < _cells_left_over(match) <= MOST_CELLS), key=_cells_left_over)


def _neighboring_lines(layout: Layout) -> Iterator[Houses]:
    """Rows, and then columns, up to half of them."""
    for family in "row", "col":
        for last in range(layout.side + 1):
            for first in range(last):
                if 2 * (last - first) <= layout.side + 1:
                    yield layout.families[family][first:last]


def _nearest_boxes(layout: Layout, lines: Houses) -> Houses:
    cells = cells_of(lines)
    ranked = sorted(layout.families["box"], key=lambda box: -(box.cells & cells).bit_count())
    return ranked[: len(lines)]


def _cells_left_over(match: tuple[Houses, Houses]) -> int:
    lines, boxes = match
    return (cells_of(lines) & ~cells_of(boxes)).bit_count()
