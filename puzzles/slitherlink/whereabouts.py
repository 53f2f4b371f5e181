"""Where a hint points: at the numbers that a step reads, or else at its dot or its edges."""

from typing import Any

from rizume.engine.bits import bits, mask_of
from rizume.engine.kinds.whereabouts import MOST_PLACES
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.slitherlink.puzzle import Slitherlink


def whereabouts(state: State[Slitherlink], step: Step) -> Any:
    told = [rule.says for rule in step.because]
    numbers = [Message("number-at", says.args) for says in told if says.key == "rule.clue"]
    dots = [says.args["dot"] for says in told if says.key == "lines.dot"]
    if numbers or dots:
        return Listing(numbers[:2] or dots[:1])
    return state.puzzle.say("cells", mask_of(bits(step.set | step.remove)[:MOST_PLACES]))
