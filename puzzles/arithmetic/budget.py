"""Searches that nobody has asked for give up after so much work. It is counted, so speed decides nothing."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from rizume.engine import clock
from rizume.engine.solving.oracle import SatModel
from rizume.puzzles.arithmetic.counting import is_searched, solutions
from rizume.puzzles.arithmetic.puzzle import Arithmetic

#: What each thing costs, in proportion to its usual time: a million is about a second.
CANDIDATE = 3
CLAUSE = 2
SLICE_OF_SAT = 100_000
DIGIT_OF_A_TRY = 3


class _CountedModel(SatModel):
    clauses = 0

    def clause(self, literals: Sequence[int]) -> None:
        self.clauses += 1
        super().clause(literals)


class Budget:
    def __init__(self, work: int) -> None:
        self._left = work

    def first_solution(self, puzzle: Arithmetic) -> int | None:
        """Raises OutOfTime once the budget is spent."""
        self._left -= CANDIDATE * puzzle.size
        if is_searched(puzzle):
            with self._paying_each_tick(DIGIT_OF_A_TRY * _digits_read(puzzle)):
                return next(solutions(puzzle), None)
        model = _CountedModel(puzzle.size)
        puzzle.fill_model(model)
        self._left -= CLAUSE * model.clauses
        self._left += SLICE_OF_SAT  # the last slice is mostly far from full
        with self._paying_each_tick(SLICE_OF_SAT):
            return model.solve()

    def _paying_each_tick(self, cost: int) -> AbstractContextManager[None]:
        def is_spent() -> bool:
            self._left -= cost
            return self._left < 0

        return clock.limit(None, is_spent)


def _digits_read(puzzle: Arithmetic) -> int:
    """By one try. A long sum has each letter once, with its whole weight."""
    working = puzzle.working
    return len(working.long_sum.weights) if working.long_sum else len(working.cells)
