"""The backward slice: which of some steps are needed for where they lead.

A step *reads* the candidates of its rules and of its marks, and what the steps in its cases read. Walking back, each
step is left out on trial, and stays out if the later ones still read the same. So their words stay true as well as
their proofs. The bookkeeping is replayed with them, and no kind has to say what that rests on.
"""

from collections.abc import Sequence

from rizume.engine.bits import union
from rizume.engine.clock import tick
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, with_states
from rizume.engine.rules.rule import scope_of


def leading_to_last(start: State, steps: Sequence[Step]) -> list[Step]:
    """The last step, after those that it needs. None of those can be left out."""
    kept: list[Footprint] = []
    for state, step in reversed(with_states(start, steps)):
        tick()
        if not kept or not read_the_same(state, kept):
            kept.insert(0, Footprint(state, step))
    return [footprint.step for footprint in kept]


def needed(start: State, steps: Sequence[Step], candidates: int) -> list[Step]:
    """The steps that it takes to decide as much about these candidates as all of them do."""
    return leading_to_last(start, [*steps, _reading(candidates)])[:-1]


def _reading(candidates: int) -> Step:
    return Step(marks={"base": candidates})


class Footprint:
    """A step, with what it read in the state in which it was taken."""

    def __init__(self, state: State, step: Step) -> None:
        self.step = step
        told = step.because if step.depth else step.rules  # a pattern's words tell all its rules as they stand here
        self.read = scope_of(told) | step.reads | union((step.marks or {}).values())
        self.live = state.live & self.read
        self.held = state.held & self.read
        self._decides = (step.set | step.remove) & state.open
        #: For each case: its steps, and then one that reads how it ends.
        self.cases: list[list[Footprint]] = []
        for case in step.cases:
            end = _reading(case.breaks.scope if case.breaks else step.set | step.remove)
            self.cases.append(list(map(Footprint, case.states(state), [*case.steps, end])))

    def fits(self, state: State) -> bool:
        """Whether the step could be taken there instead: it reads the same, and all that it decides is still open."""
        return not self._decides & ~state.open and read_the_same(state, [self])


def read_the_same(state: State, steps: Sequence[Footprint]) -> bool:
    """Whether each step finds what it read before, if they are taken from this state."""
    for footprint in steps:
        step = footprint.step
        if state.live & footprint.read != footprint.live or state.held & footprint.read != footprint.held:
            return False
        for number, case in enumerate(step.cases):
            if not read_the_same(state.supposing(case.candidate, case.holds), footprint.cases[number]):
                return False
        if footprint is not steps[-1]:
            state = state.after(step.set, step.remove)
    return True
