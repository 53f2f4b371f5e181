"""Where a picture's cells fall in a terminal. Pictures that share a layout can follow each other without a jolt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rich.cells import cell_len, set_cell_size

from rizume.engine.kinds.picture import Dot
from rizume.engine.kinds.spots import Border, Spot
from rizume.view.terminal import pencil_marks
from rizume.view.terminal.surface import ScreenArea

NOWHERE = range(0)


@dataclass(frozen=True)
class TerminalLayout:
    #: Of the grid itself, without the clues outside it.
    widths: tuple[int, ...]
    rows: int
    #: The rows and columns that have a gap before them, for walls and strokes.
    gap_rows: frozenset[int]
    gap_columns: frozenset[int]
    #: The room for labels and outside clues: the columns to the left of the grid, and the lines above it.
    margin: int
    header: int
    #: A roomy cell has several lines, and a place for each mark.
    lines: int = 1
    #: Whether thin rules run between the cells.
    ruled: bool = False
    #: For outside clues: the widths of their columns on each side, and how many lines they take above and below.
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()
    above: int = 0
    below: int = 0
    #: Whether strokes have no gaps between the rows, so that each cell keeps a column for what lies below it.
    squeezed: bool = False
    #: Whether the labels are bare numbers.
    terse: bool = False
    #: Of a graph, which is one wide column: the width of each cell.
    boxed: Mapping[Spot, int] = field(default_factory=dict, hash=False)

    @property
    def width(self) -> int:
        return self.margin + sum(self.widths) + len(self.gap_columns) + sum(self.after)

    @property
    def height(self) -> int:
        return self.header + self.rows * self.lines + len(self.gap_rows) + self.below

    def fits(self, width: int, height: int) -> bool:
        return self.width <= width and self.height <= height

    def cell(self, spot: Spot) -> ScreenArea:
        """Or the place of an outside clue."""
        if width := self.boxed.get(spot):
            return ScreenArea(range(spot[0], spot[0] + 1), range(spot[1] - width // 2, spot[1] + width // 2 + 1))
        return ScreenArea(self._ys.get(spot[0], NOWHERE), self._xs.get(spot[1], NOWHERE))

    def corner(self, dot: Dot) -> ScreenArea:
        return ScreenArea(self._gap_ys.get(dot[0], NOWHERE), self._gap_xs.get(dot[1], NOWHERE))

    def border(self, between: Border) -> ScreenArea:
        first, second = between
        cell = self.cell(second)
        corner = self.corner(second)
        return ScreenArea(cell.ys, corner.xs) if first[0] == second[0] else ScreenArea(corner.ys, cell.xs)

    @cached_property
    def _xs(self) -> dict[int, range]:
        widths = dict(enumerate([*self.before, *self.widths, *self.after], -len(self.before)))
        return _laid_out(widths, self.gap_columns, self.margin - sum(self.before))

    @cached_property
    def _ys(self) -> dict[int, range]:
        heights = dict(enumerate([1] * self.above + [self.lines] * self.rows + [1] * self.below, -self.above))
        return _laid_out(heights, self.gap_rows, self.header - self.above)

    @cached_property
    def _gap_xs(self) -> dict[int, range]:
        return _gaps_among(self._xs, self.gap_columns)

    @cached_property
    def _gap_ys(self) -> dict[int, range]:
        return _gaps_among(self._ys, self.gap_rows)


def _laid_out(sizes: dict[int, int], gaps: frozenset[int], start: int) -> dict[int, range]:
    """Each row or column in turn, and an empty one after the last."""
    places = {}
    for number, size in [*sizes.items(), (max(sizes, default=-1) + 1, 0)]:
        if number in gaps:
            start += 1
        places[number] = range(start, start + size)
        start += size
    return places


def _gaps_among(places: dict[int, range], gaps: frozenset[int]) -> dict[int, range]:
    return {number: range(place.start - 1, place.start) for number, place in places.items() if number in gaps}


def staggered(layout: TerminalLayout, labels: Sequence[str]) -> Iterator[tuple[tuple[int, int], str]]:
    """Each label starts over its column, on the lowest line that has room for it. Where none has, it is cut."""
    taken_from = [layout.width + 1] * layout.header
    for column, label in reversed(list(enumerate(labels))):
        x = layout.cell((0, column)).middle[1]
        room, y = max((min(start - x - 1, cell_len(label)), y) for y, start in enumerate(taken_from))
        yield (y, x), label if room == cell_len(label) else set_cell_size(label, max(0, room - 1)) + pencil_marks.MORE
        taken_from[y] = x
