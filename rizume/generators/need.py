"""How near a puzzle comes to needing a technique: what a search for a rare one climbs by.

A technique is needed where it applies and nothing easier does. Long before that, it *could* be used somewhere in the
solve, but an easier step goes first. The harder that step, the fewer ways around are left to close. So a search first
makes the technique's pattern appear, and then takes the easier steps away from it, one sort after another.
"""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import pairwise

from rizume.engine.bits import mask_of
from rizume.engine.kernel.board import Finding
from rizume.engine.model.boards import after_finding
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.path import findings_of, tally_of
from rizume.engine.solving.pipeline import Pipeline
from rizume.engine.solving.row import ANY_SIZE

#: The technique is tried before so many steps of a solve, the hardest.
STEPS_TRIED = 6
LEAST_DISTANCE = 0.05
#: Where it applies nowhere, a harder puzzle counts as nearer, at this rate.
HARDNESS = 0.3


class Need:
    def __init__(self, pipeline: Pipeline, technique: str) -> None:
        self.technique = technique
        rows = pipeline.rows
        places = [place for place, row in enumerate(rows) if row.technique.name == technique]
        self._rows = [rows[place] for place in places]
        #: That of a step which only just goes before it.
        self._goal = max(row.rating for row in rows[: places[0] + 1])
        self._can_be_hardest = bool(self._rows[0].pool) or self._rows[0].rating == self._goal
        #: The rows that can go before one of its steps, and its own.
        self.pipeline = pipeline.up_to(technique)
        if pool := self._rows[-1].pool:
            end = max(place for place, row in enumerate(rows) if row.pool == pool)
            highest = max(row.rating_of(ANY_SIZE) for row in self._rows)
            self.pipeline = replace(pipeline, rows=rows[: end + 1]).up_to(highest)
        self.was_tried = self.was_used = False
        #: Of the nearest puzzle in which it applied at all: the distance, and the technique that went first.
        self.nearest: tuple[float, str] | None = None

    def distance(self, start: State, steps: Sequence[Step]) -> float:
        """In points of rating. It is 0 for a solve that uses it."""
        tally = tally_of(steps)
        self.was_tried = True
        if self.technique in tally.techniques:
            self.was_used = True
            return 0
        hardest = nlargest(STEPS_TRIED, range(len(steps)), key=tally.ratings.__getitem__)
        states = self._states_before(hardest, start, steps)
        for number in hardest:
            if any(row.first_move(states[number]) for row in self._rows):
                distance = self._short_of_goal(tally.ratings[number])
                if not self.nearest or distance < self.nearest[0]:
                    self.nearest = distance, tally.techniques[number]
                return distance
        return self._goal + HARDNESS * self._short_of_goal(max(tally.ratings, default=0))

    def _short_of_goal(self, rating: float) -> float:
        return max(self._goal - rating, 0) + LEAST_DISTANCE

    def _states_before(self, numbers: Sequence[int], start: State, steps: Sequence[Step]) -> dict[int, State]:
        findings, states = findings_of(steps), {0: start}
        for done, number in pairwise(sorted({0, *numbers})):
            placed = [candidate for finding in findings[done:number] for candidate in finding.placed]
            removed = [candidate for finding in findings[done:number] for candidate in finding.removed]
            if self._rows[0].scanner:  # then the kernel knows all the bookkeeping, and is much the quicker
                states[number] = after_finding(states[done], Finding(placed, removed, [], ()))
            else:
                states[number] = states[done].after(mask_of(placed), mask_of(removed))
        return states

    def is_outdone(self, steps: Sequence[Step]) -> bool:
        """Whether another step is harder than its own. That is no fault in a row that comes after harder ones."""
        tally = tally_of(steps)
        own = [rating for name, rating in zip(tally.techniques, tally.ratings, strict=True) if name == self.technique]
        return self._can_be_hardest and max(own) < max(tally.ratings)
