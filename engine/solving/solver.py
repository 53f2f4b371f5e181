"""The loop: take the easiest step, apply it, and start again from the top.

The count runs beside the loop, which takes the promises on trust until it answers. Where the answer would have changed
a step, the reasoning starts over with it. So a trace never depends on when the answer came.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic

from rizume.engine import clock
from rizume.engine.audience import Feed
from rizume.engine.errors import ProofError
from rizume.engine.frozen import frozen
from rizume.engine.kinds import registry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import FULL, LIBERTIES, NOTHING_ASSUMED, PROMISES, UNIQUE
from rizume.engine.solving import oracle
from rizume.engine.solving.counting import Counting, Glance
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.path import Path
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.row import Move, Run, after, finished
from rizume.engine.solving.trace import Trace
from rizume.engine.solving.verdict import Census, Ending, proven
from rizume.engine.translatable import tr

#: With no time limit, the count is given up after so many seconds in which no step and no solution was found.
COUNT_BUDGET = 30.0
#: From so many candidates on, a search in plain Python may take seconds for one step.
LARGE = 2500
#: A large puzzle is counted after so many seconds of reasoning, even if no step has asked for it.
UNASKED_AFTER = 1.0


@frozen
class Terms:
    """On what terms a puzzle is solved."""

    assume: frozenset[str] = PROMISES
    seconds: float | None = None
    #: The count stops at this many solutions.
    limit: int = 2
    oracle: str = "sat"


DEFAULT_TERMS = Terms()


def count_budget(terms: Terms) -> float:
    """Under any time limit, even an infinite one, that limit alone holds."""
    return COUNT_BUDGET if terms.seconds is None and clock.deadline() == math.inf else math.inf


def take_census(puzzle: Puzzle, terms: Terms = DEFAULT_TERMS, budget: float = math.inf) -> Census:
    return Census(_search(puzzle, terms), terms.limit, budget)


def _search(puzzle: Puzzle, terms: Terms) -> Callable[[], Iterator[int]] | None:
    search = registry.kind(puzzle.kind).solutions
    return partial(search, puzzle, oracle.backend(terms.oracle)) if search else None


def granted(puzzle: Puzzle, census: Census) -> frozenset[str]:
    """The setter's promises that the oracle bears out. Without its answer they are taken on trust."""
    return PROMISES | LIBERTIES if census.solutions is None else _borne_out(puzzle, census.solutions)


def _borne_out(puzzle: Puzzle, solutions: Sequence[int]) -> frozenset[str]:
    return UNIQUE | LIBERTIES | puzzle.promises(solutions[0]) if len(solutions) == 1 else LIBERTIES


def _worth_assuming(puzzle: Puzzle, terms: Terms) -> frozenset[str]:
    """A kind that never promises to be full would have its steps thrown away as soon as a slow count answered."""
    return terms.assume - FULL if type(puzzle).promises is Puzzle.promises else terms.assume


class _PromiseFailed(Exception):
    """Ends a look down the ladder, whose state trusts too much. The rows below would be searched in vain."""


class Reasoning:
    """The steps from a state, one at a time. The oracle is asked only before one that assumes or supposes."""

    def __init__(self, state: State, ladder: Ladder, census: Census) -> None:
        self.state, self.ladder, self.census = state, ladder, census
        self.assumes = frozenset[str]()

    def __iter__(self) -> Iterator[Step]:
        while True:
            state = self.state
            move = self._take_first()
            if move is None:
                return
            yield finished(move, state)

    def in_runs(self) -> Iterator[Move | Run]:
        """The same steps, with those of the easy rows taken a run at a time, and none made that need not be."""
        while True:
            run, self.state = self.ladder.run(self.state)
            yield run
            move = self._take_first(skip=len(run.rows))
            if move is None:
                return
            yield move

    def _take_first(self, skip: int = 0) -> Move | None:
        puzzle = self.state.puzzle
        while not (puzzle.solved_in(self.state) or self._is_broken() or self.state.clashes):
            clock.tick()
            state = self.state
            try:
                move = self.ladder.first_move(state, partial(self._may_suppose, state), skip)
            except _PromiseFailed:
                continue
            if move and move.assumes:
                self._check_promises()
            if self.state is not state:
                continue  # a promise has failed: look again without it
            if move:
                self._take(move)
            return move
        return None

    def _is_broken(self) -> bool:
        """A rule that rests on a promise counts only while that is granted."""
        rule = self.state.puzzle.broken_in(self.state)
        if rule and rule.assumes:
            self._check_promises()
            rule = self.state.puzzle.broken_in(self.state)
        return rule is not None

    def _take(self, move: Move) -> None:
        before, assumes = self.state, move.assumes
        self.state = after(move, before)
        if self.state.live == before.live and self.state.held == before.held:
            raise ProofError(tr("the technique {technique} gave a step that changes nothing", technique=move.technique))
        if not assumes <= before.trust:
            raise ProofError(tr("the technique {technique} assumes what it was not granted", technique=move.technique))
        self.assumes |= assumes

    def _check_promises(self) -> None:
        trust = self.state.trust & granted(self.state.puzzle, self.census)
        if trust != self.state.trust:
            self.state = self.state.trusting(trust)

    def _may_suppose(self, state: State) -> bool:
        self._check_promises()
        if self.state is not state:
            raise _PromiseFailed
        return len(self.census.solutions or ()) < 2


