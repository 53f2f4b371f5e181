"""Dropping the steps that a way to its goal does not need, where easier ones are taken afresh between them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, with_states
from rizume.engine.solving.following import Follower
from rizume.engine.solving.path import Path
from rizume.engine.solving.row import EasyRun, Move
from rizume.engine.solving.slice import Footprint


class Leg(NamedTuple):
    """A step that might be dropped, the state before it, and the free steps that follow it."""

    before: State
    footprint: Footprint
    free: list[Move | EasyRun]


def pruned(start: State, steps: Sequence[Step], is_free: Callable[[Step], bool], follower: Follower) -> list[Step]:
    """Walking back, each step that is not free is left out on trial. It stays out if the goal is still reached."""
    opening, legs = _legs(start, steps, is_free)
    rest: list[Leg] = []
    for leg in reversed(legs):
        without = None if follower.allowance.spent else _taken_again(leg.before, rest, follower)
        rest = [leg, *rest] if without is None else without
    path = Path(start)
    for taken in opening:
        path.add(taken)
    for leg in rest:
        for taken in leg.footprint.step, *leg.free:
            path.add(taken)
    return list(path)


def _legs(
    start: State, steps: Sequence[Step], is_free: Callable[[Step], bool]
) -> tuple[list[Move | EasyRun], list[Leg]]:
    """Before them come the free steps at the start."""
    opening: list[Move | EasyRun] = []
    legs: list[Leg] = []
    for state, step in with_states(start, steps):
        if not is_free(step):
            legs.append(Leg(state, Footprint(state, step), []))
        elif legs:
            legs[-1].free.append(step)
        else:
            opening.append(step)
    return opening, legs


def _taken_again(state: State, legs: list[Leg], follower: Follower) -> list[Leg] | None:
    """From an earlier state. None if a step no longer finds what it read, or if they fall short of the goal."""
    again: list[Leg] = []
    for number, (before, footprint, _) in enumerate(legs):
        tick()
        if follower.goal(state):
            return again
        if (state.live, state.held) == (before.live, before.held):
            return again + legs[number:]
        if not footprint.fits(state):
            return None
        free, end = follower.onward(state.after(footprint.step.set, footprint.step.remove))
        again.append(Leg(state, footprint, free))
        state = end
    return again if follower.goal(state) else None
