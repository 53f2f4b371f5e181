"""The commands that open the terminal app. Textual is imported only when there is a terminal to show it in."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from rizume.cli.flags import REASONING, reading_of, refuse, settings_of
from rizume.cli.terminal import complain, show, status_of
from rizume.engine.errors import InputError
from rizume.engine.kinds.played import FROM_THE_START
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.solving.trace import Trace
from rizume.engine.translatable import tr
from rizume.formats import puzzle_list
from rizume.formats.reading import Reading
from rizume.formats.samples import samples
from rizume.settings import Settings
from rizume.view.text.report import Report

#: How many solutions of an ambiguous puzzle are looked for, to page through.
MOST_SOLUTIONS = 24


def library(args: Namespace) -> int:
    settings = Settings(language=args.lang)
    if not take_terminal():
        return _walk_through(Reading().one(next(iter(samples()))), settings)
    return _show(puzzle_list.of_samples(), settings, Reading())


def watch(args: Namespace) -> int:
    reading, settings = reading_of(args), settings_of(args)
    found = puzzle_list.named(args.puzzle, reading)
    if found.of_traces:
        refuse(args, [*REASONING, "path"], tr("a saved trace"))
    if take_terminal():
        return _show(found, settings, reading)
    if len(found.items) > 1:
        remedy = tr("Run this in a terminal to choose one, or print them all with `rizume solve`")
        raise InputError(tr("there is more than one trace or puzzle"), remedy, found.title)
    if found.items[0].played:
        complain(FROM_THE_START, args.lang)
    return _walk_through(found.items[0].load(), settings)


def _show(found: puzzle_list.PuzzleList, settings: Settings, reading: Reading) -> int:
    from rizume.tui.app import Rizume, screen_for
    from rizume.tui.replay.screen import Replay

    screen = screen_for(found, settings.with_limit(MOST_SOLUTIONS))
    app = Rizume(lambda: screen, reading)
    app.run()
    if isinstance(screen, Replay) and screen.storyboard.error:
        raise screen.storyboard.error
    return app.return_code or 0


def take_terminal() -> bool:
    """Whether there is a screen and a keyboard. After a pipe, the keyboard is put back on standard input."""
    if not (sys.stdout.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        return False
    if not os.isatty(0):
        try:
            with Path("/dev/tty").open("rb") as keyboard:
                os.dup2(keyboard.fileno(), 0)
        except OSError:
            return False
    return True


def _walk_through(subject: Puzzle | Trace, settings: Settings) -> int:
    """What there is to watch, where there is no terminal to watch it in."""
    trace = subject if isinstance(subject, Trace) else settings.explain(subject)
    show(Report(trace, settings.language).walk_through())
    return status_of(trace.verdict)
