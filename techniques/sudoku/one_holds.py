"""How most patterns end: one of a few candidates holds, so whatever excludes them all goes."""

from collections.abc import Iterable

from rizume.engine.bits import common
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.puzzles.sudoku.layout import Layout, SudokuHouse, cells_of
from rizume.puzzles.sudoku.phrases import all_said
from rizume.puzzles.sudoku.puzzle import Sudoku


def one_holds(state: State[Sudoku], choices: Iterable[int], removed: int) -> list[Message]:
    """A clause for each choice that it takes to explain the removals. A choice lies in one cell, or has one digit."""
    layout = state.puzzle.layout
    clauses = []
    for choice in choices:
        if explained := removed & common(layout.groups.rivals, choice):
            clauses.append(_clause(layout, choice, explained))
            removed &= ~explained
    return clauses


def _clause(layout: Layout, choice: int, removed: int) -> Message:
    cells = layout.cells(choice)
    losers = layout.cells(removed)
    if cells == losers:
        return Message("either.in-cell", {"choice": choice})
    houses = houses_reaching(layout, cells, losers)
    if losers & ~cells_of(houses):
        return Message("either.in-sight", {"choice": choice, "all": all_said(cells.bit_count())})
    return Message("either.in-house", {"choice": choice, "houses": houses})


def houses_reaching(layout: Layout, cells: int, losers: int) -> list[SudokuHouse]:
    """The houses that hold all the cells, as far as it takes them to reach the cells that lose something."""
    holding = layout.houses_holding(cells)
    reaching_all = [house for house in holding if not losers & ~house.cells]
    return reaching_all[:1] or [house for house in holding if house.cells & losers]
