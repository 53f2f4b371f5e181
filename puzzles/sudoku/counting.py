"""Every solution of a sudoku, for the oracle, and the verdict."""

from collections.abc import Iterator

from rizume.engine.solving import oracle, verdict
from rizume.puzzles.sudoku.puzzle import Sudoku


def solutions(puzzle: Sudoku, make: oracle.Backend) -> Iterator[int]:
    """A plain one is groups and nothing else."""
    return oracle.solutions(puzzle, make) if puzzle.is_variant else oracle.solutions_of_groups(puzzle, make)


def judge(ending: verdict.Ending, census: verdict.Census) -> verdict.Outcome:
    """Rules in prose mostly restate the others. Where the puzzle does not come out, they may have held one more."""
    outcome = verdict.judge(ending, census)
    if ending.state.puzzle.prose and outcome.verdict in ("ambiguous", "stuck", "impossible"):
        return outcome._replace(extras={"unused_prose": True})
    return outcome
