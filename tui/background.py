"""Work that must not hold up the keys."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Event
from typing import TypeVar

from textual.widget import Widget
from textual.worker import get_current_worker

from rizume.engine import clock
from rizume.engine.errors import RizumeError

T = TypeVar("T")


class Background:
    """One job at a time. One that is stopped, or whose owner has closed, reports nothing."""

    def __init__(self, owner: Widget, failed: Callable[[str], object]) -> None:
        self._owner = owner
        self._failed = failed
        self._stopped = Event()

    def start(self, job: Callable[[], T], done: Callable[[T], object]) -> None:
        self.stop()
        stopped = self._stopped = Event()

        def report(tell: Callable[[], object]) -> None:
            if not stopped.is_set():
                tell()

        def work() -> None:
            worker = get_current_worker()
            with suppress(clock.OutOfTime), clock.limit(None, lambda: worker.is_cancelled or stopped.is_set()):
                try:
                    result = job()
                except RizumeError as error:
                    self._owner.call_later(report, partial(self._failed, str(error)))
                else:
                    self._owner.call_later(report, partial(done, result))

        self._owner.run_worker(work, thread=True)

    def stop(self) -> None:
        self._stopped.set()
