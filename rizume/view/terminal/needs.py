"""The room that a picture's parts need in a terminal: gaps between its cells, and widths for its columns."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from rizume.engine.kinds.picture import Dot, Picture
from rizume.engine.kinds.spots import Spot
from rizume.view.scenes.dimensions import Dimensions
from rizume.view.terminal import lettering

#: What a shape takes around a cell's content.
AROUND = 2


def uses_borders(picture: Picture) -> bool:
    """Whether something other than a wall may stand on any border, the frame's too."""
    return bool(
        picture.cages or picture.fences or picture.dotted or picture.corners or picture.outside or picture.signs
    )


def gaps(pictures: Sequence[Picture], dimensions: Dimensions, squeezed: bool) -> tuple[frozenset[int], frozenset[int]]:
    """The rows and the columns that need a gap before them. A line can turn up anywhere, so one opens every gap."""
    rows, columns = set[int](), set[int]()
    for picture in pictures:
        for first, second in *picture.walls, *picture.signs:
            if first[0] == second[0]:
                columns.add(second[1])
            else:
                rows.add(second[0])
        if picture.cages or picture.fences or picture.dotted or picture.corners:
            rows.update(range(dimensions.height + 1))
            columns.update(range(dimensions.width + 1))
        has_lines = picture.strokes or picture.routes
        if picture.signs or (has_lines and not squeezed):
            rows.update(range(1, dimensions.height))
        if picture.signs or has_lines or any(cell.split for cell in picture.cells.values()):
            columns.update(range(1, dimensions.width))
    return frozenset(rows), frozenset(columns)


def circle_room(squeezed: bool) -> int:
    """What a shape adds to a value. On a squeezed board, the sign for what lies below stands beside it too."""
    return AROUND + 1 if squeezed else AROUND


def widths(picture: Picture, tight: bool, squeezed: bool) -> Iterator[tuple[int, int]]:
    """A column and a width, for each part but marks. Where it is `tight`, a number's circle gets no room."""
    yield from _of_cells(picture, tight, squeezed)
    for (_, column), clue in picture.outside.items():
        yield column, cell_len(lettering.signed(clue.text, clue.role)) + 1
    crossed = {spot for route in picture.routes for spot in route.spots}
    crossed.update(spot for between in (*picture.signs, *picture.strokes, *picture.fences) for spot in between)
    yield from _of_corners(picture, crossed)
    yield from _of_cage_labels(picture, crossed)


def _of_cells(picture: Picture, tight: bool, squeezed: bool) -> Iterator[tuple[int, int]]:
    shapes = lettering.shapes_of(picture)
    for spot, cell in picture.cells.items():
        if cell.split:
            yield spot[1], 2 * max(map(cell_len, cell.split)) + 1
        elif cell.shape == "black" and cell.text:
            yield spot[1], cell_len(cell.text) + AROUND
        elif spot in shapes and not (tight and cell.shape == "circle" and cell.text.isdigit()):
            yield spot[1], cell_len(cell.text) + circle_room(squeezed)
        else:
            yield spot[1], cell_len(cell.text) + 1


def _of_corners(picture: Picture, crossed: set[Spot]) -> Iterator[tuple[int, int]]:
    """A clue keeps clear of the middle of a border that it shares with another, or with a line."""
    for (row, column), clue in picture.corners.items():
        half = cell_len(lettering.corner_text(clue)) // 2
        for beside, next_corner in (column - 1, column - 1), (column, column + 1):
            is_shared = (row, next_corner) in picture.corners or {(row - 1, beside), (row, beside)} <= crossed
            if 0 <= beside < picture.width:
                yield beside, 2 * half + 1 if is_shared else half


def _of_cage_labels(picture: Picture, crossed: set[Spot]) -> Iterator[tuple[int, int]]:
    for cage in picture.cages:
        if cage.label and cage.spots:
            row, column = min(cage.spots)
            reach = overhang(picture, (row, column)) + cell_len(lettering.signed(cage.label, cage.role))
            if following := picture.corners.get((row, column + 1)):
                yield column, reach + cell_len(lettering.corner_text(following)) // 2
            yield column, 2 * reach if {(row - 1, column), (row, column)} <= crossed else reach


def overhang(picture: Picture, dot: Dot) -> int:
    """How far a clue on this corner reaches along the border to its right."""
    clue = picture.corners.get(dot)
    return (cell_len(lettering.corner_text(clue)) - 1) // 2 if clue else 0
