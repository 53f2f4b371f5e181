"""Locked sets: n groups whose members all lie in n other groups use those up.

Draw the groups of a *plane* as the rows and the columns of a table:

              cover  cover
    base        x      x      .      .
    base        x      x      .      .
                -      -      x      x      the two bases take both covers, so the others lose theirs

With cells for rows and digits for columns this is a naked pair, the other way round a hidden pair,
and with the rows and columns of one digit an X-Wing.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from rizume.engine.kernel.basics import LockedSets
from rizume.engine.kernel.board import Scan
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.engine.solving.scanner import Scanner, worded


class Plane:
    """Member n of each base is in cover n. `args` go to the wording. The planes of one search are equally large."""

    def __init__(self, bases: Sequence[int], covers: Sequence[int], **args: Any) -> None:
        self.bases = list(bases)
        self.covers = covers
        self.args = args


def locked_scan(planes: Sequence[Plane], size: int, direct: bool = False, minimal: bool = False) -> Scan:
    return LockedSets([plane.bases for plane in planes], size, direct, minimal)


def locked_step(state: State, step: Step, plane: Plane, places: list[int], say: str) -> Step:
    """Each cover gets one of the bases' members, so its other members go."""
    used_up = [state.puzzle.groups.rules[plane.covers[place]] for place in places]
    return worded(step, say, {**plane.args, "covers": used_up}, {"base": scope_of(step.because) & state.live})


def locked_sets(state: State, planes: Sequence[Plane], size: int, say: str = "text") -> Iterator[Step]:
    """The locked sets of this size that some other row of their plane reaches into."""

    def word(state: State, step: Step, plane: int, places: list[int]) -> Step:
        return locked_step(state, step, planes[plane], places, say)

    return Scanner(lambda _: locked_scan(planes, size), word)(state)
