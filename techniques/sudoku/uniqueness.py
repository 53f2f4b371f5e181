"""Uniqueness: a puzzle with one solution holds no pattern whose digits could be swapped.

    12 ┄┄ 12       Four cells in two rows, two columns and two boxes, none of them a clue. If the last cell
    12 ┄┄ 125      took 1 or 2, the 1s and 2s could change places. So it is 5.

A *loop* is the same with more cells. An *avoidable* rectangle has corners that the solver has filled.
A *BUG* is the whole grid: every cell with two candidates, and every digit twice in each house.

The cells' other candidates are the *guards*, and one of them holds. Players number the ways to use that:

1. All guards are in one cell, so that cell takes one.
2. All guards are one digit, so that digit goes from the cells that see them all.
3. The guards' cells share a house, and act there as one cell of a naked or hidden set.
4. Two cells have guards, and one digit of the swap must go in one of them, so the other digit goes from both.
"""

from typing import Any

from rizume.engine.bits import mask_of
from rizume.engine.kernel.board import ALL, Board, Finding, Scan
from rizume.engine.kernel.swaps import AVOIDABLE, HIDDEN, NUMBERED, Bug, Loops, Rectangles
from rizume.engine.message import Message
from rizume.engine.model.boards import board_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import UNIQUE, scope_of
from rizume.engine.solving.row import ANY_SIZE
from rizume.engine.solving.scanner import Scanner, worded
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.swap import swap
from rizume.techniques.sudoku.one_holds import one_holds

FINDS_NOTHING = Scan()


class KeepingTheRules(Scan):
    """Of a scan's swaps, those that no added rule could tell from their twin."""

    def __init__(self, scan: Scan, puzzle: Sudoku) -> None:
        self._scan = scan
        self._puzzle = puzzle

    def find(self, board: Board, most: int) -> list[Finding]:
        return [finding for finding in self._scan.find(board, ALL) if self._keeps_them(finding)]

    def _keeps_them(self, finding: Finding) -> bool:
        _, swapped, *_ = finding.details
        return self._puzzle.keeps_its_rules(mask_of(swapped))


def _if_sound(state: State[Sudoku], scan: Scan) -> Scan:
    if not state.trust >= UNIQUE:
        return FINDS_NOTHING
    return KeepingTheRules(scan, state.puzzle) if state.puzzle.is_variant else scan


def _rectangles(state: State[Sudoku], use: int, extended: bool = True) -> Scan:
    puzzle = state.puzzle
    return _if_sound(state, Rectangles(puzzle.layout.grid, board_of(puzzle.start), use, extended))


def _unique_rectangles(state: State[Sudoku], *, extended: bool = True) -> Scan:
    """`extended` adds what Sudoku Explainer lacks: type 6, missing candidates, and hidden sets of any size."""
    return _rectangles(state, NUMBERED, extended)


def _loops(state: State[Sudoku], *, fewest: int = 6, most: int = ANY_SIZE, extended: bool = True) -> Scan:
    """Of `fewest` to `most` cells."""
    grid = state.puzzle.layout.grid
    return _if_sound(state, Loops(grid, min(fewest, ALL), min(most, ALL), extended))


def _bug(state: State[Sudoku]) -> Scan:
    """A step's size is 0 for type 1, 1 for types 2 and 4, and one more for each other cell of a naked set."""
    return _if_sound(state, Bug(state.puzzle.layout.grid))


def _step(
    state: State[Sudoku], step: Step, way: str, swapped: list[int], guards: list[int], more: dict[str, Any]
) -> Step:
    layout = state.puzzle.layout
    candidates = mask_of(swapped)
    rules = step.because
    marks = {"base": candidates & state.live, "pivot": mask_of(guards), "cover": scope_of(rules) & state.live}
    danger = _danger(state, candidates, marks["pivot"])
    args: dict[str, Any] = {"swap": candidates, "rules": rules, "danger": danger}
    if way == "deadly.one-digit":
        args["ends"] = one_holds(state, [marks["pivot"]], step.remove)
    if way == "deadly.naked-set":
        args["taken"] = marks["pivot"] | marks["cover"]
    if "digit" in more:
        args["digit"] = more["digit"] + 1
    if "house" in more:
        args["house"] = layout.houses[more["house"]]
    if "rest" in more:
        args["rest"] = layout.in_cells(mask_of(more["rest"]))
    step.because = [swap(state.puzzle, candidates), *rules]
    return worded(step, way, args, marks)


def _danger(state: State[Sudoku], candidates: int, guards: int) -> Message:
    """How the puzzle would get a second solution."""
    if len(state.puzzle.layout.digits_in(candidates)) > 2:
        return Message("danger.grid", {"guards": guards})
    return Message("danger.filled" if candidates & state.held else "danger.cells", {"swap": candidates})


def _hidden_step(state: State[Sudoku], step: Step, *details: Any) -> Step:
    """With the two corners beside the one that loses a digit, and the corner opposite it."""
    layout = state.puzzle.layout
    lines = layout.in_cells(layout.cells(scope_of(step.because)))
    corner = layout.in_cells(layout.cells(step.remove))
    step = _step(state, step, *details)
    args = step.args or {}
    step.args = {**args, "beside": args["swap"] & lines & ~corner, "opposite": args["swap"] & ~lines}
    return step


unique_rectangle = Scanner(_unique_rectangles, _step, UNIQUE)
hidden_rectangle = Scanner(lambda state: _rectangles(state, HIDDEN), _hidden_step, UNIQUE)
avoidable_rectangle = Scanner(lambda state: _rectangles(state, AVOIDABLE), _step, UNIQUE)
unique_loop = Scanner(_loops, _step, UNIQUE)
bug = Scanner(_bug, _step, UNIQUE)
