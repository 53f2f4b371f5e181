"""Rows of techniques, and which step comes next."""

from collections.abc import Callable, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from rizume.engine.clock import tick
from rizume.engine.frozen import frozen
from rizume.engine.kernel.board import Scan
from rizume.engine.model.boards import board_of, state_of
from rizume.engine.model.groups import Groups
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import EasyRun, Move, Row, finished


@frozen
class Ladder:
    """Rows, easiest first."""

    rows: Sequence[Row] = ()

    def first(self, state: State) -> Step | None:
        move = self.first_move(state)
        return finished(move, state) if move else None

    def first_move(self, state: State, may_suppose: Callable[[], bool] | None = None, skip: int = 0) -> Move | None:
        """That of the first row that has one, or the best of that row's pool. So many rows are known to have none."""
        best: Move | None = None
        pool = ""
        for row in self.rows[skip:]:
            if best and row.pool != pool:
                break
            if best and row.rating >= best.rating:
                continue
            if row.pool:  # past the quick rows
                tick()
            if row.technique.supposes and may_suppose and not may_suppose():
                continue
            move = row.first_move(state, best.rating if best else None)
            if move:
                if not row.pool:
                    return move
                best = move
                pool = row.pool
        return best

    @cached_property
    def _easy_scans(self) -> WeakKeyDictionary[Groups, tuple[list[Scan], bool]]:
        """Those that have been needed so far, and whether they are all."""
        return WeakKeyDictionary()

    def run(self, state: State) -> tuple[EasyRun, State]:
        """Take the steps of the easy rows for as long as there are any. With them comes the state that they reach.

        The *easy* rows are the first ones, for as long as the kernel can choose among them by itself.
        """
        if not self.rows or not self.rows[0].is_easy:
            return EasyRun((), []), state
        groups = state.puzzle.groups
        board = board_of(state).copy()
        scans, are_all = self._easy_scans.get(groups) or ([], False)
        findings = board.run(scans)
        while not are_all and board.open_count and not board.broken:
            row = self.rows[len(scans)] if len(scans) < len(self.rows) else None
            if row and row.is_easy and row.scanner:
                scans = [*scans, row.scanner.scan(state, **row.options)]
                findings += board.run(scans)
            else:
                are_all = True
            self._easy_scans[groups] = scans, are_all
        return EasyRun(self.rows[: len(scans)], findings), state_of(board, state)


NO_ROWS = Ladder()
