"""Where a picture's cells fall in a terminal. Pictures that share a geometry can follow each other without a jolt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rich.cells import cell_len, set_cell_size

from rizume.engine.kinds.picture import Cell, Dot, Edge, Picture
from rizume.engine.kinds.spots import Spot
from rizume.view import lettering, needs, pencil
from rizume.view.layout import Layout
from rizume.view.surface import Area, width_of

#: What the signs of a step may add to a cell's marks.
SIGN_ROOM = 3
#: Nine one-digit marks always fit in this, with a space to part them from the next cell's.
NARROW_CELL = 8
#: The least in which a list of numbers is still worth reading.
LIST_CELL = 14
#: On a small board, the most that a cell takes for the step's own marks.
SMALL_CELL = 6
#: Where no column is wider than this, all are alike.
EVEN_CELL = 5
#: The most lines that staggered labels take, and the most where room is short.
TALLEST_HEADER, TERSE_HEADER = 5, 3
#: How far those labels may run past the grid.
WIDEST_OVERHANG, TERSE_OVERHANG = 12, 5
NOWHERE = range(0)


@dataclass(frozen=True)
class Geometry:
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

    def cell(self, spot: Spot) -> Area:
        """Or the place of an outside clue."""
        if width := self.boxed.get(spot):
            return Area(range(spot[0], spot[0] + 1), range(spot[1] - width // 2, spot[1] + width // 2 + 1))
        return Area(self._ys.get(spot[0], NOWHERE), self._xs.get(spot[1], NOWHERE))

    def corner(self, dot: Dot) -> Area:
        return Area(self._gap_ys.get(dot[0], NOWHERE), self._gap_xs.get(dot[1], NOWHERE))

    def border(self, between: Edge) -> Area:
        first, second = between
        cell, corner = self.cell(second), self.corner(second)
        return Area(cell.ys, corner.xs) if first[0] == second[0] else Area(corner.ys, cell.xs)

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
        start += number in gaps
        places[number] = range(start, start + size)
        start += size
    return places


def _gaps_among(places: dict[int, range], gaps: frozenset[int]) -> dict[int, range]:
    return {number: range(place.start - 1, place.start) for number, place in places.items() if number in gaps}


def bare(pictures: Sequence[Picture], least: int = 3, squeezed: bool = False, terse: bool = False) -> Geometry:
    """Room for the cells' texts and the clues, and none for marks. Below 3 for `least`, numbers lose their circles."""
    layout = Layout.of(pictures)
    if layout.boxed:
        return Geometry((layout.width,), layout.height, frozenset(), frozenset(), 0, 0, boxed=layout.boxed)
    squeezed = squeezed and any(picture.strokes for picture in pictures)
    gap_rows, gap_columns = needs.gaps(pictures, layout, squeezed)
    label = lettering.terse if terse else str
    widths = dict.fromkeys(layout.columns, 0) | dict.fromkeys(range(layout.width), least if gap_columns else 2)
    for picture in pictures:
        labels = [
            (n, cell_len(label(text)) + (n + 1 not in gap_columns)) for n, text in enumerate(picture.column_labels)
        ]
        if picture.narrow_columns:
            labels = []
        for column, width in *labels, *needs.widths(picture, least < 3, squeezed):
            if column in widths:
                widths[column] = max(widths[column], width)
    inside = [widths[column] for column in range(layout.width)]
    if max(inside, default=0) <= EVEN_CELL:
        inside = [max(inside, default=0)] * layout.width
    before = tuple(widths[column] for column in range(layout.columns.start, 0))
    label_width = max([cell_len(label(text)) for picture in pictures for text in picture.row_labels], default=0)
    geometry = Geometry(
        tuple(inside),
        layout.height,
        gap_rows,
        gap_columns,
        margin=label_width + sum(before),
        header=any(picture.column_labels for picture in pictures) - layout.rows.start,
        before=before,
        after=tuple(widths[column] for column in range(layout.width, layout.columns.stop)),
        above=-layout.rows.start,
        below=layout.rows.stop - layout.height,
        squeezed=squeezed,
        terse=terse,
    )
    narrow = next((picture for picture in pictures if picture.narrow_columns), None)
    return _with_header(geometry, narrow.column_labels) if narrow else geometry


def _with_header(geometry: Geometry, labels: Sequence[str]) -> Geometry:
    """With lines for long labels to take turns on, and room for the last ones to run past the grid."""
    ends = [geometry.cell((0, column)).middle[1] + cell_len(label) for column, label in enumerate(labels)]
    overhang = max(0, min(max(ends) - geometry.width, TERSE_OVERHANG if geometry.terse else WIDEST_OVERHANG))
    for lines in range(1, 1 + (TERSE_HEADER if geometry.terse else TALLEST_HEADER)):
        geometry = replace(geometry, header=lines, after=(overhang,))
        if sorted(label for _, label in staggered(geometry, labels)) == sorted(labels):
            break
    return geometry


