"""A progress bar with the time left, on standard error, once the work has lasted long enough to need one."""

import sys
from time import monotonic
from typing import Any

from rizume.cli.terminal import emit, show_status

QUIET_SECONDS = 0.5
FRAME_SECONDS = 0.1


class Progress:
    """Lines printed through it go to standard output, above the bar."""

    def __init__(self, total: int | None) -> None:
        self._total = total
        self._started = monotonic()
        self._bar: Any = None
        self._drawn_at = 0.0
        self._line = ""
        self._showing = False

    def reach(self, completed: int, puzzles: int) -> None:
        now = monotonic()
        if not sys.stderr.isatty() or now - self._started < QUIET_SECONDS:
            return
        if now - self._drawn_at > FRAME_SECONDS:
            self._line = self._drawn(completed, puzzles)
            self._drawn_at = now
        show_status(self._line)
        self._showing = True

    def _drawn(self, completed: int, puzzles: int) -> str:
        if self._bar is None:
            self._bar = _bar()
            self._bar.add_task("", total=self._total)
        self._bar.update(self._bar.task_ids[0], completed=completed, description=f"{puzzles:,}")
        with self._bar.console.capture() as capture:
            self._bar.console.print(self._bar.get_renderable())
        return str(capture.get()).rstrip("\n")

    def print(self, line: str) -> None:
        self.close()
        emit(line)

    def close(self) -> None:
        if self._showing:
            show_status("")
            self._showing = False


def _bar() -> Any:
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.TaskProgressColumn(), "{task.description}", progress.TimeRemainingColumn()
    return progress.Progress(*columns, console=Console(stderr=True))
