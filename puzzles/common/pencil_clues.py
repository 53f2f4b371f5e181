"""The setter's report for a kind whose clue is several rules, and so cannot be switched off as one."""

from typing import Any

from rizume.engine.kinds.kind import ClueReport, FindSolutions
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.puzzles.common.pencil import Pencil


def by_taking_away(puzzle: Pencil, found: int, count: FindSolutions, leaving: Any = None) -> ClueReport | None:
    """Each clue goes in turn, and the solutions are counted again. It may be `leaving` a trace, as a bare wall."""
    spots = [spot for spot, clue in puzzle.clues.items() if clue != leaving]

    def solutions_without(gone: Spot, limit: int) -> int:
        clues = puzzle.clues | {gone: leaving}
        if leaving is None:
            del clues[gone]
        return len(count(puzzle.with_clues(clues), limit))

    if found == 0:
        return ClueReport(suspects=[spot_name(spot) for spot in spots if solutions_without(spot, 1)])
    if found == 1:
        return ClueReport(redundant=[spot_name(spot) for spot in spots if solutions_without(spot, 2) == 1])
    return None
