"""A technique looks at one part of the calculation at a time, such as a column or a product."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Protocol, TypeVar

from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.technique import Find
from rizume.puzzles.arithmetic.puzzle import Arithmetic
from rizume.techniques.arithmetic.conclusions import bits_learned, narrowings

#: A step that shows that nothing fits goes before any other.
DECISIVE = 1000.0


class Scoped(Protocol):
    @property
    def scope(self) -> int: ...

    def __hash__(self) -> int: ...


P = TypeVar("P", bound=Scoped)


def looks_at(parts: Callable[[Arithmetic], Iterable[P]]) -> Callable[[Callable[[P, int], Iterable[Step | None]]], Find]:
    """Make a technique of a function that takes one part and its live candidates. Most parts are as they were a
    step ago, so its answers are kept.

    The step that tells the most comes first. Without `narrowing`, only steps that settle something are taken.
    """

    def technique(look: Callable[[P, int], Iterable[Step | None]]) -> Find:
        @lru_cache(maxsize=4096)
        def remembered(part: P, live: int) -> list[tuple[float, Step]]:
            return [(_gain(step), step) for step in look(part, live) if step]

        def find(state: State[Arithmetic], *, narrowing: bool = False) -> Iterator[Step]:
            live = state.live
            undecided = state.open
            found = [
                (gain, step)
                for part in parts(state.puzzle)
                if part.scope & undecided
                for gain, step in remembered(part, live & part.scope)
                if narrowing or step.set or gain == DECISIVE
            ]
            found.sort(key=lambda pair: -pair[0])
            return (replace(step) for _, step in found)

        return find

    return technique


def _gain(step: Step) -> float:
    """In bits. What is learned of a digit counts for more than what is learned of a carry."""
    found = narrowings(step)
    if not found[0].after:
        return DECISIVE
    return sum(bits_learned(each) / (4 if each.variable.into else 1) for each in found)
