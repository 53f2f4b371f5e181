"""The shape of each magic square technique's proof."""

from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ONE, SOME, ProofShape, between, places, rules_out, sort_of
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import LineSum
from rizume.techniques.common.proof_shapes import WHAT_IF

LINE = {"row col diag": ONE}


def _empty_cells(state: State[MagicSquare], step: Step) -> int:
    rule = step.rules[0]
    return len(rule.gap(state).cells) if isinstance(rule, LineSum) else 0


def _keeps_to_bounds(state: State[MagicSquare], step: Step) -> bool:
    """The numbers that go are all above, or all below, those that the line keeps."""
    kept = step.rules[0].scope & state.open & ~step.remove
    gone = state.puzzle.numbers_of(step.remove)
    left = state.puzzle.numbers_of(kept)
    return _empty_cells(state, step) > 2 and (not left or min(gone) > max(left) or max(gone) < min(left))


def _cited(step: Step, sorts: str) -> int:
    return sum(sort_of(rule) in sorts.split() for rule in step.rules)


def _is_a_combination(state: State[MagicSquare], step: Step) -> bool:
    """Stored traces cite one named set of cells instead."""
    if _cited(step, "hidden"):
        return len(step.rules) == 1
    return isinstance(step.proof, Weighted) and _cited(step, "row col diag") > 1


def _leaves_at_most(state: State[MagicSquare], step: Step, cells: int) -> bool:
    if _cited(step, "hidden"):
        return cells > 2 or _empty_cells(state, step) <= cells
    return _cited(step, "cell") <= cells


PROOF_SHAPES = {
    "magic-sum": ProofShape(LINE, between(0, 1), tests=[lambda state, step: _empty_cells(state, step) == 0]),
    "last-cell": places(LINE, lambda state, step: _empty_cells(state, step) == 1),
    "only-number": places({"cell": ONE}),
    "used-once": places({"number": ONE}),
    "combinations": rules_out(LINE)._replace(
        options={"cells": lambda state, step, cells: _empty_cells(state, step) == cells}
    ),
    "sum-bounds": rules_out(LINE, _keeps_to_bounds),
    "hidden-line": ProofShape(
        {"hidden row col diag": SOME, "cell": between(0, 3)},
        sets=between(0, 1),
        tests=[_is_a_combination],
        options={"cells": _leaves_at_most, "lines": lambda state, step, lines: _cited(step, "row col diag") <= lines},
    ),
    "what-if": WHAT_IF,
}
