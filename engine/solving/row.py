"""A row of a pipeline: a technique with its options and its rating."""

from __future__ import annotations

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from rizume.engine.frozen import frozen_by_identity
from rizume.engine.kernel.board import Finding
from rizume.engine.late import Late
from rizume.engine.model.boards import after_finding, board_of
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.scanner import Scanner
from rizume.engine.solving.technique import Technique

ANY_SIZE = sys.maxsize
#: How many moves of one row are weighed, if it is a scan.
MOST_FINDINGS = 150
#: And if it runs in plain Python.
MOST_STEPS = 12


@frozen_by_identity
class Row:
    """A technique with its options. A step rates `rating`, plus 0.1 for each of `growth` that its size exceeds.

    Neighboring rows of one `pool` compete: the lowest rating wins, wherever in the pool it stands.
    """

    technique: Technique
    rating: float
    options: Mapping[str, Any] = field(default_factory=dict)
    growth: Sequence[int] = ()
    pool: str = ""
    #: What other rows call it, where the technique's name is not enough.
    label: str = ""
    #: Steps that would rate higher are not taken.
    ceiling: float = float("inf")
    #: Whether its steps are taken as they come, and never chosen or dropped.
    routine: bool = False
    #: The puzzles that it is for, if not all of its kind.
    only: Callable[[Any], bool] | None = None
    #: Whether its first step on a path is the key step.
    key: bool = False
    #: Options that replace its own while a short path looks for steps to choose from.
    choosing: Mapping[str, Any] = field(default_factory=dict)

    @cached_property
    def scanner(self) -> Scanner | None:
        """Where the technique's search runs in the kernel."""
        find = self.technique.find
        find = find.function if isinstance(find, Late) else find
        return find if isinstance(find, Scanner) else None

    @cached_property
    def is_easy(self) -> bool:
        """Whether the kernel can take its steps without asking."""
        has_one_rating = not self.growth and not self.pool and self.rating <= self.ceiling
        is_plain = has_one_rating and not self.technique.supposes and self.only is None
        return is_plain and self.scanner is not None and not self.scanner.assumes

    @cached_property
    def _options(self) -> dict[str, Any]:
        """A plain dict is much the quickest to pass on."""
        return dict(self.options)

    @cached_property
    def _takes_longest(self) -> bool:
        return "longest" in self.technique.defaults

    def suits(self, puzzle: object) -> bool:
        return self.only is None or self.only(puzzle)

    def rating_of(self, size: int) -> float:
        return round(self.rating + bisect_left(self.growth, size) / 10, 2) if self.growth else self.rating

    def ratings_of(self, sizes: range) -> list[float]:
        """All that steps of these sizes can have."""
        if not self.growth:
            return [self.rating]
        least = bisect_left(self.growth, sizes.start)
        most = bisect_left(self.growth, sizes.stop - 1)
        return [round(self.rating + tenths / 10, 2) for tenths in range(least, most + 1)]

    def for_short_path(self) -> Row:
        """With its options for choosing, and looking for no step above its ceiling."""
        return replace(self, options=self._options_for_choosing)

    @cached_property
    def _options_for_choosing(self) -> Mapping[str, Any]:
        options = self._options_below(self.ceiling + 0.1) if self._takes_longest else self.options
        return {**options, **self.choosing}

    def rate(self, step: Step) -> Step:
        step.technique = step.technique or self.technique.name
        step.rating = self.rating_of(step.size)
        return step

    def steps(self, state: State) -> Iterator[Step]:
        found = self.technique.find(state, **self.options) if self.suits(state.puzzle) else ()
        return (step for step in map(self.rate, found) if step.rating <= self.ceiling)

    def first(self, state: State) -> Step | None:
        move = self.first_move(state)
        return finished(move, state) if move else None

    def first_move(self, state: State, below: float | None = None) -> Move | None:
        """Its shortest step, if that rates below the given rating."""
        if self.only and not self.only(state.puzzle):
            return None
        options = self._options if below is None or not self._takes_longest else self._options_below(below)
        if self.scanner:
            findings = self.scanner.scan(state, **options).find(board_of(state), 1)
            if not findings:
                return None
            move = self._move_of(findings[0], state)
        elif step := next(iter(self.technique.find(state, **options)), None):
            move = self.rate(step)
        else:
            return None
        if move.rating > self.ceiling or (below is not None and move.rating >= below):
            return None
        return move

    def moves(self, state: State) -> list[Move]:
        """Those to choose from: its shortest ones up to its ceiling, which it must have."""
        if not self.suits(state.puzzle):
            return []
        options = self._options_for_choosing
        if self.scanner:
            findings = self.scanner.scan(state, **options).find(board_of(state), MOST_FINDINGS)[:MOST_FINDINGS]
            moves = [self._move_of(finding, state) for finding in findings]
        else:
            moves = [self.rate(step) for step in islice(self.technique.find(state, **options), MOST_STEPS)]
        return [move for move in moves if move.rating <= self.ceiling]

    def _move_of(self, finding: Finding, state: State) -> Move:
        """Where part of it was found outside the kernel, only the finished step knows what it assumes."""
        sketch = Sketch(self, finding, self.rating_of(finding.size))
        return sketch if finding.foreign is None else finished(sketch, state)

    def _options_below(self, rating: float) -> Mapping[str, Any]:
        """With `longest` lowered to the sizes that rate below this."""
        tenths = round((rating - self.rating) * 10) - 1
        longest = self.growth[tenths] if 0 <= tenths < len(self.growth) else ANY_SIZE
        return {**self._options, "longest": min(longest, self.options.get("longest", ANY_SIZE))}


class Sketch(NamedTuple):
    """A row's finding, which has all that choosing reads of a step."""

    row: Row
    finding: Finding
    rating: float

    @property
    def scanner(self) -> Scanner:
        assert self.row.scanner
        return self.row.scanner

    @property
    def technique(self) -> str:
        return self.row.technique.name

    @property
    def depth(self) -> int:
        return self.finding.depth

    @property
    def assumes(self) -> frozenset[str]:
        return self.scanner.assumes


Move = Step | Sketch


class EasyRun(NamedTuple):
    """Findings of these easy rows, one after the other, until they have no more. Each has the number of its row."""

    rows: Sequence[Row]
    findings: list[Finding]

    def sketches(self) -> Iterator[Sketch]:
        for finding in self.findings:
            row = self.rows[finding.row]
            yield Sketch(row, finding, row.rating)


def finished(move: Move, state: State) -> Step:
    """The step, given the state in which it was found."""
    return move.row.rate(move.scanner.step(state, move.finding)) if isinstance(move, Sketch) else move


def after(move: Move, state: State) -> State:
    return after_finding(state, move.finding) if isinstance(move, Sketch) else state.after(move.set, move.remove)
