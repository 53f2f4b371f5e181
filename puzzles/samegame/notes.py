"""What is said beside the board."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import lowest
from rizume.engine.kinds.spots import spot_name
from rizume.engine.message import Listing, Message
from rizume.engine.model.step import Step, replay
from rizume.puzzles.samegame.puzzle import SameGame


def notes(puzzle: SameGame, steps: Sequence[Step] | None) -> Sequence[Any]:
    """Each move by where one of its tiles stands at the time."""
    if not steps:
        return []
    moves = zip(replay(puzzle.start, steps), steps, strict=False)
    spots = [puzzle.spots(state.live)[lowest(step.remove)] for state, step in moves]
    return [Message("moves", {"tiles": Listing(list(map(spot_name, spots)), "comma")})]
