"""A whole solve: the reasoning, with the count beside it.

The reasoning takes the promises on trust until the count answers. Where the answer would have changed a step, the
reasoning starts over with it. So a trace never depends on when the answer came.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from time import monotonic

from rizume.engine import clock
from rizume.engine.audience import Feed
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import LIBERTIES, NOTHING_ASSUMED, PROMISES
from rizume.engine.solving.counting import Counting, FirstAnswer, counting_for
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.options import DEFAULT_OPTIONS, SolverOptions
from rizume.engine.solving.path import Path
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.promises import borne_out, failed_promises, worth_assuming
from rizume.engine.solving.reasoning import Reasoning
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import NO_CENSUS, Census, Ending, proven

#: From so many candidates on, a search in plain Python may take seconds for one step.
LARGE = 2500
#: A large puzzle is counted after so many seconds of reasoning, even if no step has asked for it.
UNASKED_AFTER = 1.0
#: Gets the trace as it stands, if the steps end before the count does. It is stopped if that trace is refuted.
Meanwhile = Callable[[Trace], object]


def solve(
    puzzle: Puzzle,
    pipeline: Pipeline,
    options: SolverOptions = DEFAULT_OPTIONS,
    feed: Feed | None = None,
    meanwhile: Meanwhile | None = None,
) -> Trace:
    """Reason as far as the pipeline goes. `feed` gets each step as soon as it is found, and the caller finishes it."""
    start = puzzle.start.trusting(worth_assuming(puzzle, options.assume) | LIBERTIES)
    pipeline = pipeline.suited(puzzle)
    with clock.limit(options.seconds):
        count = counting_for(puzzle, options)
        try:
            return _unrefuted_trace(start, pipeline, count, feed, meanwhile)
        finally:
            count.stop()


def _unrefuted_trace(
    start: State, pipeline: Pipeline, count: Counting, feed: Feed | None, meanwhile: Meanwhile | None
) -> Trace:
    dropped = NOTHING_ASSUMED
    while True:
        trusting = start.trusting(start.trust - dropped) if dropped else start
        attempt = Attempt(trusting, pipeline, count, feed, provisional=bool(dropped))
        ending = attempt.reason()
        if (attempt.on_trust or dropped or meanwhile) and not ending.out_of_time and count.is_pending:
            if failed := failed_promises(ending):
                dropped |= failed
                if feed:
                    feed.start_over(failed)
                continue
            attempt.await_count(ending, meanwhile)
        if not attempt.is_refuted():
            trace = attempt.judged(ending, count)
            if not attempt.is_refuted():  # judging may have waited for the count
                return trace
        dropped = NOTHING_ASSUMED


class Attempt:
    """One run of reasoning from the start. It is broken off as soon as the count shows that it will not stand."""

    def __init__(self, start: State, pipeline: Pipeline, count: Counting, feed: Feed | None, provisional: bool) -> None:
        self.start = start
        self.pipeline = pipeline
        self.count = count
        self.feed = feed
        #: Whether it has asked the count, and gone on without an answer.
        self.on_trust = False
        #: Whether it only fills the time until the answer, since it lacks a promise or its end.
        self._is_provisional = provisional
        self._is_confirmed = False
        self._is_large = count.has_search and start.puzzle.size >= LARGE
        self._began = monotonic()
        self._watching: ExitStack | None = None
        self._is_broken_off = False

    def reason(self) -> Ending:
        solutions = self.count.answer
        if solutions is not None and not self._is_provisional:
            if self.feed:
                self.feed.start_over(PROMISES - borne_out(self.start.puzzle, solutions))
            self._confirm(solutions)
        reasoning = Reasoning(self.start, self._ladder(solutions), FirstAnswer(self._ask))
        steps = Path(self.start)
        try:
            if self._is_large or self._is_provisional:
                self._watch()
            moves = reasoning if self.feed else reasoning.in_runs()  # only an audience needs each step made
            for taken in moves:
                steps.add(taken)
                if self._watching:
                    self.count.renew()
                if self.feed and isinstance(taken, Step):
                    self.feed.add(taken)
        except clock.OutOfTime:
            self._is_provisional |= self._is_broken_off
            return Ending(reasoning.state, steps, reasoning.assumes, out_of_time=not self._is_broken_off)
        finally:
            if self._watching:
                self._watching.close()
        return Ending(reasoning.state, steps, reasoning.assumes)

    def is_refuted(self) -> bool:
        """Whether the count has answered, and the steps might be others had it done so at once."""
        if self._is_confirmed:
            return False
        solutions = self.count.answer
        if solutions is None:
            return False
        if self._is_provisional or (len(solutions) > 1 and (self.on_trust or self._is_large)):
            return True
        if self.on_trust and not self.start.trust <= borne_out(self.start.puzzle, solutions):
            return True
        self._confirm(solutions)
        return False

    def await_count(self, ending: Ending, meanwhile: Meanwhile | None) -> None:
        """Unless the steps have proven the verdict by themselves."""
        if outcome := proven(ending):
            if self.count.taken:
                self.count.settle(list(outcome.solutions))
            return
        if meanwhile:
            was_overdue = self.count.is_overdue
            with suppress(clock.OutOfTime), clock.limit(None, self.is_refuted):
                meanwhile(self.judged(ending, NO_CENSUS))
            if not was_overdue:
                self.count.renew()
        self.count.wait_for_answer()

    def judged(self, ending: Ending, census: Census) -> Trace:
        puzzle = self.start.puzzle
        outcome = registry.kind(puzzle.kind).judge(ending, census)
        return Trace(
            puzzle,
            ending.steps,
            outcome,
            ending.assumes,
            grade=self.pipeline.grade(self.start, ending.steps) if outcome.is_reached else None,
            pipeline=self.pipeline.name,
            scale=self.pipeline.scale,
            style=self.pipeline.style,
            tiers=self.pipeline.tiers,
        )

    def _confirm(self, solutions: Sequence[int]) -> None:
        self._is_confirmed = True
        if self.feed:
            self.feed.audience.counted(solutions)

    def _ladder(self, solutions: Sequence[int] | None) -> Ladder:
        """A large puzzle with several solutions is not worth the searches that run in plain Python."""
        if self._is_large and len(solutions or ()) > 1:
            return Ladder([row for row in self.pipeline.rows if row.routine or row.scanner or row.technique.chooses])
        return self.pipeline.ladder

    def _ask(self) -> list[int] | None:
        solutions = self.count.quick_answer()
        if solutions is None and self.count.taken:
            self.on_trust = True
            self.count.renew()
            self._watch()
        elif self.is_refuted():
            self._is_broken_off = True
            raise clock.OutOfTime
        return solutions

    def _watch(self) -> None:
        """From here on each tick looks at the count. Most small puzzles never pay for that."""
        if not self._watching:
            self._watching = ExitStack()
            self._watching.enter_context(clock.limit(None, self._must_stop))

    def _must_stop(self) -> bool:
        if self._is_confirmed:
            return False
        if monotonic() > self._began + UNASKED_AFTER:
            self.count.start()
        if self.is_refuted() or (self.on_trust and self.count.is_overdue and not self._is_confirmed):
            self._is_broken_off = True
        return self._is_broken_off
