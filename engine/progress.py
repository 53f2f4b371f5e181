"""How far the work on one puzzle has come, for whoever is waiting for it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rizume.engine.audience import Audience, Feed
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.model.state import State
from rizume.engine.model.step import Step

#: Gets the number of steps so far, and the share of the work that is done.
Listener = Callable[[int, float], object]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def reach(steps: int, share: float) -> None:
    if listener := _listener.get():
        listener(steps, share)


def feed_for(puzzle: Puzzle) -> Feed | None:
    """Takes the steps of a solve, and tells the share of the candidates that they decide. None if nobody listens."""
    return None if _listener.get() is None else Feed(_Meter(puzzle))


class _Meter(Audience):
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._states: list[State] = []

    def show(self, step: Step) -> None:
        start = self._puzzle.start
        before = self._states[-1] if self._states else start
        state = before.after(step.set, step.remove)
        self._states.append(state)
        reach(len(self._states), 1 - state.open.bit_count() / max(start.open.bit_count(), 1))

    def withdraw(self, kept: int) -> None:
        del self._states[kept:]