class Attempt:
    """One run of reasoning from the start. It is broken off as soon as the count shows that it will not stand."""

    def __init__(self, start: State, pipeline: Pipeline, count: Counting, feed: Feed | None, makeshift: bool) -> None:
        self.start, self.pipeline, self.count, self.feed = start, pipeline, count, feed
        #: Whether it has asked the count, and gone on without an answer.
        self.on_trust = False
        #: Whether it only fills the time until the answer, since it lacks a promise or its end.
        self._is_makeshift = makeshift
        self._is_confirmed = False
        self._is_large = count.has_search and start.puzzle.size >= LARGE
        self._began = monotonic()
        self._watching: ExitStack | None = None
        self._is_broken_off = False

    def reason(self) -> Ending:
        solutions = self.count.answer
        if solutions is not None and not self._is_makeshift:
            if self.feed:
                self.feed.start_over(PROMISES - _borne_out(self.start.puzzle, solutions))
            self._confirm(solutions)
        reasoning = Reasoning(self.start, self._ladder(solutions), Glance(self._ask))
        steps = Path(self.start)
        try:
            if self._is_large or self._is_makeshift:
                self._watch()
            for taken in reasoning if self.feed else reasoning.in_runs():
                steps.add(taken)
                if self._watching:
                    self.count.renew()
                if self.feed and isinstance(taken, Step):
                    self.feed.add(taken)
        except clock.OutOfTime:
            self._is_makeshift |= self._is_broken_off
            return Ending(reasoning.state, steps, reasoning.assumes, out_of_time=not self._is_broken_off)
        finally:
            if self._watching:
                self._watching.close()
        return Ending(reasoning.state, steps, reasoning.assumes)

    def is_refuted(self) -> bool:
        """Whether the count has answered, and the steps might be others had it done so at once."""
        if self._is_confirmed or (solutions := self.count.answer) is None:
            return False
        if self._is_makeshift or (len(solutions) > 1 and (self.on_trust or self._is_large)):
            return True
        if self.on_trust and not self.start.trust <= _borne_out(self.start.puzzle, solutions):
            return True
        self._confirm(solutions)
        return False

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
        solutions = self.count.glance()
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


def solve(
    puzzle: Puzzle,
    pipeline: Pipeline,
    terms: Terms = DEFAULT_TERMS,
    feed: Feed | None = None,
    meanwhile: Callable[[Trace], object] | None = None,
) -> Trace:
    """Reason as far as the pipeline goes. `feed` gets each step as soon as it is found, and the caller finishes it.

    If the steps end before the count does, `meanwhile` gets the trace as it stands. It is stopped if that is refuted.
    """
    start, pipeline = puzzle.start.trusting(_worth_assuming(puzzle, terms) | LIBERTIES), pipeline.suited(puzzle)
    with clock.limit(terms.seconds):
        kind = registry.kind(puzzle.kind)
        search = _search(puzzle, terms) if kind.is_counted(puzzle) else None
        count = Counting(search, terms.limit, count_budget(terms), kind.counts_quickly)
        try:
            return _lasting_trace(start, pipeline, count, feed, meanwhile)
        finally:
            count.stop()


def _lasting_trace(
    start: State, pipeline: Pipeline, count: Counting, feed: Feed | None, meanwhile: Callable[[Trace], object] | None
) -> Trace:
    dropped = NOTHING_ASSUMED
    while True:
        trusting = start.trusting(start.trust - dropped) if dropped else start
        attempt = Attempt(trusting, pipeline, count, feed, makeshift=bool(dropped))
        ending = attempt.reason()
        if (attempt.on_trust or dropped or meanwhile) and not ending.out_of_time and count.is_pending:
            if failed := _failed_promises(ending):
                dropped |= failed
                if feed:
                    feed.start_over(failed)
                continue
            _await_count(attempt, ending, meanwhile)
        if not attempt.is_refuted():
            trace = _judged(attempt, ending, count)
            if not attempt.is_refuted():  # judging may have waited for the count
                return trace
        dropped = NOTHING_ASSUMED


def _failed_promises(ending: Ending) -> frozenset[str]:
    """Steps that end in a contradiction show only that what they lean on is not all true. `full` is doubted first."""
    rule = ending.state.puzzle.broken_in(ending.state)
    if not (rule or ending.state.clashes):
        return NOTHING_ASSUMED
    leaned_on = PROMISES & (ending.assumes | (rule.assumes if rule else NOTHING_ASSUMED))
    return leaned_on & FULL or leaned_on


def _await_count(attempt: Attempt, ending: Ending, meanwhile: Callable[[Trace], object] | None) -> None:
    count = attempt.count
    if outcome := proven(ending):
        if count.taken:
            count.settle(list(outcome.solutions))
        return
    if meanwhile:
        was_overdue = count.is_overdue
        with suppress(clock.OutOfTime), clock.limit(None, attempt.is_refuted):
            meanwhile(_judged(attempt, ending, Census(None)))
        if not was_overdue:
            count.renew()
    count.wait_for_answer()


def _judged(attempt: Attempt, ending: Ending, census: Census) -> Trace:
    puzzle, pipeline, steps = attempt.start.puzzle, attempt.pipeline, ending.steps
    outcome = registry.kind(puzzle.kind).judge(ending, census)
    grade = pipeline.grade(attempt.start, steps) if outcome.is_reached else None
    return Trace(
        puzzle, steps, outcome, ending.assumes, grade, pipeline.name, pipeline.scale, pipeline.style, pipeline.tiers
    )
