"""From where the reasoning ended, and the count where that is not enough, to a verdict."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from rizume.engine import clock
from rizume.engine.message import NOTHING
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule


class Census:
    """The oracle's count, made when first needed, in half of the time left. It looks for two even if one is wanted."""

    def __init__(self, search: Callable[[], Iterator[int]] | None, limit: int = 2, budget: float = math.inf) -> None:
        self._search = search
        self.limit = limit
        #: The seconds after which it gives up, though no time limit has come.
        self.budget = budget
        #: Whether time ran out while it counted.
        self.cut_short = False

    @property
    def taken(self) -> bool:
        """Whether the oracle has been asked."""
        return "solutions" in vars(self)

    @cached_property
    def solutions(self) -> list[int] | None:
        """Up to the limit; None if there is no oracle, or time ran out before it could tell one from several."""
        if self._search is None:
            return None
        found: list[int] = []
        try:
            with clock.limit(min(clock.seconds_left() / 2, self.budget)):
                for solution in islice(self._search(), max(self.limit, 2)):
                    found.append(solution)
        except clock.OutOfTime:
            self.cut_short = True
            return found if len(found) > 1 else None
        return found


#: For reasoning that asks no oracle, and takes the promises in its state on trust.
NO_CENSUS = Census(None)


class Ending(NamedTuple):
    """Where the reasoning stopped."""

    state: State[Any]
    steps: Sequence[Step]
    assumes: frozenset[str]
    out_of_time: bool = False


class Outcome(NamedTuple):
    verdict: str
    #: The number of solutions found, if that is known.
    found: int | None = None
    solutions: Sequence[int] = ()
    breaks: Rule | None = None
    #: More fields for the record.
    extras: Mapping[str, Any] = NOTHING
    #: Whether the count ran out of time among several solutions, before its limit.
    cut_short: bool = False

    @property
    def is_reached(self) -> bool:
        """Whether logic reached a solution."""
        return self.verdict == "solved" or (self.verdict == "unconfirmed" and bool(self.solutions))


def proven(ending: Ending) -> Outcome | None:
    """Steps that assume nothing prove their own verdict, if they reach a solution or break a rule."""
    return _proven(ending, *_reached_or_broken(ending.state))


def judge(ending: Ending, census: Census) -> Outcome:
    """Any verdict that the steps do not prove needs the count."""
    reached, breaks = _reached_or_broken(ending.state)
    if outcome := _proven(ending, reached, breaks):
        return outcome
    solutions = None if ending.out_of_time and not census.taken else census.solutions
    if solutions is None:
        if reached:
            return Outcome("unconfirmed", solutions=[ending.state.held])
        return Outcome("timeout" if ending.out_of_time or census.budget == math.inf else "unconfirmed")
    if len(solutions) != 1:
        verdict = "ambiguous" if solutions else "impossible"
        return Outcome(verdict, len(solutions), solutions[: census.limit], breaks, cut_short=census.cut_short)
    if reached:
        return Outcome("solved", 1, solutions)
    return Outcome("timeout" if ending.out_of_time else "stuck", 1, solutions)


def _reached_or_broken(state: State) -> tuple[bool, Rule | None]:
    """Whether it is a solution, and the rule that it breaks."""
    breaks = state.puzzle.broken_in(state)
    return not breaks and not state.clashes and state.puzzle.solved_in(state), breaks


def _proven(ending: Ending, reached: bool, breaks: Rule | None) -> Outcome | None:
    if ending.assumes:
        return None
    if reached:
        return Outcome("solved", 1, [ending.state.held])
    return Outcome("impossible", 0, breaks=breaks) if breaks and not breaks.assumes else None
