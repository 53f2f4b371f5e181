"""A pipeline: which techniques are used in which order, and how the result is graded."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rizume.engine.errors import InputError, unknown
from rizume.engine.frozen import frozen_by_identity
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import Ladder
from rizume.engine.solving.path import tally_of
from rizume.engine.solving.row import ANY_SIZE, Row
from rizume.engine.solving.technique import Effort
from rizume.engine.solving.tiers import ROUTINE, Tiers
from rizume.engine.translatable import tr

PATHS = ("short", "easiest")


class Band(NamedTuple):
    name: str
    up_to: float


class Grade(NamedTuple):
    rating: float
    band: str
    hardest: str
    effort: float


def total_rating(start: State, steps: Sequence[Step]) -> float:
    """The default effort: every step counts by its rating, and each step inside its cases by one."""
    return sum(step.rating + step.length - 1 for step in steps)


@frozen_by_identity
class Pipeline:
    name: str
    rows: Sequence[Row]
    bands: Sequence[Band]
    #: Whether the bands divide `rating` or `effort`.
    banded_by: str = "rating"
    effort: Effort = total_rating
    #: The name of the scale: a `scale.…` entry of the wording, or else plain text.
    scale: str = ""
    #: A section of the wording that goes before the rest, and the view in which a replay opens.
    style: str = ""
    #: Which of `PATHS` is shown to a reader, unless one is asked for.
    path: str = "easiest"
    #: Steps that rate higher are hard.
    basic: float = ROUTINE
    #: The techniques whose routine steps a short path takes first, in this order, though easier ones are open.
    prefer: Sequence[str] = ()

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.rows)

    @cached_property
    def tiers(self) -> Tiers:
        routine: dict[str, float] = {}
        for row in self.rows:
            if row.routine:
                name = row.technique.name
                routine[name] = max(routine.get(name, 0), row.rating_of(ANY_SIZE))
        return Tiers(routine, self.basic, {row.technique.name for row in self.rows if row.key})

    @property
    def techniques(self) -> list[str]:
        return list(dict.fromkeys(row.technique.name for row in self.rows))

    def suited(self, puzzle: object) -> "Pipeline":
        """Without the rows that are for other puzzles. They would find nothing, but stand in the kernel's way."""
        key = tuple(only(puzzle) for only in self._conditions)
        if not key:
            return self
        if key not in self._suited:
            rows = [replace(row, only=None) if row.only else row for row in self.rows if row.suits(puzzle)]
            self._suited[key] = replace(self, rows=rows)
        return self._suited[key]

    @cached_property
    def _conditions(self) -> list[Callable[[object], bool]]:
        return list(dict.fromkeys(row.only for row in self.rows if row.only))

    @cached_property
    def _suited(self) -> dict[tuple[bool, ...], "Pipeline"]:
        return {}

    def without_what_ifs(self) -> "Pipeline":
        return replace(self, rows=[row for row in self.rows if not row.technique.supposes])

    def up_to(self, limit: str | float) -> "Pipeline":
        """Only the steps up to a rating, or the rows up to a technique's last."""
        names = [row.technique.name for row in self.rows]
        if limit in names:
            last = max(number for number, name in enumerate(names) if name == limit)
            return replace(self, rows=self.rows[: last + 1])
        try:
            ceiling = float(limit)
        except ValueError:
            raise unknown(
                tr("technique of the pipeline {name!r}:", name=self.name), str(limit), self.techniques, "--up-to"
            ) from None
        if not ceiling >= 0:
            raise InputError(
                tr("{limit} is not a rating", limit=limit), tr("Give a number such as 2.5, or a technique"), "--up-to"
            )
        return replace(self, rows=[replace(row, ceiling=ceiling) for row in self.rows if row.rating <= ceiling])

    def band(self, value: float) -> str:
        return next((band.name for band in self.bands if value <= band.up_to), self.bands[-1].name)

    def band_of(self, rating: float, effort: float) -> str:
        return self.band(effort if self.banded_by == "effort" else rating)

    def bears_out(self, grade: Grade, steps: Sequence[Step]) -> bool:
        """Whether the steps of a short path fit a grade: none rates higher, and the hardest lies in its band."""
        hardest = max(tally_of(steps).ratings, default=0.0)
        return hardest <= grade.rating and (self.banded_by == "effort" or self.band(hardest) == self.band(grade.rating))

    def grade(self, start: State, steps: Sequence[Step]) -> Grade:
        tally = tally_of(steps)
        rating = max(tally.ratings, default=0.0)
        hardest = tally.techniques[tally.ratings.index(rating)] if steps else ""
        effort = round(self.effort(start, steps), 1)
        return Grade(rating, self.band_of(rating, effort), hardest, effort)
