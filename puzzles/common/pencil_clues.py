"""The setter's report for a kind whose clue is several rules, and so cannot be switched off as one."""

from rizume.engine.kinds.kind import ClueReport, FindSolutions
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.puzzles.common.pencil import Pencil


def by_taking_away(puzzle: Pencil, found: int, count: FindSolutions) -> ClueReport | None:
    """Each clue goes in turn, and the solutions are counted again."""
    spots = puzzle.telling_spots()

    def solutions_without(gone: Spot, limit: int) -> int:
        return len(count(puzzle.without_clues([gone]), limit))

    if found == 0:
        return ClueReport(suspects=[spot_name(spot) for spot in spots if solutions_without(spot, 1)])
    if found == 1:
        return ClueReport(redundant=[spot_name(spot) for spot in spots if solutions_without(spot, 2) == 1])
    return None
