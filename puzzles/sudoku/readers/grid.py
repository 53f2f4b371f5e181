"""A square of cells, and for a jigsaw a second one that maps its regions."""

from collections.abc import Sequence

from rizume.engine.errors import InputError
from rizume.engine.kinds.formats import TypedGrid
from rizume.engine.kinds.source import Fit, Options
from rizume.engine.translatable import tr
from rizume.puzzles.common.rows import count_areas
from rizume.puzzles.sudoku.layout import LARGEST_SIDE, Layout, layout, regular_boxes, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers.cells import (
    GROUP,
    SIDE,
    SMALLEST_SIDE,
    from_groups,
    is_region_map,
    jigsaw_layout,
    looks_proper,
    usual_layout,
)
from rizume.puzzles.sudoku.readers.symbols import meanings

FEWEST_CLUES = 17  # of a 9×9 sudoku that has one solution


def fit(grid: TypedGrid) -> Fit:
    side = grid.width
    if grid.below:
        return Fit.SURE if _layers(grid) else Fit.NO
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        return Fit.IF_ASKED
    values = meanings(grid.cells, side)
    digits = [values.get(cell, 0) for cell in grid.cells]
    strange = [cell for cell in grid.cells if cell not in values]
    with_marks = len([cell for cell in strange if GROUP.fullmatch(cell)]) if side == SIDE else 0
    clues = len(digits) - digits.count(0)
    if len(strange) - with_marks > 2 or _repeats(grid, values) > max(2, clues // 8):
        return Fit.IF_ASKED
    if side != SIDE:
        return _fit_of_another_size(grid, digits)
    is_sparse = clues + with_marks < FEWEST_CLUES
    if grid.height <= SIDE // 2 or (is_sparse and (grid.sized or with_marks)):
        return Fit.IF_ASKED
    has_more_than_pairs = any(digits.count(digit) > 2 for digit in range(1, SIDE + 1))  # unlike a Numberlink
    return Fit.SURE if grid.height == SIDE and not strange and has_more_than_pairs else Fit.LIKELY


def _fit_of_another_size(grid: TypedGrid, digits: Sequence[int]) -> Fit:
    side = grid.width
    rows_astray = 1 if side > 6 else 0
    is_whole = abs(grid.height - side) <= rows_astray and bool(usual_boxes(side))
    has_margin = side not in digits and not (any(grid.rows[0].cells) and any(grid.rows[-1].cells))
    return Fit.LIKELY if is_whole and looks_proper(digits, side) and not has_margin else Fit.IF_ASKED


def _repeats(grid: TypedGrid, values: dict[str, int]) -> int:
    """How many digits stand in their row a second time."""
    rows = [[digit for cell in row.cells if (digit := values.get(cell))] for row in grid.rows]
    return sum(len(row) - len(set(row)) for row in rows)


def _layers(grid: TypedGrid) -> tuple[TypedGrid, TypedGrid] | None:
    """The clues and the map, in either order. Two full grids are none, nor is a Numberlink above its answer."""
    if grid.below is None or not SMALLEST_SIDE <= grid.width <= LARGEST_SIDE:
        return None
    for clues, regions in (grid, grid.below), (grid.below, grid):
        is_a_map = len(regions.cells) == grid.width**2 and is_region_map(regions.cells)
        has_regions_enough = len(set(regions.cells)) >= grid.width - 1
        if is_a_map and has_regions_enough and _has_blanks(clues.cells) and not _is_its_answer(clues, regions):
            return TypedGrid(clues.rows), regions
    return None


def _is_its_answer(clues: TypedGrid, full: TypedGrid) -> bool:
    """Whether there are clues, and the full grid repeats them all."""
    pairs = zip(clues.cells, full.cells, strict=False)
    agrees = all(clue == label or not clue.strip("0.-_") for clue, label in pairs)
    return agrees and any(map(str.isalnum, set(clues.cells) - {"0"}))


def _has_blanks(cells: Sequence[str]) -> bool:
    values = meanings(cells, SIDE)
    return 4 * sum(values.get(cell) == 0 for cell in cells) > len(cells)


def _is_a_killer(clues: TypedGrid, regions: TypedGrid) -> bool:
    """A jigsaw has as many regions as rows, and a slip in its map makes few more."""
    side = regions.width
    areas = count_areas(regions.cells, side)
    has_sums = any(cell.isdecimal() and len(cell) < 4 and int(cell) > side for cell in clues.cells)
    return areas > side + 2 or (areas > side and has_sums)


def build(grid: TypedGrid, options: Options) -> Sudoku:
    boxes = None
    if layers := _layers(grid):
        grid, regions = layers
        if _is_a_killer(grid, regions):
            from rizume.puzzles.sudoku.readers.killer import from_layers

            for layer in layers:
                layer.require_even(tr("Write . for each blank"))
            return from_layers(grid.cells, regions.cells)
        boxes = jigsaw_layout(regions.cells)
    side = grid.width
    if not SMALLEST_SIDE <= side <= LARGEST_SIDE:
        cause = tr(
            "a row has {found} cells, need {least} to {most}", found=side, least=SMALLEST_SIDE, most=LARGEST_SIDE
        )
        raise InputError(cause, tr("Write . for each blank"))
    if grid.height != side:
        cause = tr("found a grid of {found} rows, need {need}", found=grid.height, need=side)
        raise InputError(cause, tr("Write . for each blank"))
    grid.require_even(tr("Write . for each blank"))
    return from_groups(grid.cells, options, boxes or _drawn_layout(grid, options))


def _drawn_layout(grid: TypedGrid, options: Options) -> Layout:
    """Where the frame shows the boxes, it is believed."""
    side = grid.width
    bars = {row.bars for row in grid.rows}
    if len(bars) > side // 2 and () not in bars:
        cause = tr("the bars stand in other places from row to row, as a jigsaw's would")
        raise InputError(cause, tr("Give a map of its regions below it"))
    for wide in range(2, side // 2 + 1):
        if side % wide == 0 and side != SIDE and bars == {tuple(range(wide, side, wide))}:
            return layout(regular_boxes(side // wide, wide), False)
    return usual_layout(side, options)
