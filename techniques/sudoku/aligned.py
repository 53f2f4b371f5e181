"""Aligned exclusion: list the ways to fill two or three cells, and strike out those that cannot be.

A way is struck out if it repeats a digit in cells that see each other, or uses up all the candidates of a small
cell that sees every one of them. A candidate that occurs in no remaining way goes. As in Sudoku Explainer, the
cells must have at least two such small cells in common.
"""

from collections.abc import Iterator
from itertools import combinations, product

from rizume.engine.bits import bits, contains, just, mask_of, union
from rizume.engine.kernel.aligned import Aligned
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.blockers import blocked_by
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import MOST_RULES


def _step(state: State[Sudoku], step: Step, cells: list[int], emptied: list[int]) -> Step:
    aligned = [_candidates(state, cell) for cell in cells]
    small = [_candidates(state, cell) for cell in emptied]
    others = [cell for cell in aligned if not cell & step.remove]
    args = {
        "small": [Message("aligned.small", {"cell": cell}) for cell in small],
        "trials": [_trial(state, target, others, small) for target in bits(step.remove)],
    }
    return worded(step, "aligned", args, {"base": union(aligned), "link": union(small)})


def _candidates(state: State[Sudoku], cell: int) -> int:
    return state.puzzle.layout.in_cells(just(cell)) & state.live


def _trial(state: State[Sudoku], target: int, others: list[int], small: list[int]) -> Message:
    """Each way to fill the other cells beside the target, with the small cell that it empties."""
    ways: dict[int, list[Message]] = {}
    for way in _ways(state, target, others):
        blocked = blocked_by(state, mask_of([target, *way]))
        emptied = next(cell for cell in small if not cell & ~blocked)
        digits = [state.puzzle.parts(candidate)[1] for candidate in way]
        key = "aligned.digits" if len(way) > 1 else "aligned.one-digit"
        ways.setdefault(emptied, []).append(Message(key, {"digits": digits}))
    fates = [Message("aligned.empties", {"ways": its, "cell": cell}) for cell, its in ways.items()]
    args = {"target": just(target), "others": union(others), "fates": fates}
    return Message("aligned.trial" if fates else "aligned.no-way", args)


def _ways(state: State[Sudoku], target: int, others: list[int]) -> Iterator[tuple[int, ...]]:
    """Those that repeat no digit in cells that see each other."""
    rivals = state.puzzle.groups.rivals
    for way in product(*map(bits, others)):
        if not any(contains(rivals[one], other) for one, other in combinations([target, *way], 2)):
            yield way


aligned_pair = Scanner(lambda state: Aligned(state.puzzle.layout.grid, size=2, most_cells=MOST_RULES), _step)
aligned_triple = Scanner(lambda state: Aligned(state.puzzle.layout.grid, size=3, most_cells=MOST_RULES), _step)
