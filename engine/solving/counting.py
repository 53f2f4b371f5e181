"""Asking the oracle for a puzzle's count: at once, or beside the reasoning on a thread of its own."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import copy_context
from functools import cached_property, partial
from itertools import islice
from time import monotonic
from typing import TYPE_CHECKING

from rizume.engine import clock
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving import oracle
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.verdict import Census

if TYPE_CHECKING:  # most puzzles are never counted
    from threading import Thread

#: With no time limit, the count is given up after so many seconds in which no step and no solution was found.
COUNT_BUDGET = 30.0
#: The seconds that the reasoning waits for a count that it has just asked for.
HEAD_START = 0.05
#: The seconds for which a count that is mostly quick is tried on the solver's own thread.
QUICK_TRY = 0.1
#: How often a wait looks at the clock.
POLL = 0.02


def take_census(puzzle: Puzzle, options: SolverOptions = DEFAULT_OPTIONS, budget: float = math.inf) -> Census:
    return Census(_search(puzzle, options), options.limit, budget)


def counting_for(puzzle: Puzzle, options: SolverOptions) -> "Counting":
    """It has not started yet."""
    kind = registry.kind(puzzle.kind)
    search = _search(puzzle, options) if kind.is_counted(puzzle) else None
    return Counting(search, options.limit, count_budget(options), kind.counts_quickly)


def count_budget(options: SolverOptions) -> float:
    """Under any time limit, even an infinite one, that limit alone holds."""
    has_limit = options.seconds is not None or clock.deadline() < math.inf
    return math.inf if has_limit else COUNT_BUDGET


def _search(puzzle: Puzzle, options: SolverOptions) -> Callable[[], Iterator[int]] | None:
    search = registry.kind(puzzle.kind).solutions
    return partial(search, puzzle, oracle.backend(options.oracle)) if search else None


class Counting(Census):
    """It runs under the time limit in force when it is made. It gives up `budget` seconds after the last `renew`."""

    def __init__(self, search: Callable[[], Iterator[int]] | None, limit: int, budget: float, quick: bool) -> None:
        super().__init__(search, limit, budget)
        self._quick = quick
        self._context = copy_context()
        self._thread: Thread | None = None
        self._found: list[int] = []
        self._error: Exception | None = None
        self._is_complete = False
        self._is_stopped = False
        self._due = math.inf

    @property
    def answer(self) -> list[int] | None:
        """No solution, the only one, or the first two. None until it can tell."""
        if self._error:
            raise self._error
        return self._found[:2] if self._is_complete or len(self._found) > 1 else None

    @property
    def has_search(self) -> bool:
        return self._search is not None

    @property
    def is_pending(self) -> bool:
        return self.has_search and self.answer is None

    @property
    def is_overdue(self) -> bool:
        return monotonic() > self._due

    @property
    def taken(self) -> bool:
        return self._is_complete or self._thread is not None

    @cached_property
    def solutions(self) -> list[int] | None:
        self.quick_answer()
        self._wait(lambda: False)
        self.cut_short = self.taken and not self._is_complete
        return None if self.answer is None else self._found

    def quick_answer(self) -> list[int] | None:
        """The answer, if it is there or comes at once. Otherwise the count goes on."""
        if self.taken or self._search is None:
            return self.answer
        if self._quick:
            with suppress(clock.OutOfTime), clock.limit(QUICK_TRY):
                self._count()
                return self.answer
            self._found = []
        self.start()
        if self._thread and not self._quick:
            self._thread.join(HEAD_START)
        return self.answer

    def start(self) -> None:
        if self._search is not None and not self.taken:
            self.renew()
            from threading import Thread

            self._thread = Thread(target=self._context.run, args=[self._count_until_stopped], daemon=True)
            self._thread.start()

    def renew(self) -> None:
        self._due = monotonic() + self.budget

    def wait_for_answer(self) -> None:
        self._wait(lambda: self.answer is not None)

    def settle(self, solutions: list[int]) -> None:
        """Steps that assume nothing have shown that these are all."""
        self.stop()
        self._found = solutions
        self._is_complete = True

    def stop(self) -> None:
        self._is_stopped = True
        if self._thread:
            self._thread.join()

    def _wait(self, is_enough: Callable[[], bool]) -> None:
        """The thread itself heeds the time limit, and whoever cancels."""
        while self._thread and self._thread.is_alive() and not is_enough():
            if self.is_overdue:
                self.stop()
            self._thread.join(POLL)

    def _count_until_stopped(self) -> None:
        try:
            with suppress(clock.OutOfTime), clock.limit(None, lambda: self._is_stopped):
                self._count()
        except Exception as error:  # it is raised again on the solver's thread
            self._error = error

    def _count(self) -> None:
        assert self._search
        for solution in islice(self._search(), max(self.limit, 2)):
            self._found.append(solution)
            self.renew()
        self._is_complete = True


class FirstAnswer(Census):
    """What the count has to say when it is first asked. One run of reasoning goes by that to its end."""

    def __init__(self, ask: Callable[[], list[int] | None]) -> None:
        super().__init__(None)
        self._ask = ask

    @cached_property
    def solutions(self) -> list[int] | None:
        return self._ask()