def staggered(geometry: Geometry, labels: Sequence[str]) -> Iterator[tuple[tuple[int, int], str]]:
    """Each label starts over its column, on the lowest line that has room for it. Where none has, it is cut."""
    taken_from = [geometry.width + 1] * geometry.header
    for column, label in reversed(list(enumerate(labels))):
        x = geometry.cell((0, column)).middle[1]
        room, y = max((min(start - x - 1, cell_len(label)), y) for y, start in enumerate(taken_from))
        yield (y, x), label if room == cell_len(label) else set_cell_size(label, max(0, room - 1)) + pencil.MORE
        taken_from[y] = x


def natural(picture: Picture) -> Geometry:
    """Each column as wide as its marks and their signs need."""
    geometry = bare([picture])
    widths = list(geometry.widths)
    for column, cell, around in _marked([picture]):
        spans = (
            pencil.in_set(cell, None, picture.slots) if cell.tints else pencil.in_line(cell.marks, None, picture.slots)
        )
        widths[column] = max(widths[column], width_of(spans) + around + 1)
    return replace(geometry, widths=tuple(widths))


def choices(pictures: Sequence[Picture]) -> Iterator[Geometry]:
    """The geometries that show every mark of these pictures, the most generous first."""
    plain = bare(pictures)
    penciled = [picture for picture in pictures if picture.slots != 1]  # a lone mark fits wherever a value does
    marked = list(_marked(penciled))
    if not marked:
        yield from (plain, bare(pictures, least=2))
        return
    longest = max(cell_len(mark.text) for _, cell, _ in marked for mark in cell.marks)
    slots = max(picture.slots for picture in pictures)
    if slots > 2 and all(picture.ruled and not (picture.strokes or picture.fences) for picture in pictures):
        yield _roomy(pictures, plain, longest)
    wanted = list(plain.widths)
    for column, cell, around in marked:
        wanted[column] = max(wanted[column], pencil.bare_width(cell.marks, slots) + around + 1)
    if longest == 1:
        narrow = NARROW_CELL + max(around for _, _, around in marked) - all(picture.cages for picture in pictures)
        least = max(*plain.widths, min(max(wanted), narrow) if slots <= 9 else max(wanted))
        for width in range(max(wanted) + SIGN_ROOM, least - 1, -1):
            yield replace(plain, widths=(width,) * len(wanted))
    else:
        for spare in range(SIGN_ROOM, -1, -1):
            yield replace(plain, widths=tuple(width + spare for width in wanted))


def small_choices(pictures: Sequence[Picture]) -> Iterator[Geometry]:
    """The geometries for a board with only a step's own marks, the most generous first."""
    widest = SMALL_CELL if any(picture.slots > 1 for picture in pictures) else 3
    sizes = [bare(pictures, least, squeezed=True) for least in range(widest, 1, -1)]
    sizes.append(bare(pictures, least=2, squeezed=True, terse=True))
    yield from sizes
    if not any(map(needs.uses_borders, pictures)):  # then the top and the bottom of the frame say nothing
        yield from (replace(size, gap_rows=size.gap_rows - {0, size.rows}) for size in sizes)


def narrowed(pictures: Sequence[Picture], width: int) -> Geometry | None:
    """For a few columns of many numbers: one line a cell, on which runs shrink to `1~9` and the rest may be cut."""
    plain = bare(pictures)
    each = (width - plain.width + sum(plain.widths)) // max(1, len(plain.widths))
    numbers = all(mark.text.isdigit() for _, cell, _ in _marked(pictures) for mark in cell.marks)
    if numbers and not plain.boxed and each >= max(LIST_CELL, *plain.widths):
        return replace(plain, widths=(each,) * len(plain.widths))
    return None


def _roomy(pictures: Sequence[Picture], plain: Geometry, longest: int) -> Geometry:
    """Shapes and routes show beside the block of marks."""
    layout = Layout.of(pictures)
    around = needs.AROUND * any(picture.routes or lettering.shapes_of(picture) for picture in pictures)
    width = max(*plain.widths, layout.across * (longest + 1) + 1 + around)
    return replace(ruled(plain), widths=(width,) * len(plain.widths), lines=layout.down)


def ruled(plain: Geometry) -> Geometry:
    gap_rows, gap_columns = frozenset(range(plain.rows + 1)), frozenset(range(len(plain.widths) + 1))
    return replace(plain, gap_rows=gap_rows, gap_columns=gap_columns, ruled=True, squeezed=False)


def _marked(pictures: Sequence[Picture]) -> Iterator[tuple[int, Cell, int]]:
    """Each cell that shows marks, between its column and the room that its shape takes around them."""
    for picture in pictures:
        if picture.boxes:  # they have their room already
            continue
        shapes = lettering.shapes_of(picture)
        for spot, cell in picture.cells.items():
            if cell.marks and not cell.text:
                yield spot[1], cell, needs.AROUND * (spot in shapes)
