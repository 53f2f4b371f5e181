"""Time limits and cancellation. Any long search calls `tick` now and then, and needs to know no more."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic


class OutOfTime(Exception):
    """The deadline has passed, or whoever waited for the result has left."""


def never() -> bool:
    return False


_limit: ContextVar[tuple[float, Callable[[], bool]]] = ContextVar("limit", default=(math.inf, never))


def tick() -> None:
    """Raise OutOfTime when the work should stop."""
    end, cancelled = _limit.get()
    if (end < math.inf and monotonic() > end) or (cancelled is not never and cancelled()):
        raise OutOfTime


def deadline() -> float:
    """When the work must stop, on the monotonic clock. Infinite when there is no limit."""
    return _limit.get()[0]


def seconds_left() -> float:
    """Infinite when there is no limit."""
    return deadline() - monotonic()


@contextmanager
def limit(seconds: float | None, cancelled: Callable[[], bool] | None = None) -> Iterator[None]:
    """Tighten the limit for a block. An outer limit still holds inside."""
    end, outer = _limit.get()
    if seconds is not None:
        end = min(end, monotonic() + seconds)
    token = _limit.set((end, outer if cancelled is None else lambda: cancelled() or outer()))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def hidden() -> Iterator[None]:
    """The limit still stops a block, but cannot be read there. So work that fits itself to the time repeats."""
    end, cancelled = _limit.get()
    token = _limit.set((math.inf, lambda: monotonic() > end or cancelled()))
    try:
        yield
    finally:
        _limit.reset(token)


@contextmanager
def unlimited() -> Iterator[None]:
    """Lift the limit for a block, which must be short."""
    token = _limit.set((math.inf, never))
    try:
        yield
    finally:
        _limit.reset(token)
