"""Taking clues away."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from rizume.engine.clock import tick

Clue = TypeVar("Clue")


def dug(clues: Sequence[Clue], rng: Random, are_enough: Callable[[list[Clue]], bool], fewest: int = 0) -> list[Clue]:
    """Each is tried once, in random order, and goes if the others are enough. Those that stay keep their order."""
    kept = list(clues)
    for clue in rng.sample(clues, len(clues)):
        if len(kept) <= fewest:
            break
        tick()
        others = [other for other in kept if other != clue]
        if are_enough(others):
            kept = others
    return kept
