"""Sudoku's what-ifs. Each may use more than the one before.

Nishio keeps to one digit. A forcing chain follows links that are strong already, from every candidate of a cell
or every place of a digit. A dynamic chain also uses the links that its own removals make, and may use simple
patterns. A nested chain may use chains and other what-ifs, to any depth.
"""

from typing import Any

from rizume.engine.kernel.board import Board, Finding, Scan
from rizume.engine.kernel.forcing import OneDigitContradictions, StaticChains
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.row import Row
from rizume.engine.solving.scanner import Scanner
from rizume.engine.solving.technique import Technique
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.forcing import Dynamic, forcing_step
from rizume.techniques.sudoku.singles import BRIEF, named_single

#: The techniques that have a shorter wording for use inside a case.
TOLD_BRIEFLY = "hidden-single", "naked-single", "pointing", "claiming", "naked-pair", "hidden-pair", "x-wing"


def _forcing(state: State[Sudoku], *, extended: bool = True) -> Scan:
    """`extended` adds what Sudoku Explainer passes over: a digit whose first place is a cell with two candidates."""
    return StaticChains(extended)


def _dynamic(state: State[Sudoku], *, inside: Ladder = NO_ROWS) -> Scan:
    return Dynamic(state, inside)


def _nested(
    state: State[Sudoku], *, inside: Ladder = NO_ROWS, tries: int = 0, among: int = 0, deepening: bool = False
) -> Scan:
    if deepening:
        return Deepening(state, inside, tries, among)
    return Dynamic(state, inside, tries, among)


class Deepening(Scan):
    """It puts itself inside, again and again, until something breaks."""

    def __init__(self, state: State[Sudoku], inside: Ladder, tries: int, among: int) -> None:
        self._state = state
        self._inside = inside
        self._tries = tries
        self._among = among

    def find(self, board: Board, most: int) -> list[Finding]:
        inside = self._inside
        for _ in range(board.open_count):
            if findings := Dynamic(self._state, inside, self._tries, self._among).find(board, most):
                return findings
            inside = Ladder([*inside.rows, Row(NESTED_CHAIN, 0, {"inside": inside, "tries": 1})])
        return []


def _step(state: State[Sudoku], step: Step, *details: Any) -> Step:
    step = forcing_step(state, step, *details, single=named_single)
    for inner in step.inner_steps:
        if inner.technique in TOLD_BRIEFLY:
            inner.say = BRIEF
    return step


nishio = Scanner(lambda state: OneDigitContradictions(state.puzzle.layout.grid), _step)
forcing_chain = Scanner(_forcing, _step)
dynamic_chain = Scanner(_dynamic, _step)
nested_chain = Scanner(_nested, _step)
NESTED_CHAIN = Technique("nested-chain", nested_chain, supposes=True)
