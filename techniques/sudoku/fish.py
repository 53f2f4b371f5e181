"""Fish: n lines that have a digit only in n crossing lines use those up.

. 7 . . 7 .      base
. - . . - .      Each base line has one 7, and no two share a column. So both columns have their 7
. 7 . . 7 .      base      in a base line, and nowhere else.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations

from rizume.engine.bits import lowest, union
from rizume.engine.clock import tick
from rizume.engine.state import State
from rizume.engine.step import Step
from rizume.engine.technique import Find
from rizume.puzzles.sudoku.layout import House, Layout
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.locked import locked_sets
from rizume.techniques.sudoku.tables import tables

MOST_FIN_LINES = 2  # fins share a box, and a cover passes through it too


def fish(size: int) -> Find:
    def find(state: State[Sudoku]) -> Iterator[Step]:
        return locked_sets(state, tables(state.puzzle.layout).lines_by_lines, size, "fish")

    return find


def finned_fish(size: int) -> Find:
    """Places of the base lines outside the covers are *fins*. Either a fin holds or the fish does."""

    def find(state: State[Sudoku]) -> Iterator[Step]:
        layout, rules = state.puzzle.layout, state.puzzle.groups.rules
        for digit, places in enumerate(layout.layers(state.open)):
            for bases, covers, fins, targets in _finned(layout, places, size):
                body = places & union(line.cells for line in bases) & ~fins
                marks = {"base": layout.on(digit, body), "pivot": layout.on(digit, fins)}
                because = [rules[line.groups[digit]] for line in bases]
                yield Step(
                    0, layout.on(digit, targets), because, "finned", {"digit": digit + 1, "covers": covers}, marks
                )

    return find


@lru_cache(maxsize=1 << 10)  # most digits are as they were a step ago
def _finned(layout: Layout, places: int, size: int) -> list[tuple[Sequence[House], Sequence[House], int, int]]:
    found: list[tuple[Sequence[House], Sequence[House], int, int]] = []
    for along, across in permutations(layout.families[family] for family in ("row", "col")):
        tick()
        lines = [line for line in along if 2 <= (line.cells & places).bit_count() <= size + MOST_FIN_LINES]
        crossing = [line for line in across if line.cells & places]
        for bases in combinations(lines, size) if len(crossing) > size + 1 else ():
            base = places & sum([line.cells for line in bases])
            touched = [line for line in crossing if line.cells & base]
            if not size < len(touched) <= size + MOST_FIN_LINES:
                continue
            for spare in combinations(touched, len(touched) - size):
                finned = sum([line.cells for line in spare])
                fins = base & finned
                near = layout.peers[fins.bit_length() - 1] & layout.peers[lowest(fins)] & places & ~base & ~finned
                if near:
                    covers = [line for line in touched if line not in spare]
                    targets = near & layout.seeing(fins) & sum([line.cells for line in covers])
                    if targets and all(line.cells & base & ~fins for line in bases):
                        found.append((bases, covers, fins, targets))
    return found
