"""A sudoku as a graph, in which no row, column, band, stack or digit has a name.

So any shuffle that carries every given and every mark along makes a copy. A rule that depends on which cells are
neighbors, or on what digits are worth, adds links that hold those in place.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from rizume.engine.bits import bits
from rizume.engine.canonical.graph import Graph
from rizume.puzzles.sudoku.line_order import Chutes, ordered_form
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.puzzle import clues_of

#: Under these, the grid can only be turned and mirrored.
OF_NEIGHBORS = {"anti-knight", "anti-king", "non-consecutive", "negative-ratio", "negative-xv"}
#: These ask only how far apart digits are, so the highest can change places with the lowest, and so on.
OF_DISTANCES = {"non-consecutive", "difference", "whisper", "renban", "between-line"}
OF_PARITY = {"odd", "even"}
#: Under these, and under a cage with a sum, each digit must stay what it is.
OF_VALUES = {"negative-ratio", "negative-xv", "ratio", "xv", "little-killer", "sandwich", "arrow", "thermometer"}


def canonical_form(puzzle: Sudoku) -> object:
    return _plain_form(puzzle) or _graph_form(puzzle)


def _plain_form(puzzle: Sudoku) -> object | None:
    """For a grid with nothing but givens. It is found several times as fast."""
    chutes = _chutes(puzzle.layout.boxes)
    if not chutes or clues_of(puzzle) or puzzle.entries or _struck(puzzle):
        return None
    return ordered_form(puzzle.digits(puzzle.givens), puzzle.layout.side, *chutes)


def _struck(puzzle: Sudoku) -> int:
    """The candidates that only the pencil marks rule out."""
    if not puzzle.has_marks:
        return 0
    return puzzle.blank.after(puzzle.start.held).live & ~puzzle.start.live


def _graph_form(puzzle: Sudoku) -> object:
    graph = _SudokuGraph(puzzle)
    clues = clues_of(puzzle)
    graph.hold_in_place(clues)
    for clue in clues:
        graph.add_clue(clue)
    for cell, digit in graph.nodes_of(puzzle.givens):
        graph.link(cell, digit)
    for cell, digit in graph.nodes_of(puzzle.entries):
        graph.add("entry", cell, digit)
    for cell, digit in graph.nodes_of(_struck(puzzle)):
        graph.add("struck", cell, digit)
    return graph.canonical_form()


@lru_cache(maxsize=16)
def _chutes(boxes: tuple[int, ...]) -> tuple[Chutes, Chutes] | None:
    """The bands and the stacks, unless it is a jigsaw."""
    side = max(boxes) + 1
    cells = [[cell for cell, its in enumerate(boxes) if its == box] for box in range(side)]
    bands = {frozenset(cell // side for cell in box) for box in cells}
    stacks = {frozenset(cell % side for cell in box) for box in cells}
    is_regular = sum(map(len, bands)) == sum(map(len, stacks)) == len(bands) * len(stacks) == side
    return (list(map(sorted, bands)), list(map(sorted, stacks))) if is_regular else None


class _SudokuGraph(Graph):
    """It begins as the empty grid. A cell gets a node only once something is said of it."""

    def __init__(self, puzzle: Sudoku) -> None:
        super().__init__()
        self._layout = layout = puzzle.layout
        self._side = layout.side
        self._cells: dict[int, int] = {}
        self._digits = [self.add("digit") for _ in range(layout.side)]
        chutes = _chutes(layout.boxes)
        bands, stacks = chutes or ([range(layout.side)], [range(layout.side)])
        self._rows = self._add_lines(bands)
        self._columns = self._add_lines(stacks)
        if not chutes:
            for box in layout.families["box"]:
                self._add_on("box", bits(box.cells))

    def _add_lines(self, chutes: Chutes) -> list[int]:
        lines = [self.add("line") for _ in range(self._side)]
        self.add("direction", *[self.add("chute", *[lines[number] for number in chute]) for chute in chutes])
        return lines

    def _cell(self, cell: int) -> int:
        if cell not in self._cells:
            row, column = divmod(cell, self._side)
            self._cells[cell] = self.add("cell", self._rows[row], self._columns[column])
        return self._cells[cell]

    def _add_on(self, label: str, cells: Iterable[int], *others: int) -> int:
        return self.add(label, *map(self._cell, cells), *others)

    def nodes_of(self, candidates: int) -> list[tuple[int, int]]:
        """The cell and the digit of each."""
        area = self._layout.area
        return [(self._cell(candidate % area), self._digits[candidate // area]) for candidate in bits(candidates)]

    def add_clue(self, clue: VariantClue) -> None:
        side = self._side
        cells = clue.cells
        label = f"{clue.sort} {list(clue.values)}"
        match clue.sort:
            case "falling-diagonal":
                self._add_on("diagonal", [row * side + row for row in range(side)])
            case "rising-diagonal":
                self._add_on("diagonal", [row * side + side - 1 - row for row in range(side)])
            case "disjoint-groups":
                for group in self._layout.families["group"]:
                    self._add_on(label, bits(group.cells))
            case "one-of" | "quadruple":
                self._add_on(clue.sort, cells, *[self.add("holds", self._digits[value - 1]) for value in clue.values])
            case "thermometer":
                self.add(label, *[self._add_on(f"place {place}", [cell]) for place, cell in enumerate(cells)])
            case "arrow":
                circle = [self._add_on(f"place {place}", [cell]) for place, cell in enumerate(clue.circle)]
                self.add(label, *circle, *[self._add_on("shaft", [cell]) for cell in clue.shaft])
            case "whisper" | "sandwich":
                self.add(label, *[self._add_on("neighbors", pair) for pair in pairwise(cells)])
            case "palindrome":
                self.add(label, *[self._add_on("opposite", pair) for pair in zip(cells, reversed(cells), strict=True)])
            case "between-line":
                self._add_on(label, cells[1:-1], self._add_on("ends", [cells[0], cells[-1]]))
            case _:
                self._add_on(label, cells)

    def hold_in_place(self, clues: Sequence[VariantClue]) -> None:
        """Forbid the moves under which these would mean something else."""
        sorts = {clue.sort for clue in clues}
        if sorts & OF_NEIGHBORS:
            for one, other in *pairwise(self._rows), *pairwise(self._columns):
                self.link(one, other)
        if sorts & OF_DISTANCES:
            for one, other in pairwise(self._digits):
                self.link(one, other)
        if sorts & OF_PARITY:
            self.add("odd digits", *self._digits[::2])
        if sorts & OF_VALUES or any(clue.total for clue in clues):
            for value, digit in enumerate(self._digits, 1):
                self.add(f"digit {value}", digit)
