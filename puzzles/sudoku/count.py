"""Every solution of a sudoku, for the oracle."""

from collections.abc import Iterator

from rizume.engine.solving import oracle
from rizume.puzzles.sudoku.puzzle import Sudoku


def solutions(puzzle: Sudoku, make: oracle.Backend) -> Iterator[int]:
    """A plain one is groups and nothing else."""
    return oracle.solutions(puzzle, make) if puzzle.is_variant else oracle.solutions_of_groups(puzzle, make)
