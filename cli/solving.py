"""solve, grade and check: one result for each entry, in the order of the input."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from itertools import chain

from rizume.batches.ordered import Workers
from rizume.batches.pools import uninterrupted
from rizume.cli import sinks
from rizume.cli.flags import reading_of, refuse, settings_of
from rizume.cli.rows import CheckJob, GradeJob, Job, Printout, SolveJob
from rizume.cli.terminal import INTERRUPTED, SOLVED, complain, status_of
from rizume.cli.waiting import waiting
from rizume.engine.kinds.played import FROM_THE_START
from rizume.engine.kinds.source import Entry
from rizume.engine.translatable import joined, tr
from rizume.jobs.selection import Selection, Sieve


def solve(args: Namespace) -> int:
    if args.answer:
        refuse(args, ["path", "fold"], "--answer")
    if args.json:
        refuse(args, ["fold"], "--json")
    job = SolveJob(settings_of(args), args.json, steps=not args.answer, fold=args.fold)
    return _run(args, job, sinks.JsonLines() if args.json else sinks.Reports())


def check(args: Namespace) -> int:
    job = CheckJob(settings_of(args), args.json, args.clues)
    return _run(args, job, sinks.JsonLines() if args.json else sinks.Reports())


def grade(args: Namespace) -> int:
    if args.json:
        refuse(args, ["csv"], "--json")
    settings = settings_of(args)
    selection = Selection(args.band, args.rating, args.needs, args.distinct, args.duplicates)
    selection.vet(settings, args.kind)
    is_passed_on = selection.drops_rows and not args.json and not sys.stdout.isatty()
    job = GradeJob(settings, args.json, args.csv or is_passed_on, selection)
    sieve = Sieve(selection)
    status = _run(args, job, sinks.Sifted(_grade_sink(args, job), sieve))
    if selection.drops_rows:
        complain(sieve.summary(), args.lang)
    return status


def _grade_sink(args: Namespace, job: GradeJob) -> sinks.Sink:
    if job.json:
        return sinks.JsonLines()
    if job.csv:
        return sinks.Spreadsheet(sinks.later_columns(args.puzzles, reading_of(args)))
    if not sys.stdout.isatty():
        return sinks.Tabs()
    from rizume.cli.table import LiveTable

    return LiveTable(args.puzzles, args.lang)


def _run(args: Namespace, job: Job, sink: sinks.Sink) -> int:
    status = SOLVED
    done = 0
    entries = _noting_games(chain.from_iterable(map(reading_of(args).entries, args.puzzles)), args.lang)
    rows = job.rows(entries, Workers(args.jobs, args.scheduler))
    try:
        with closing(rows), closing(sink):
            while row := _next(rows, args.lang, is_first=not done):
                with uninterrupted():
                    sink.write(row)
                    status = max(status, status_of(row.verdict))
                    done += 1
    except KeyboardInterrupt:
        if done == 1:
            complain(tr("interrupted after 1 puzzle"), args.lang)
        else:
            complain(tr("interrupted after {count:,} puzzles", count=done), args.lang)
        return INTERRUPTED
    return status


def _noting_games(entries: Iterator[Entry], language: str) -> Iterator[Entry]:
    for entry in entries:
        if entry.played:
            complain(joined([entry.origin, FROM_THE_START], ": "), language)
        yield entry


def _next(rows: Iterator[Printout], language: str, is_first: bool) -> Printout | None:
    with waiting(language, with_steps=is_first):
        return next(rows, None)
