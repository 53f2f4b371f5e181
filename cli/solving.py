"""solve, grade and check: one result for each entry, in the order of the input."""

from argparse import Namespace
from collections.abc import Callable, Iterable

from rizume.cli.flags import reading_of, settings_of
from rizume.cli.terminal import SOLVED, complain, show, show_json, status_of
from rizume.engine.trace import Trace
from rizume.output import record
from rizume.output.record import Record
from rizume.output.report import Report


def _each(args: Namespace, as_record: Callable[[Trace], Record], as_text: Callable[[Report], Iterable[str]]) -> int:
    reading, settings, status = reading_of(args), settings_of(args), SOLVED
    for given in args.puzzles:
        for entry in reading.entries(given):
            if entry.puzzle is None:
                verdict = "unreadable"
                show_json(record.unreadable(str(entry.error))) if args.json else complain(str(entry.error))
            else:
                trace = settings.solve(entry.puzzle)
                verdict = trace.verdict
                if args.json:
                    show_json(as_record(trace))
                else:
                    show(as_text(Report(trace, settings.language, settings.terms.limit)))
            status = max(status, status_of(verdict))
    return status


def solve(args: Namespace) -> int:
    steps = not args.answer
    return _each(args, lambda trace: record.full(trace, args.lang, steps), lambda report: report.walk_through(steps))


def grade(args: Namespace) -> int:
    return _each(args, record.summary, lambda report: [report.grade() or report.verdict()])


def check(args: Namespace) -> int:
    def as_record(trace: Trace) -> Record:
        return record.summary(trace) | ({"differ": trace.differ} if trace.verdict == "ambiguous" else {})

    return _each(args, as_record, Report.check)
