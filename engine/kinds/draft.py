"""What a kind gives, to have its puzzles generated: a random one, and ways to change it. The core digs and grades."""

from collections.abc import Collection, Hashable, Sequence
from random import Random
from typing import Self

from rizume.engine.model.puzzle import Puzzle


class Draft:
    """A puzzle in the making. It has a solution, and perhaps many. A change gives a new draft."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def varied(self, unsettled: int, rng: Random) -> Self | None:
        """A little different, at one of these candidates of its puzzle if it can be. None if the try fails."""
        return None

    def spare(self) -> Sequence[Hashable]:
        """The clues that it could do without, if logic can."""
        return ()

    def without(self, clues: Collection[Hashable]) -> Self:
        return self
