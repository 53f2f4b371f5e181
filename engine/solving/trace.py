"""A trace is a puzzle and its steps, with what came of them."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rizume.engine.bits import mask_of
from rizume.engine.frozen import frozen
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.engine.rules.rule import NOTHING_ASSUMED, PROMISES
from rizume.engine.solving.path import findings_of, tally_of
from rizume.engine.solving.pipeline import Grade
from rizume.engine.solving.tiers import BY_RATING, Tiers
from rizume.engine.solving.verdict import Outcome


@frozen
class Trace:
    puzzle: Puzzle
    steps: Sequence[Step]
    outcome: Outcome
    assumes: frozenset[str]
    #: Only where logic reached a solution.
    grade: Grade | None
    #: The pipeline's name, scale and style.
    pipeline: str
    scale: str = ""
    style: str = ""
    tiers: Tiers = BY_RATING
    #: Which path the steps are. The grade is always that of the easiest.
    path: str = "easiest"
    #: The number, from 1, of the step that opens the puzzle.
    key_step: int | None = None

    @property
    def verdict(self) -> str:
        return self.outcome.verdict

    @property
    def unconfirmed(self) -> frozenset[str]:
        """The promises that its steps assume, and that no count has borne out."""
        return self.assumes & PROMISES if self.outcome.found is None else NOTHING_ASSUMED

    @property
    def what_if(self) -> int:
        """How deeply the reasoning had to suppose."""
        return tally_of(self.steps).depth

    @property
    def techniques(self) -> Counter[str]:
        """How many steps each one gave."""
        return Counter(tally_of(self.steps).techniques)

    @property
    def differ(self) -> list[str]:
        """Between the first two solutions."""
        return differing(self.puzzle, *self.outcome.solutions[:2])

    @cached_property
    def states(self) -> list[State]:
        return replay(self.puzzle.start, self.steps)

    @property
    def end(self) -> State:
        """The state that the steps reach."""
        state = self.puzzle.start
        for finding in findings_of(self.steps):
            state = state.after(mask_of(finding.placed), mask_of(finding.removed))
        return state

    @property
    def turns(self) -> list[tuple[State, Step]]:
        """Each step, with the state in which it is taken."""
        return list(zip(self.states, self.steps, strict=False))


def differing(puzzle: Puzzle, one: int, other: int) -> list[str]:
    """The variables that differ between two solutions. Bare yes-or-no facts count only where no value does."""
    parts = [puzzle.parts(candidate) for candidate in puzzle.in_order(one ^ other)]
    with_values = [name for name, value in parts if value]
    return list(dict.fromkeys(with_values or [name for name, _ in parts]))
