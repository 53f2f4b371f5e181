"""Lines cannot cross, so each one parts the board in two.

1 . . 2      *Crossing:* follow a wall, be it the edge or lines already drawn. If you meet 1, 2, 1, 2, whichever line
. . . .      is drawn first parts the other pair. So no move may bring that about.
2 . . 1
             *Which side:* the same for three pairs or more. Clues that touch stay on one side of every other line, so a
             line that passes a clue on the wrong side parts some pair, however far away.
"""

from collections.abc import Iterator

from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.moves import TipMove, moves, refusal
from rizume.techniques.numberlink.pairs import tangle_of, tangled_pairs


def crossing(state: State[Numberlink]) -> Iterator[Step]:
    return _steps(state, range(2, 3))


def which_side(state: State[Numberlink]) -> Iterator[Step]:
    return _steps(state, range(3, len(state.puzzle.board.names)))


def _steps(state: State[Numberlink], pairs: range) -> Iterator[Step]:
    overview = overview_of(state)
    for move, labels in _tangling_moves(state):
        if len(labels) in pairs and (rule := tangle_of(move.drawn_on(overview), labels, kept=move.mask)):
            step = refusal(overview, move, rule)
            step.size = len(labels)
            yield step


@per_state
def _tangling_moves(state: State[Numberlink]) -> list[tuple[TipMove, list[int]]]:
    """Each with the pairs that would cross, the fewest first."""
    overview = overview_of(state)
    found = []
    for move in moves(state, of_strays=True):
        if labels := tangled_pairs(move.drawn_on(overview)):
            found.append((move, labels))
    return sorted(found, key=lambda each: len(each[1]))
