"""Where no color is given, the colors can be named and chosen. The checker allows each only in its place."""

from rizume.engine.bits import lowest, several
from rizume.engine.check import checker
from rizume.engine.errors import ProofError
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import CHOICE, NAMING
from rizume.engine.solving.proof_shape import sort_of
from rizume.engine.translatable import tr
from rizume.puzzles.map.obstacles import SORTS
from rizume.puzzles.map.puzzle import Map


def confirm(state: State[Map], step: Step) -> None:
    """Any one clique may be named. A second one might contradict it, so naming comes first and stands alone."""
    if step.assumes & NAMING:
        others = [rule for rule in step.rules if sort_of(rule) not in SORTS]
        if state.live != state.puzzle.start.live or len(others) > 1:
            raise ProofError(tr("only the first step may name the colors, and by one clique alone"))
    if step.assumes & CHOICE and not _is_bare_choice(state, step):
        raise ProofError(tr("a choice must be a step by itself, and take one of several colors that are left"))
    checker.confirm(state, step)


def _is_bare_choice(state: State[Map], step: Step) -> bool:
    """So no deduction can hide a choice among its reasons, nor a forced color pass for a chosen one."""
    if step.cases or step.remove or [rule.scope for rule in step.because] != [step.set]:
        return False
    left = state.puzzle.colors_of(state.puzzle.region(lowest(step.set))) & state.live
    return bool(step.set & left) and several(left)
