"""Which of the setter's promises a step may assume."""

from collections.abc import Sequence

from rizume.engine.model.puzzle import Puzzle
from rizume.engine.rules.rule import FULL, LIBERTIES, NOTHING_ASSUMED, PROMISES, UNIQUE
from rizume.engine.solving.verdict import Census, Ending


def granted(puzzle: Puzzle, census: Census) -> frozenset[str]:
    """Those that the oracle bears out, and the liberties. Without its answer all are taken on trust."""
    if census.solutions is None:
        return PROMISES | LIBERTIES
    return borne_out(puzzle, census.solutions)


def borne_out(puzzle: Puzzle, solutions: Sequence[int]) -> frozenset[str]:
    if len(solutions) != 1:
        return LIBERTIES
    return UNIQUE | LIBERTIES | puzzle.promises(solutions[0])


def worth_assuming(puzzle: Puzzle, allowed: frozenset[str]) -> frozenset[str]:
    """A kind that never promises to be full would have its steps thrown away as soon as a slow count answered."""
    makes_promises = type(puzzle).promises is not Puzzle.promises
    return allowed if makes_promises else allowed - FULL


def failed_promises(ending: Ending) -> frozenset[str]:
    """Steps that end in a contradiction show only that what they lean on is not all true. `full` is doubted first."""
    rule = ending.state.puzzle.broken_in(ending.state)
    if not (rule or ending.state.clashes):
        return NOTHING_ASSUMED
    leaned_on = PROMISES & (ending.assumes | (rule.assumes if rule else NOTHING_ASSUMED))
    return (leaned_on & FULL) or leaned_on
