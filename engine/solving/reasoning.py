"""The loop: take the easiest step, apply it, and start again from the top."""

from collections.abc import Iterator
from functools import partial

from rizume.engine import clock
from rizume.engine.errors import ProofError
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NOTHING_ASSUMED
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.promises import granted
from rizume.engine.solving.row import EasyRun, Move, after, finished
from rizume.engine.solving.verdict import Census
from rizume.engine.translatable import tr


class _PromiseFailed(Exception):
    """Ends a look down the ladder, whose state trusts too much. The rows below would be searched in vain."""


class Reasoning:
    """The steps from a state, one at a time. The oracle is asked only before one that assumes or supposes."""

    def __init__(self, state: State, ladder: Ladder, census: Census) -> None:
        self.state = state
        self.ladder = ladder
        self.census = census
        #: What the steps so far assume.
        self.assumes = NOTHING_ASSUMED

    def __iter__(self) -> Iterator[Step]:
        while True:
            state = self.state
            move = self._take_first()
            if move is None:
                return
            yield finished(move, state)

    def in_runs(self) -> Iterator[Move | EasyRun]:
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
        before = self.state
        assumes = move.assumes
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
