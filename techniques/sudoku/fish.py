"""Fish: n lines that have a digit only in n crossing lines use those up.

. 7 . . 7 .      base
. - . . - .      Each base line has one 7, and no two share a column. So both columns have their 7
. 7 . . 7 .      base      in a base line, and nowhere else.
"""

from collections.abc import Iterator

from rizume.engine.state import State
from rizume.engine.step import Step
from rizume.engine.technique import Find
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.locked import locked_sets
from rizume.techniques.sudoku.tables import tables


def fish(size: int) -> Find:
    def find(state: State[Sudoku]) -> Iterator[Step]:
        return locked_sets(state, tables(state.puzzle.layout).lines_by_lines, size, "fish")

    return find
