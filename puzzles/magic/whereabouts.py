"""Where a hint points."""

from rizume.engine.kinds.whereabouts import looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import LineSum


def whereabouts(state: State[MagicSquare], step: Step) -> Listing:
    """At the lines, where a step combines several or finds the sum: their empty cells would tell little."""
    lines = [rule.line.says for rule in step.because if isinstance(rule, LineSum)]
    if len(lines) > 1 or (lines and state.puzzle.sum_in(state) is None):
        return Listing(lines)
    return looked_at(state, step)
