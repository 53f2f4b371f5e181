"""A solve as frames: the puzzle, one for each step, and the ending. The replay, the page and the PDF only play it."""

from collections.abc import Sequence

from rizume.engine.kinds import registry
from rizume.engine.kinds.picture import Picture
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, assumed_by
from rizume.engine.solving.tiers import Tiers
from rizume.engine.solving.trace import Trace
from rizume.view.scenes.frames import Frame, solutions


class Storyboard:
    """Frame 0 is the puzzle, frame n is step n, and one more follows once the solve is over.

    While a solver works it has no `trace`, and `steps` may grow or be cut back.
    """

    def __init__(self, puzzle: Puzzle, tiers: Tiers, style: str = "", limit: int = 2) -> None:
        self.puzzle = puzzle
        self.tiers = tiers
        self.style = style
        #: Where the count stops. A stored trace does not say, so its count may have been cut at any point.
        self.limit = limit
        self.steps: list[Step] = []
        self.trace: Trace | None = None
        self._states: list[State] = [puzzle.start]

    @classmethod
    def of(cls, trace: Trace, limit: int = 2) -> "Storyboard":
        storyboard = Storyboard(trace.puzzle, trace.tiers, trace.style, limit)
        storyboard.steps = list(trace.steps)
        storyboard.trace = trace
        return storyboard

    @property
    def over(self) -> bool:
        return self.trace is not None

    @property
    def last(self) -> int:
        return len(self.steps) + 1 if self.over else len(self.steps)

    @property
    def solutions(self) -> Sequence[int]:
        return self.trace.outcome.solutions if self.trace else ()

    @property
    def key_step(self) -> int | None:
        return self.trace.key_step if self.trace else None

    def cut_back(self, kept: int) -> None:
        del self.steps[kept:]
        del self._states[kept + 1 :]

    def is_routine(self, step: Step) -> bool:
        """A step inside a case may have no rating."""
        return not (step.cases or step.chain) and (not step.rating or self.tiers.is_routine(step))

    def stated_before(self, number: int) -> frozenset[str]:
        """What the steps before this frame assume."""
        return assumed_by(self.steps[: max(number - 1, 0)])

    def __len__(self) -> int:
        return self.last + 1

    def __getitem__(self, number: int) -> Frame:
        if number == 0:
            return Frame(self._states[0])
        if number <= len(self.steps):
            return Frame(self._state(number - 1), self.steps[number - 1])
        if self.trace and self.trace.grade and len(self.solutions) == 1:
            return Frame(self.puzzle.solved_as(self.solutions[0]))
        return Frame(self._state(len(self.steps)))

    def each_solution(self) -> list[Frame]:
        """What lies inside the ending, where there are several. Of those that are not worth listing, two."""
        found = self.solutions[:2] if registry.kind(self.puzzle.kind).one_of_many else self.solutions
        return list(solutions(self[self.last], found)) if len(found) > 1 else []

    def landmarks(self) -> list[Picture]:
        """The pictures from which the board's layout is taken: the most marks come first, the most text last."""
        last = self.last
        return [self[number].picture() for number in sorted({0, min(1, last), last // 2, last})]

    def _state(self, taken: int) -> State:
        for step in self.steps[len(self._states) - 1 : taken]:
            self._states.append(self._states[-1].after(step.set, step.remove))
        return self._states[taken]
