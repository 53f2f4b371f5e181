"""Cells that have no choice.

┌ ─ .      *Fill:* a cell that must be used and has two ways left takes both.
│ . .      *Dead end:* a cell that no line can pass through stays empty.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.regions import island
from rizume.puzzles.numberlink.sight import look


def fill(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    needed = grid.cells if board.filling <= state.trust else sight.used
    for cell in bits(needed & sight.degrees.narrow & ~(sight.degrees.blind | sight.linked)):
        known = sight.used >> cell & 1
        rule = rules.degree(board, cell) if known else rules.fill(board, cell)
        ways = grid.around(1 << cell) & sight.open
        yield Step(ways, 0, [rule], "known" if known else "text", {"cell": cell}, proof=AT_ONCE)


def dead_end(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    blank = grid.cells & ~(sight.used | sight.unused)
    walled_off = grid.cells & ~grid.flood(board.clues | sight.labeled, sight.open | sight.drawn)
    if cells := walled_off & blank:
        yield Step(board.on(UNUSED, cells), 0, [island(board, walled_off)], "island", {"cells": cells}, proof=AT_ONCE)
    for cell in bits(blank & ~walled_off & sight.degrees.blind):
        yield Step(board.on(UNUSED, 1 << cell), 0, [rules.degree(board, cell)], args={"cell": cell}, proof=AT_ONCE)
