"""The commands that open the terminal app."""

from argparse import Namespace

from rizume.cli.flags import reading_of, settings_of
from rizume.cli.terminal import show, status_of
from rizume.engine.puzzle import Puzzle
from rizume.output.report import Report
from rizume.reading import Reading
from rizume.samples import samples
from rizume.settings import Settings


def library(args: Namespace) -> int:
    return _walk_through(Reading().one(next(iter(samples()))), Settings(language=args.top_lang))


def watch(args: Namespace) -> int:
    return _walk_through(reading_of(args).one(args.puzzle), settings_of(args))


def _walk_through(puzzle: Puzzle, settings: Settings) -> int:
    """What there is to watch, where there is no terminal to watch it in."""
    trace = settings.solve(puzzle)
    show(Report(trace, settings.language).walk_through())
    return status_of(trace.verdict)
