"""One job on each entry of an input. Whatever goes wrong with an entry costs that entry only."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Generic, TypeVar

from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError, RizumeError
from rizume.engine.faults import fault_of
from rizume.engine.frozen import frozen
from rizume.engine.kinds.source import Entry
from rizume.engine.translatable import tr, without_full_stop
from rizume.settings import Settings

R = TypeVar("R")


@frozen
class Each(Generic[R]):
    """Both functions go to other processes, so neither may be a lambda."""

    settings: Settings
    #: The result for an entry that has a puzzle, and for one that has failed.
    work: Callable[[Entry], R]
    failed: Callable[[Entry, InputError], R]

    def run(self, entries: Iterable[Entry], workers: Workers) -> Generator[R, None, None]:
        return workers.map(self._attempt, self._vetted(entries), self._lost)

    def _vetted(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """A faulty pipeline ends the batch at once, instead of failing in each row."""
        for entry in entries:
            if entry.puzzle:
                self.settings.pipeline_for(entry.puzzle.kind)
            yield entry

    def _attempt(self, entry: Entry) -> R:
        if entry.error:
            return self.failed(entry, entry.error)
        try:
            return self.work(entry)
        except Exception as error:
            if sys.flags.dev_mode and not isinstance(error, RizumeError):
                raise
            return self.failed(entry, _as_input_error(error).at(entry.place))

    def _lost(self, entry: Entry) -> R:
        return self.failed(entry, InputError(tr("every worker that tried this puzzle died"), place=entry.place))


def _as_input_error(error: Exception) -> InputError:
    if isinstance(error, InputError):
        return error
    if isinstance(error, RizumeError):
        return InputError(without_full_stop(str(error)))
    return InputError(tr("solving it raised {error}", error=fault_of(error)))
