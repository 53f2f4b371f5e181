"""The steps of a solve, most of which stay sketches unless they are read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, overload

from rizume.engine.bits import bits
from rizume.engine.kernel.board import Finding
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.row import EasyRun, Move, Sketch, finished


class StepTally:
    """All that a grade and a summary read of some steps."""

    def __init__(self) -> None:
        self.techniques: list[str] = []
        self.ratings: list[float] = []
        #: Of the step that supposes most deeply.
        self.depth = 0

    def add(self, taken: Move | EasyRun) -> None:
        if isinstance(taken, EasyRun):
            rows = [taken.rows[finding.row] for finding in taken.findings]
            self.techniques += [row.technique.name for row in rows]
            self.ratings += [row.rating for row in rows]
        else:
            self.techniques.append(taken.technique)
            self.ratings.append(taken.rating)
            self.depth = max(self.depth, taken.depth)


class Path(Sequence[Step]):
    """Once complete, it reads like a list of steps, and compares and travels between processes as one."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.taken: list[Move | EasyRun] = []
        self.tally = StepTally()

    def add(self, taken: Move | EasyRun) -> None:
        self.taken.append(taken)
        self.tally.add(taken)

    def _moves(self) -> Iterator[Move]:
        for taken in self.taken:
            if isinstance(taken, EasyRun):
                yield from taken.sketches()
            else:
                yield taken

    @cached_property
    def _steps(self) -> list[Step]:
        state = self.start
        steps = []
        for move in self._moves():
            step = finished(move, state)
            steps.append(step)
            state = state.after(step.set, step.remove)
        return steps

    def __len__(self) -> int:
        return len(self.tally.ratings)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        return self._steps[index]

    def __iter__(self) -> Iterator[Step]:
        return iter(self._steps)

    def __eq__(self, other: object) -> bool:
        return self._steps == other

    def __repr__(self) -> str:
        return repr(self._steps)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self._steps,)


def tally_of(steps: Sequence[Step]) -> StepTally:
    if isinstance(steps, Path):
        return steps.tally
    tally = StepTally()
    for step in steps:
        tally.add(step)
    return tally


def findings_of(steps: Sequence[Step]) -> list[Finding]:
    """The conclusions, for the kernel."""
    findings: list[Finding] = []
    as_taken = steps.taken if isinstance(steps, Path) else steps
    for taken in as_taken:
        if isinstance(taken, EasyRun):
            findings += taken.findings
        elif isinstance(taken, Sketch):
            findings.append(taken.finding)
        else:
            findings.append(Finding(bits(taken.set), bits(taken.remove), [], ()))
    return findings
