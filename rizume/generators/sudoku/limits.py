"""What no sudoku can be, so that it is refused before any search."""

from itertools import combinations

from rizume.engine.bits import bits
from rizume.engine.errors import InputError
from rizume.engine.kinds.placement import Placement
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.translatable import tr
from rizume.generators.order import Order
from rizume.puzzles.sudoku.layout import Layout, SudokuHouse, layout, usual_boxes
from rizume.puzzles.sudoku.puzzle import Sudoku

#: For each side, the fewest clues that any puzzle is known to have. For 4, 6 and 9 none can have fewer.
#: No record is kept for 14, which has that of 12 here.
FEWEST_CLUES = {4: 4, 6: 8, 8: 14, 9: 17, 10: 22, 12: 30, 14: 30, 15: 48, 16: 55}

# Each from size 1 up
NAKED = "naked-single", "naked-pair", "naked-triple", "naked-quad"
HIDDEN = "hidden-single", "hidden-pair", "hidden-triple", "hidden-quad"
FISH = "hidden-single", "x-wing", "swordfish", "jellyfish"
SINGLES = "full-house", "hidden-single", "naked-single"


def layout_for(order: Order) -> Layout:
    columns, rows = order.size or (9, 9)
    if columns != rows or rows not in FEWEST_CLUES:
        cause = tr("there is no sudoku of {columns}×{rows}", columns=columns, rows=rows)
        remedy = tr("Choose a side of {sides}", sides=", ".join(map(str, FEWEST_CLUES)))
        raise InputError(cause, remedy, "--pattern" if "pattern" in order.options else "--size")
    return layout(usual_boxes(rows), False)


def placement_for(order: Order, grid: Layout) -> Placement:
    """A half turn is usual, but is not added to a count or a pattern: it would rule out many."""
    usual = "none" if "clues" in order.options else "turn"
    return Placement.of(grid.side, grid.side, order.options, usual)


def possible_counts(placement: Placement, grid: Layout) -> list[int]:
    """Of clues. Raises InputError if there is none."""
    fewest, flag = FEWEST_CLUES[grid.side], "--pattern" if placement.pattern else "--clues"
    asked = [len(placement.pattern)] if placement.pattern else placement.possible_counts()
    if asked[-1] < fewest:
        cause = tr("no {side}×{side} sudoku is known with fewer than {fewest} clues", side=grid.side, fewest=fewest)
        raise InputError(cause, tr("Ask for more"), flag)
    if asked[0] == grid.area:
        raise InputError(tr("that leaves no cell to fill"), tr("Ask for fewer"), flag)
    return [count for count in asked if fewest <= count < grid.area]


def check_pattern(placement: Placement, grid: Layout) -> None:
    """Two empty lines through the same boxes could trade places, which would be a second solution."""
    if placement.pattern is None:
        return
    clues = [row * grid.side + column for row, column in placement.pattern]
    for family in "row", "col":
        empty = [line for line in grid.families[family] if set(bits(line.cells)).isdisjoint(clues)]
        for one, other in combinations(empty, 2):
            if grid.boxes[bits(one.cells)[0]] == grid.boxes[bits(other.cells)[0]]:
                raise InputError(_could_trade(one, other), tr("Put a clue in one of them"), "--pattern")


def _could_trade(one: SudokuHouse, other: SudokuHouse) -> str:
    if one.family == "row":
        return tr("rows {one} and {other} have no clue, so they could trade places", one=one.number, other=other.number)
    return tr("columns {one} and {other} have no clue, so they could trade places", one=one.number, other=other.number)


def check_need(order: Order, grid: Layout) -> None:
    if not order.needs:
        return
    pipeline = order.pipeline.suited(Sudoku(grid, 0))
    if order.needs not in pipeline.techniques:
        cause = tr("no classic sudoku needs {technique}", technique=order.needs)
        raise InputError(cause, tr("For a technique of cages, add --variant killer"), "--needs")
    for others in _stand_ins(order.needs, grid.side):
        if _go_first(others, order.needs, pipeline):
            cause = tr(
                "no {side}×{side} sudoku needs {technique}: where it applies, so does an easier step ({others})",
                side=grid.side,
                technique=order.needs,
                others=", ".join(others),
            )
            raise InputError(cause, tr("Choose a larger --size, or a --pipeline that tries it sooner"), "--needs")


def _stand_ins(technique: str, side: int) -> list[tuple[str, ...]]:
    """Sets of techniques, of which one applies wherever this one does.

    A naked subset leaves a hidden one in the rest of its house, and the other way round. A fish in rows leaves one in
    the other columns. With up to three boxes in a band, a direct claiming leaves a direct pointing from the third box.
    """
    found: list[tuple[str, ...]] = []
    for family, complements in (NAKED, HIDDEN), (HIDDEN, NAKED), (FISH, FISH):
        if technique in family[1:]:
            rest = side - (family.index(technique) + 1)
            if rest <= len(complements):
                found.append(complements[: max(rest, 1)])
    if technique == "direct-claiming" and side in (4, 6, 9):
        found.append(("hidden-single", "direct-pointing"))
    if side == 4 and technique not in SINGLES:
        found.append(("hidden-single", "naked-single"))  # they solve every 4×4
    return found


def _go_first(others: tuple[str, ...], technique: str, pipeline: Pipeline) -> bool:
    """Whether each of them is tried before it, wherever it applies."""
    first = next(place for place, row in enumerate(pipeline.rows) if row.technique.name == technique)
    rating = pipeline.rows[first].rating
    earlier = [row for row in pipeline.rows[:first] if not row.pool or row.rating < rating]
    places = {row.options.get("within", "any") for row in earlier if row.technique.name == "hidden-single"}
    has_all_singles = "any" in places or places >= {"box", "line"}
    names = {row.technique.name for row in earlier}
    return names.issuperset(others) and (has_all_singles or "hidden-single" not in others)
