"""The layouts that some pictures can have in a terminal, from roomy cells down to bare numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.cells import cell_len

from rizume.engine.kinds.picture import Cell, Picture
from rizume.view.scenes.dimensions import Dimensions
from rizume.view.terminal import lettering, needs, pencil_marks
from rizume.view.terminal.layout import TerminalLayout, staggered
from rizume.view.terminal.surface import width_of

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


def bare(pictures: Sequence[Picture], least: int = 3, squeezed: bool = False, terse: bool = False) -> TerminalLayout:
    """Room for the cells' texts and the clues, and none for marks. Below 3 for `least`, numbers lose their circles."""
    size = Dimensions.of(pictures)
    if size.boxed:
        return TerminalLayout((size.width,), size.height, frozenset(), frozenset(), 0, 0, boxed=size.boxed)
    squeezed = squeezed and any(picture.strokes for picture in pictures)
    gap_rows, gap_columns = needs.gaps(pictures, size, squeezed)
    widths = dict.fromkeys(size.columns, 0) | dict.fromkeys(range(size.width), least if gap_columns else 2)
    for picture in pictures:
        for column, width in *_label_widths(picture, gap_columns, terse), *needs.widths(picture, least < 3, squeezed):
            if column in widths:
                widths[column] = max(widths[column], width)
    before = tuple(widths[column] for column in range(size.columns.start, 0))
    above = -size.rows.start
    row_labels = [label for picture in pictures for label in picture.row_labels]
    layout = TerminalLayout(
        _evened([widths[column] for column in range(size.width)]),
        size.height,
        gap_rows,
        gap_columns,
        margin=max((_label_width(label, terse) for label in row_labels), default=0) + sum(before),
        header=above + 1 if any(picture.column_labels for picture in pictures) else above,
        before=before,
        after=tuple(widths[column] for column in range(size.width, size.columns.stop)),
        above=above,
        below=size.rows.stop - size.height,
        squeezed=squeezed,
        terse=terse,
    )
    narrow = next((picture for picture in pictures if picture.narrow_columns), None)
    return _with_header(layout, narrow.column_labels) if narrow else layout


def _label_width(label: str, terse: bool) -> int:
    return cell_len(lettering.terse(label) if terse else label)


def _label_widths(picture: Picture, gap_columns: frozenset[int], terse: bool) -> Iterator[tuple[int, int]]:
    """A column and a width. A space parts its label from the next, unless a gap does."""
    if picture.narrow_columns:
        return
    for column, label in enumerate(picture.column_labels):
        space = 0 if column + 1 in gap_columns else 1
        yield column, _label_width(label, terse) + space


def _evened(widths: list[int]) -> tuple[int, ...]:
    widest = max(widths, default=0)
    return (widest,) * len(widths) if widest <= EVEN_CELL else tuple(widths)


def _with_header(layout: TerminalLayout, labels: Sequence[str]) -> TerminalLayout:
    """With lines for long labels to take turns on, and room for the last ones to run past the grid."""
    ends = [layout.cell((0, column)).middle[1] + cell_len(label) for column, label in enumerate(labels)]
    overhang = max(0, min(max(ends) - layout.width, TERSE_OVERHANG if layout.terse else WIDEST_OVERHANG))
    for lines in range(1, 1 + (TERSE_HEADER if layout.terse else TALLEST_HEADER)):
        layout = replace(layout, header=lines, after=(overhang,))
        if sorted(label for _, label in staggered(layout, labels)) == sorted(labels):
            break
    return layout


def natural(picture: Picture) -> TerminalLayout:
    """Each column as wide as its marks and their signs need."""
    layout = bare([picture])
    widths = list(layout.widths)
    for column, cell, around in _marked([picture]):
        spans = (
            pencil_marks.in_set(cell, None, picture.slots)
            if cell.tints
            else pencil_marks.in_line(cell.marks, None, picture.slots)
        )
        widths[column] = max(widths[column], width_of(spans) + around + 1)
    return replace(layout, widths=tuple(widths))


def choices(pictures: Sequence[Picture]) -> Iterator[TerminalLayout]:
    """The layouts that show every mark of these pictures, the most generous first."""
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
        wanted[column] = max(wanted[column], pencil_marks.bare_width(cell.marks, slots) + around + 1)
    if longest == 1:
        narrow = NARROW_CELL + max(around for _, _, around in marked)
        if all(picture.cages for picture in pictures):  # a gap parts the cells
            narrow -= 1
        least = max(*plain.widths, min(max(wanted), narrow) if slots <= 9 else max(wanted))
        for width in range(max(wanted) + SIGN_ROOM, least - 1, -1):
            yield replace(plain, widths=(width,) * len(wanted))
    else:
        for spare in range(SIGN_ROOM, -1, -1):
            yield replace(plain, widths=tuple(width + spare for width in wanted))


def small_choices(pictures: Sequence[Picture]) -> Iterator[TerminalLayout]:
    """The layouts for a board with only a step's own marks, the most generous first."""
    widest = SMALL_CELL if any(picture.slots > 1 for picture in pictures) else 3
    sizes = [bare(pictures, least, squeezed=True) for least in range(widest, 1, -1)]
    sizes.append(bare(pictures, least=2, squeezed=True, terse=True))
    yield from sizes
    if not any(map(needs.uses_borders, pictures)):  # then the top and the bottom of the frame say nothing
        yield from (replace(size, gap_rows=size.gap_rows - {0, size.rows}) for size in sizes)


def narrowed(pictures: Sequence[Picture], width: int) -> TerminalLayout | None:
    """For a few columns of many numbers: one line a cell, on which runs shrink to `1~9` and the rest may be cut."""
    plain = bare(pictures)
    each = _even_share(plain, width)
    numbers = all(mark.text.isdigit() for _, cell, _ in _marked(pictures) for mark in cell.marks)
    if numbers and not plain.boxed and each >= max(LIST_CELL, *plain.widths):
        return replace(plain, widths=(each,) * len(plain.widths))
    return None


def stretched(pictures: Sequence[Picture], width: int) -> TerminalLayout | None:
    """Even cells of one line, with room for nine marks between gaps. Only those within a shape may be cut."""
    plain = bare(pictures)
    each = min(_even_share(plain, width), NARROW_CELL + needs.AROUND)
    if all(picture.slots <= 9 for picture in pictures) and each >= max(NARROW_CELL - 1, *plain.widths):
        return replace(plain, widths=(each,) * len(plain.widths))
    return None


def _even_share(layout: TerminalLayout, width: int) -> int:
    """What each cell gets of this width, beside the gaps and the margins."""
    return (width - layout.width + sum(layout.widths)) // max(1, len(layout.widths))


def _roomy(pictures: Sequence[Picture], plain: TerminalLayout, longest: int) -> TerminalLayout:
    """Shapes and routes show beside the block of marks."""
    dimensions = Dimensions.of(pictures)
    has_shapes = any(picture.routes or lettering.shapes_of(picture) for picture in pictures)
    around = needs.AROUND if has_shapes else 0
    width = max(*plain.widths, dimensions.across * (longest + 1) + 1 + around)
    return replace(ruled(plain), widths=(width,) * len(plain.widths), lines=dimensions.down)


def ruled(plain: TerminalLayout) -> TerminalLayout:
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
                yield spot[1], cell, needs.AROUND if spot in shapes else 0
