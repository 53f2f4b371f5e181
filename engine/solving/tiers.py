"""Which steps a reader need not stop for, and which one opens the puzzle."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from rizume.engine.model.step import Step
from rizume.engine.solving.row import Move

#: Unless a pipeline says otherwise, a row is routine up to this rating.
ROUTINE = 1.5


class Tiers(NamedTuple):
    """A step is *routine*, such as a single; or *basic*, such as a pair; or else *hard*."""

    #: The techniques that have routine rows, each with the highest rating of those. None leaves it to the rating.
    routine: Mapping[str, float] | None = None
    #: The highest rating of a basic step.
    basic: float = ROUTINE
    #: The techniques that people would name as the key to a puzzle, whatever follows them.
    keys: Collection[str] = ()

    def is_routine(self, move: Move) -> bool:
        if self.routine is None:
            return move.rating <= ROUTINE
        return move.technique in self.routine and move.rating <= self.routine[move.technique]

    def is_hard(self, move: Move) -> bool:
        return move.rating > self.basic and not self.is_routine(move)

    def key_step(self, steps: Sequence[Step]) -> int | None:
        """The number, from 1, of the first of the `keys`, or of the step after which the rest is easier by most."""
        numbered = [(number, step) for number, step in enumerate(steps, 1) if not self.is_routine(step)]
        if not numbered:
            return None
        for number, step in numbered:
            if step.technique in self.keys:
                return number
        hard = [(number, step) for number, step in numbered if self.is_hard(step)]
        hardest_left = self.basic if hard else min(step.rating for _, step in numbered) - 0.1
        key = None
        greatest_drop = 0.0
        for number, step in reversed(hard or numbered):
            drop = round(step.rating - hardest_left, 2)
            if drop > greatest_drop:
                key = number
                greatest_drop = drop
            hardest_left = max(hardest_left, step.rating)
        return key


#: Where the pipeline is not known.
BY_RATING = Tiers()
