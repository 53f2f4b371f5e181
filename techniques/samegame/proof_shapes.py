"""The shape of each SameGame move. What a move's name claims, `judging.py` tests."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ANY, exactly, rules_out
from rizume.puzzles.samegame.every_line import BEST_MOVE, ONLY_MOVE, SEARCHED_MOVE, cached_best_payoffs, move_payoffs
from rizume.puzzles.samegame.puzzle import SameGame


def _worse_moves(state: State[SameGame], step: Step) -> range:
    puzzle = state.puzzle
    best = cached_best_payoffs(puzzle.packing, puzzle.position(puzzle.start.live))
    if best is None:
        return ANY
    position = puzzle.position(state.live)
    payoffs = move_payoffs(puzzle.packing, position, best)
    return exactly(sum(payoff < best[position] for payoff in payoffs.values()))


MOVE = rules_out({})
PROOF_SHAPES = {
    ONLY_MOVE: MOVE,
    BEST_MOVE: MOVE._replace(size=_worse_moves),
    SEARCHED_MOVE: MOVE,
}
