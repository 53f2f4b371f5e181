"""A draft whose clues can go one by one."""

from collections.abc import Collection, Hashable, Sequence
from copy import copy
from typing import Self

from rizume.engine.kinds.draft import Draft
from rizume.puzzles.common.pencil import Pencil


class FullyClued(Draft):
    puzzle: Pencil

    def spare(self) -> Sequence[Hashable]:
        return self.puzzle.telling_spots()

    def without(self, clues: Collection[Hashable]) -> Self:
        fewer = copy(self)
        fewer.puzzle = self.puzzle.without_clues(clues)
        return fewer
