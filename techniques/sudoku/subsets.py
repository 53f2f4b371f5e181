"""Pairs, triples and quads.

    12  12  -12 …        Naked: n cells of a house have only n digits, so the rest of the house has none of them.
    12-- 12-- (no 1, 2)  Hidden: n digits of a house have only n cells, so those cells have no other digit.

A *direct* hidden set needs no pencil marks: the cells that it takes leave another digit one place in the house.
"""

from collections.abc import Callable
from functools import lru_cache

from rizume.engine.bits import bits
from rizume.engine.kernel.board import Scan
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.phrases import all_said, count_said
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.locked import Plane, locked_scan, locked_step
from rizume.techniques.sudoku.one_holds import houses_reaching

Planes = Callable[[Layout], list[Plane]]
#: Gives the fields that one sort of locked set adds to its wording.
MoreArgs = Callable[[State[Sudoku], Step], dict[str, object]]


@lru_cache(maxsize=16)
def _cells_by_digits(layout: Layout) -> list[Plane]:
    return [Plane(bits(house.cells), house.groups, house=house) for house in layout.houses]


@lru_cache(maxsize=16)
def _digits_by_cells(layout: Layout) -> list[Plane]:
    return [Plane(house.groups, bits(house.cells), house=house) for house in layout.houses]


@lru_cache(maxsize=256)
def _scan(planes: Planes, layout: Layout, size: int, direct: bool = False, minimal: bool = False) -> Scan:
    return locked_scan(planes(layout), size, direct, minimal)


def locked_in(planes: Planes, size: int, say: str, more: MoreArgs, minimal: bool = False) -> Scanner:
    def word(state: State[Sudoku], step: Step, plane: int, places: list[int]) -> Step:
        step = locked_step(state, step, planes(state.puzzle.layout)[plane], places, say)
        step.args = {**(step.args or {}), "count": count_said(size), "all": all_said(size), **more(state, step)}
        return step

    return Scanner(lambda state: _scan(planes, state.puzzle.layout, size, minimal=minimal), word)


def naked(size: int) -> Scanner:
    return locked_in(_cells_by_digits, size, "naked-set", _cleared_houses)


def _cleared_houses(state: State[Sudoku], step: Step) -> dict[str, object]:
    """Cells that share a line and a box clear both."""
    layout = state.puzzle.layout
    return {"cleared": houses_reaching(layout, layout.cells(scope_of(step.because)), layout.cells(step.remove))}


def hidden(size: int) -> Scanner:
    return locked_in(_digits_by_cells, size, "hidden-set", lambda state, step: {})


def direct_hidden(size: int) -> Scanner:
    return Scanner(lambda state: _scan(_digits_by_cells, state.puzzle.layout, size, direct=True), _direct_step)


def _direct_step(state: State[Sudoku], step: Step, plane: int, places: list[int]) -> Step:
    *digits, other = step.because
    marks = {"base": scope_of(digits) & state.live, "cover": other.scope & state.live & ~step.set}
    return worded(step, "direct-hidden-set", _digits_by_cells(state.puzzle.layout)[plane].args, marks)
