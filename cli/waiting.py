"""A line on standard error that shows how one puzzle is going, once it has taken a second. Only in a terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from rizume.cli.terminal import show_status
from rizume.engine import clock, progress
from rizume.view.words import Words

QUIET_SECONDS = 1.0
FRAME_SECONDS = 0.2


@contextmanager
def waiting(language: str, with_steps: bool = True) -> Iterator[None]:
    """The line is gone when the block ends. Following the steps slows an easy puzzle, so a batch does without."""
    if not (sys.stderr and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        yield
        return
    line = _StatusLine(language)
    try:
        with clock.limit(None, line.refresh), progress.listening(line.reach if with_steps else None):
            yield
    finally:
        line.erase()


class _StatusLine:
    def __init__(self, language: str) -> None:
        self._language = language
        self._process = os.getpid()
        self._started = monotonic()
        self._due = self._started + QUIET_SECONDS
        self._steps = 0
        self._share = 0.0
        self._showing = False

    def reach(self, steps: int, share: float) -> None:
        self._steps, self._share = steps, share

    def refresh(self) -> bool:
        """Called at each tick of the clock, which it never stops. A forked worker inherits it, and keeps quiet."""
        now = monotonic()
        if now >= self._due and os.getpid() == self._process:
            self._due = now + FRAME_SECONDS
            fields = {"seconds": int(now - self._started), "steps": self._steps, "percent": int(100 * self._share)}
            self._showing = True
            show_status(Words(self._language)("waiting.steps" if self._steps else "waiting.time", **fields))
        return False

    def erase(self) -> None:
        if self._showing:
            show_status("")
