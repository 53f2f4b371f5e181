"""Cells that have no choice.

┌ ─ .      *Fill:* a cell that must be used and has two ways left takes both.
│ . .      *Dead end:* a cell that no line can pass through stays empty.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, contains, just
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.regions import island


def fill(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    board, degrees = overview.board, overview.degrees
    two_ways_left = degrees.narrow & ~(degrees.blind | overview.linked)
    for cell in bits(two_ways_left & overview.needed(state.trust)):
        known = contains(overview.used, cell)
        rule = rules.degree(board, cell) if known else rules.fill(board, cell)
        ways = overview.ways_from(cell)
        yield Step(ways, 0, [rule], "known" if known else "text", {"cell": cell}, proof=AT_ONCE)


def dead_end(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    blank = grid.cells & ~(overview.used | overview.unused)
    walled_off = grid.cells & ~grid.flood(board.clues | overview.labeled, overview.live)
    if cells := walled_off & blank:
        yield Step(board.on(UNUSED, cells), 0, [island(board, walled_off)], "island", {"cells": cells}, proof=AT_ONCE)
    for cell in bits(blank & ~walled_off & overview.degrees.blind):
        yield Step(board.on(UNUSED, just(cell)), 0, [rules.degree(board, cell)], args={"cell": cell}, proof=AT_ONCE)
