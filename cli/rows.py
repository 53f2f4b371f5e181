"""What a command makes of one entry. This is the part that runs in workers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rizume.api.results import Check, Result, Solution
from rizume.cli.terminal import as_json
from rizume.engine.errors import InputError, RizumeError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Entry
from rizume.engine.trace import Trace
from rizume.output import record
from rizume.output.record import Record
from rizume.reading import Reading
from rizume.settings import Settings


class Row(NamedTuple):
    verdict: str
    #: A line of JSON, a report, or the sentence that explains a grade.
    text: str
    #: The rest is only for text and tables.
    fields: Record | None = None
    columns: Mapping[str, str] | None = None


@dataclass(frozen=True)
class Job:
    command: str
    settings: Settings
    json: bool
    steps: bool = True
    clues: bool = False

    def __call__(self, entry: Entry) -> Row:
        """Whatever goes wrong costs this row only."""
        if entry.puzzle is None:
            return self._failed(entry, str(entry.error))
        try:
            result = self._result(entry.puzzle)
            fields = result.record if self.json else record.summary(result._trace)
            return self._row(entry, fields | _provenance(entry, result._trace), "" if self.json else str(result))
        except Exception as error:
            cause = str(error).rstrip(".") if isinstance(error, RizumeError) else f"solving it raised {error!r}"
            return self._failed(entry, str(InputError(cause, place=entry.place)))

    def lost(self, entry: Entry) -> Row:
        return self._failed(entry, str(InputError("every worker that tried this puzzle died", place=entry.place)))

    def _result(self, puzzle: Puzzle) -> Result:
        if self.command == "check":
            return Check(puzzle, self.settings, self.clues)
        trace = self.settings.solve(puzzle)
        return Solution(trace, self.settings, self.steps) if self.command == "solve" else Result(trace, self.settings)

    def _failed(self, entry: Entry, error: str) -> Row:
        return self._row(entry, record.unreadable(error) | _provenance(entry, None), error)

    def _row(self, entry: Entry, fields: Record, text: str) -> Row:
        if self.json:
            return Row(fields["verdict"], as_json(fields))
        return Row(fields["verdict"], text, fields, entry.columns)


def _provenance(entry: Entry, trace: Trace | None) -> Record:
    return {
        "title": entry.title or None,
        "source": entry.origin or None,
        "line": entry.line or None,
        "clues": trace.puzzle.clue_count if trace else None,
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
    whole = filled.solved(filled.start) and not state.clashes and not puzzle.broken(state)
    return "right" if whole else "wrong"
