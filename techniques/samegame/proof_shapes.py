"""The shape of each SameGame move. What a move's name claims, the referee tests."""

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.proof_shape import ANY, exactly, rules_out
from rizume.puzzles.samegame.puzzle import SameGame
from rizume.puzzles.samegame.survey import BEST_MOVE, ONLY_MOVE, SEARCHED_MOVE, kept_survey


def _worse_moves(state: State[SameGame], step: Step) -> range:
    puzzle, packing = state.puzzle, state.puzzle.packing
    best, position = kept_survey(packing, puzzle.position(puzzle.start.live)), puzzle.position(state.live)
    if best is None:
        return ANY
    results = [best[packing.after(position, group)].plus(group) for group in packing.groups(position)]
    return exactly(sum(result < best[position] for result in results))


MOVE = rules_out({})
PROOF_SHAPES = {
    ONLY_MOVE: MOVE,
    BEST_MOVE: MOVE._replace(size=_worse_moves),
    SEARCHED_MOVE: MOVE,
}
