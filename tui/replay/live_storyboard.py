"""The storyboard of a replay, which grows while the solver works, and is cut back if a promise fails."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rizume.engine import clock
from rizume.engine.audience import Audience
from rizume.engine.errors import RizumeError
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NOTHING_ASSUMED, PROMISES
from rizume.engine.solving.trace import Trace
from rizume.settings import Settings
from rizume.view.scenes.storyboard import Storyboard


class LiveStoryboard(Storyboard, Audience):
    """The solver's thread only leaves news. The screen's own takes them in, so nothing changes while it draws."""

    def __init__(self, subject: Puzzle | Trace, settings: Settings) -> None:
        if isinstance(subject, Trace):
            super().__init__(subject.puzzle, subject.tiers, subject.style)
            self.steps = list(subject.steps)
            self.trace = subject
        else:
            pipeline = settings.pipeline_for(subject.kind)
            super().__init__(subject, pipeline.tiers, pipeline.style, settings.solver.limit)
        self.settings = settings
        self.error: RizumeError | None = None
        #: Up to two solutions, once the count has answered.
        self.answer: Sequence[int] | None = None
        self._is_stored = isinstance(subject, Trace)
        self._news: deque[Callable[[], object]] = deque()
        self._kept: int | None = None

    def solve(self, cancelled: Callable[[], bool]) -> None:
        try:
            with clock.limit(None, cancelled):
                trace = self.settings.explain(self.puzzle, self)
            self._news.append(partial(setattr, self, "trace", trace))
        except RizumeError as error:
            self._news.append(partial(setattr, self, "error", error))
        except clock.OutOfTime:
            if not cancelled():
                raise

    def show(self, step: Step) -> None:
        self._news.append(partial(self.steps.append, step))

    def withdraw(self, kept: int) -> None:
        self._news.append(partial(self.cut_back, kept))

    def counted(self, solutions: Sequence[int]) -> None:
        self._news.append(partial(setattr, self, "answer", solutions))

    def cut_back(self, kept: int) -> None:
        super().cut_back(kept)
        self._kept = kept if self._kept is None else min(kept, self._kept)

    def take_in(self) -> int | None:
        """Returns how many of the steps that it had still stand, if any were withdrawn."""
        had = len(self.steps)
        self._kept = None
        for _ in range(len(self._news)):
            self._news.popleft()()
        return self._kept if self._kept is not None and self._kept < had else None

    @property
    def over(self) -> bool:
        return bool(self.trace or self.error)

    @property
    def unconfirmed(self) -> frozenset[str]:
        """The promises that no count has borne out."""
        is_counted = self.trace.outcome.found is not None if self.trace else self.answer is not None
        return NOTHING_ASSUMED if is_counted else PROMISES

    @property
    def first_doubted(self) -> int | None:
        """The number of the first step that leans on one."""
        if not (unconfirmed := self.unconfirmed):
            return None
        return next((number for number, step in enumerate(self.steps, 1) if step.assumes & unconfirmed), None)

    @property
    def can_count_on(self) -> bool:
        if self._is_stored or self.trace is None or registry.kind(self.puzzle.kind).solutions is None:
            return False
        return self.trace.verdict in ("unconfirmed", "timeout")

    def lift_limit(self) -> None:
        """For another `solve`, during which the steps stay."""
        self.settings = replace(self.settings, solver=replace(self.settings.solver, seconds=math.inf))
        self.seen = list(self.steps)
        self.trace = None
