"""Locked sets that span several houses. One digit of one house, a *cover*, can fill just one of their cells.

If n covers hold every candidate of n cells, each cover is needed there. Its digit goes from the rest of its house,
and from a cell of the set where it would use up two covers at once.

    An SK loop                        A multi-sector locked set
    . x . | . . . | . x .             x . x | . x . | . x .     Where some rows cross some columns. The rows
    x O x | . . . | x O x             . . . | . . . | . . .     mostly supply one half of the digits, and the
    . x . | . . . | . x .             x . x | . x . | . x .     columns the other.
    and the same in two boxes below   and two more such rows

Around each corner O, the loop runs from a row through the box into a column.
"""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import mask_of
from rizume.engine.kernel.multi_sector import MultiSectorSets, SkLoops
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule, scope_of
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.layout import Layout, SudokuHouse, cells_of
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.sudoku.covering import bases_and_covers, bases_less_covers

BOX, ROW, COLUMN = 0, 1, 2  # among the houses of a cell


def _loop_step(state: State[Sudoku], step: Step, corners: list[int]) -> Step:
    layout = state.puzzle.layout
    top_left, top_right, bottom_left, bottom_right = corners
    around = [(top_left, ROW), (top_right, COLUMN), (bottom_right, ROW), (bottom_left, COLUMN)]
    houses = []
    for corner, line in around:
        houses += [layout.houses_of[corner][BOX], layout.houses_of[corner][line]]
    step.reads = _where_they_cross(layout, houses[::2], houses[1::2])
    return _locked(state, step, houses, {"corners": layout.in_cells(mask_of(corners))})


def _crossing_step(state: State[Sudoku], step: Step) -> Step:
    layout = state.puzzle.layout
    cells, _ = bases_and_covers(step)
    rows = _crossed(layout, "row", cells)
    columns = _crossed(layout, "col", cells)
    step.reads = _where_they_cross(layout, rows, columns)
    return _locked(state, step, [*rows, *columns, *layout.families["box"]], {"rows": rows, "columns": columns})


def _where_they_cross(layout: Layout, some: list[SudokuHouse], others: list[SudokuHouse]) -> int:
    """The words speak of the empty cells there, and so rest on which are filled."""
    return layout.in_cells(cells_of(some) & cells_of(others))


def _crossed(layout: Layout, family: str, cells: Sequence[Rule]) -> list[SudokuHouse]:
    inside = layout.cells(scope_of(cells))
    return [line for line in layout.families[family] if line.cells & inside]


def _locked(state: State[Sudoku], step: Step, houses: list[SudokuHouse], args: dict[str, Any]) -> Step:
    """The covers are told in the order of the houses."""
    cells, covers = bases_and_covers(step)
    inside = scope_of(cells) & state.live
    supplies = []
    for house in houses:
        if supplied := scope_of(cover for cover in covers if cover.says.args["house"] == house):
            supplies.append(Message("multi-sector.supply", {"house": house, "digits": supplied}))
    doubled = step.remove & inside
    args |= {"count": len(cells), "supplies": supplies, "going": _going(step.remove & ~inside, doubled)}
    step.proof = bases_less_covers(cells, covers)
    return worded(step, args=args, marks={"base": inside})


def _going(outside: int, doubled: int) -> list[Message]:
    """Why the candidates go that lie outside the set, and those inside it."""
    reasons = {"multi-sector.outside": outside, "multi-sector.doubled": doubled}
    return [Message(key, {"them": them}) for key, them in reasons.items() if them]


sk_loop = Scanner(lambda state: SkLoops(state.puzzle.layout.grid), _loop_step)
msls = Scanner(lambda state: MultiSectorSets(state.puzzle.layout.grid), _crossing_step)
