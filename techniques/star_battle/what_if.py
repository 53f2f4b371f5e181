"""What-ifs that may use blocks and crowding. Those are slow to follow, so the kernel picks the stars worth trying."""

from collections.abc import Iterator
from itertools import islice

from rizume.engine.bits import bits
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.propagation import Supposition, propagation_of
from rizume.engine.solving.row import ANY_SIZE
from rizume.techniques.common import what_if as common
from rizume.techniques.common.guided import doomed_by_what_ifs

MOST_FOLLOWED = 6


def what_if(
    state: State,
    *,
    inside: Ladder = NO_ROWS,
    depth: int = 1,
    longest: int = ANY_SIZE,
    tries: int = 0,
    guided: bool = False,
) -> Iterator[Step]:
    if guided:
        return common.what_if(state, inside=inside, depth=depth, longest=longest, tries=tries, guided=True)
    return common.what_ifs(state, _promising, inside, depth, longest, tries)


def _promising(state: State) -> Iterator[Supposition]:
    """Stars that can be refuted, and of those the ones that decide most."""
    propagation = propagation_of(state)

    def left_open(star: Supposition) -> int:
        after = propagation.closure(state.supposing(*star))
        return after.open.bit_count() if after else 0

    stars = sorted(((cell, True) for cell in bits(state.open)), key=left_open)
    return islice(doomed_by_what_ifs(state, stars), MOST_FOLLOWED)
