"""The placed digits that rule candidates out. The picture points to the same ones that the words name."""

from collections.abc import Sequence
from typing import Any

from rizume.engine.bits import bits, just, union
from rizume.engine.model.state import State


def blockers(state: State[Any], candidates: int, in_houses: bool = False) -> int:
    """A few placed digits that between them rule these candidates out, where placed digits do."""
    rivals = _rivals(state, in_houses)
    chosen = 0
    placed = bits(state.held & blocked_by(state, candidates))
    while placed and candidates:
        best = max(placed, key=lambda blocker: (rivals[blocker] & candidates).bit_count())
        if not rivals[best] & candidates:
            break
        chosen |= just(best)
        candidates &= ~rivals[best]
    return chosen


def blocked_by(state: State[Any], candidates: int, in_houses: bool = False) -> int:
    """All that any of these would rule out."""
    rivals = _rivals(state, in_houses)
    return union(rivals[candidate] for candidate in bits(candidates))


def _rivals(state: State[Any], in_houses: bool) -> Sequence[int]:
    """With `in_houses`, without those that only an added rule makes."""
    puzzle = state.puzzle
    rivals: Sequence[int] = puzzle.layout.rivals_in_groups if in_houses and puzzle.is_variant else puzzle.groups.rivals
    return rivals
