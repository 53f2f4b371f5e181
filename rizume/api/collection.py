"""Grading many puzzles for `grade_all`, where a faulty one gives its error in place of a result."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from rizume.api.results import Result
from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError, RizumeError
from rizume.engine.frozen import frozen
from rizume.engine.kinds.source import Entry
from rizume.engine.translatable import without_full_stop
from rizume.jobs.each import Each
from rizume.jobs.selection import Selection, Sieve
from rizume.settings import Settings
from rizume.view.errors import errors_in, in_language
from rizume.view.record import Record, unreadable


class _Graded(NamedTuple):
    outcome: Result | RizumeError
    record: Record
    key: bytes | None = None


@frozen
class Grading:
    settings: Settings
    selection: Selection

    def results(self, entries: Iterable[Entry], workers: Workers) -> Iterator[Result | RizumeError]:
        sieve = Sieve(self.selection)
        with errors_in(self.settings.language):  # what ends a batch is raised long after the call
            for outcome, record, key in Each(self.settings, self._graded, self._failed).run(entries, workers):
                if sieve.keeps(record, key) or isinstance(outcome, RizumeError):
                    yield outcome

    def _graded(self, entry: Entry) -> _Graded:
        puzzle = entry.take()
        result = copy(Result(self.settings.solve(puzzle), self.settings))  # a copy keeps no trace alive
        key = self.selection.key_for(puzzle, result.record, self.settings)
        if self.selection.is_faulty(result.record):
            error = InputError(without_full_stop(str(result)), place=entry.place)
            return _Graded(in_language(error, self.settings.language), result.record, key)
        return _Graded(result, result.record, key)

    def _failed(self, entry: Entry, error: InputError) -> _Graded:
        return _Graded(in_language(error, self.settings.language), unreadable(str(error)))
