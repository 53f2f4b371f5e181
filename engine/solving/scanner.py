"""Techniques whose search runs in the kernel. A step is made of a finding only when someone looks."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rizume.engine.bits import mask_of
from rizume.engine.frozen import frozen
from rizume.engine.kernel.board import ALL, Finding, Scan
from rizume.engine.model.boards import board_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import NOTHING_ASSUMED


@frozen
class Scanner:
    """Serves as a technique's `find`, for a kind whose bookkeeping is that of its groups alone."""

    #: Takes a state and the technique's options. Unless it assumes something, the scan fits any state of the groups.
    scan: Callable[..., Scan]
    #: Takes a state, the bare step of a finding and the finding's details, and gives the step its words and marks.
    word: Callable[..., Step]
    #: What each of its steps assumes.
    assumes: frozenset[str] = NOTHING_ASSUMED

    @property
    def __kwdefaults__(self) -> dict[str, Any] | None:
        return self.scan.__kwdefaults__

    def __call__(self, state: State[Any], **options: Any) -> Iterator[Step]:
        """Most callers want only the first step, so the others are sought only after that."""
        scan = self.scan(state, **options)
        board = board_of(state)
        if first := scan.find(board, 1):
            yield self.step(state, first[0])
            for finding in scan.find(board, ALL)[1:]:
                yield self.step(state, finding)

    def step(self, state: State[Any], finding: Finding) -> Step:
        rules = state.puzzle.groups.rules
        because = [rules[group] for group in dict.fromkeys(finding.because)]
        bare = Step(mask_of(finding.placed), mask_of(finding.removed), because, size=finding.size, depth=finding.depth)
        return self.word(state, bare, *finding.details)


def worded(
    step: Step, say: str = "text", args: Mapping[str, Any] | None = None, marks: Mapping[str, int] | None = None
) -> Step:
    step.say = say
    step.args = args
    step.marks = marks
    return step
