"""A clue, and the line that it looks along."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.encoding import Model
from rizume.engine.rules import sequence
from rizume.puzzles.common.digits import Combination, House

#: The height of an empty lot. It is not seen, and hides nothing.
PARK = 0


class Seeing(sequence.Sequence):
    """So many buildings are seen. It remembers which heights have stood, and so knows each way to fill the line."""

    def __init__(self, name: str, says: Message, terms: Sequence[Mapping[int, int]], count: int) -> None:
        def move(so_far: tuple[frozenset[int], int], height: int) -> tuple[frozenset[int], int] | None:
            heights, seen = so_far
            if height > max(heights, default=PARK):
                seen += 1
            return None if height in heights or seen > count else (heights | {height}, seen)

        super().__init__(name, says, terms, (frozenset(), 0), move, lambda so_far: so_far[1] == count)
        self.count = count

    def encode(self, model: Model) -> None:
        """The oracle knows that the heights differ, so the tallest so far is all that it needs."""
        lean = sequence.Sequence(self.name, self.says, self.terms, (PARK, 0), _onward, lambda at: at[1] == self.count)
        lean.encode(model)


def _onward(so_far: tuple[int, int], height: int) -> tuple[int, int]:
    """The tallest so far, and how many are seen."""
    tallest, seen = so_far
    return (height, seen + 1) if height > tallest else so_far


def seen_in(heights: Sequence[int]) -> int:
    so_far = PARK, 0
    for height in heights:
        so_far = _onward(so_far, height)
    return so_far[1]


@lru_cache(maxsize=1 << 14)
def counts_seen(choices: tuple[Combination, ...], top: int) -> frozenset[int]:
    """How many might be seen with these heights in each cell, if only the tallest so far may not come again."""
    reached = {(PARK, 0)}
    for heights in choices:
        reached = {_onward(at, height) for at in reached for height in heights if height != at[0] or height == PARK}
    return frozenset(seen for tallest, seen in reached if tallest == top)


class View(NamedTuple):
    """`spots` begin with the nearest."""

    clue: Spot
    seen: int
    line: House
    spots: Sequence[Spot]
    says: Message
    rule: Seeing

    @property
    def scope(self) -> int:
        return self.rule.scope
