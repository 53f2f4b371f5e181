"""What a command makes of one entry. This is the part that runs in workers."""

from collections.abc import Generator, Iterable, Mapping
from typing import NamedTuple

from rizume.api.results import Check, Result, Solution
from rizume.batches.ordered import Workers
from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Entry
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.trace import Trace
from rizume.formats.headers import statement
from rizume.formats.reading import Reading
from rizume.jobs.each import Each
from rizume.jobs.selection import EVERY_ROW, Selection
from rizume.settings import Settings
from rizume.view import record
from rizume.view.errors import said
from rizume.view.record import Record


class Printout(NamedTuple):
    fields: Record
    #: A report, the sentence that explains a grade, or an error. JSON needs none of them.
    text: str
    #: The other columns of its row in a table.
    columns: Mapping[str, str] | None = None
    #: What it shares with its copies.
    key: bytes | None = None

    @property
    def verdict(self) -> str:
        return str(self.fields["verdict"])


class Job:
    """Each command adds how it gets a result."""

    def __init__(self, settings: Settings, json: bool) -> None:
        self.settings = settings
        self.json = json

    def rows(self, entries: Iterable[Entry], workers: Workers) -> Generator[Printout, None, None]:
        return Each(self.settings, self._done, self._failed).run(entries, workers)

    def _result(self, puzzle: Puzzle) -> tuple[Trace, Result]:
        raise NotImplementedError

    def _done(self, entry: Entry) -> Printout:
        trace, result = self._result(entry.take())
        fields = result.record if self.json else record.summary(trace)
        text = str(result) if self._needs_text(fields) else ""
        return Printout(fields | _provenance(entry, trace), text, entry.columns)

    def _needs_text(self, fields: Record) -> bool:
        return not self.json

    def _failed(self, entry: Entry, error: InputError) -> Printout:
        text = said(error, self.settings.language)
        return Printout(record.unreadable(text) | _provenance(entry, None), text, entry.columns)


class SolveJob(Job):
    def __init__(self, settings: Settings, json: bool, steps: bool, fold: bool) -> None:
        super().__init__(settings, json)
        self.steps = steps
        self.fold = fold

    def _result(self, puzzle: Puzzle) -> tuple[Trace, Result]:
        trace = self.settings.explain(puzzle) if self.steps else self.settings.solve(puzzle)
        return trace, Solution(trace, self.settings, self.steps, self.fold)


class CheckJob(Job):
    def __init__(self, settings: Settings, json: bool, clues: bool) -> None:
        super().__init__(settings, json)
        self.clues = clues

    def _result(self, puzzle: Puzzle) -> tuple[Trace, Result]:
        from rizume.jobs import checking

        found = checking.check(puzzle, self.settings, self.clues)
        return found.trace, Check(found, self.settings)


class GradeJob(Job):
    def __init__(self, settings: Settings, json: bool, csv: bool = False, selection: Selection = EVERY_ROW) -> None:
        super().__init__(settings, json)
        self.csv = csv
        self.selection = selection

    def _result(self, puzzle: Puzzle) -> tuple[Trace, Result]:
        trace = self.settings.solve(puzzle)
        return trace, Result(trace, self.settings)

    def _needs_text(self, fields: Record) -> bool:
        return not (self.json or self.csv) or self.selection.is_faulty(fields)

    def _done(self, entry: Entry) -> Printout:
        row, puzzle = super()._done(entry), entry.take()
        if self.csv and (puzzle.options or puzzle.position_fields):
            row.fields["statement"] = statement(puzzle)
        return row._replace(key=self.selection.key_for(puzzle, row.fields, self.settings))


def _provenance(entry: Entry, trace: Trace | None) -> Record:
    return {
        "title": entry.title or None,
        "source": str(entry.origin) or None,
        "line": entry.line or None,
        "clues": trace.puzzle.count_clues() if trace else None,
        "given_solution": _given_solution(entry.solution, trace) if trace and entry.solution else None,
    }


def _given_solution(text: str, trace: Trace) -> str:
    """Whether the solution that came with the puzzle is `right` or `wrong`."""
    puzzle = trace.puzzle
    if any(text == puzzle.write(solution) for solution in trace.outcome.solutions):
        return "right"
    filled = next(Reading(puzzle.kind, puzzle.options).pasted(text)).puzzle
    if filled is None or filled.size != puzzle.size:
        return "wrong"
    state = puzzle.start.after(filled.start.held)
    whole = filled.solved_in(filled.start) and not state.clashes and not puzzle.broken_in(state)
    return "right" if whole else "wrong"
