"""The commands that open the terminal app. Textual is imported only when there is a terminal to show it in."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from rizume import stored
from rizume.cli.flags import reading_of, settings_of
from rizume.cli.terminal import show, status_of
from rizume.engine.errors import InputError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import reading
from rizume.engine.trace import Trace
from rizume.output.report import Report
from rizume.reading import Reading, is_file, only_puzzle, open_text
from rizume.samples import samples
from rizume.settings import Settings

LONGEST_INPUT = 50_000_000


def library(args: Namespace) -> int:
    settings = Settings(language=args.top_lang)
    if not _take_terminal():
        return _walk_through(Reading().one(next(iter(samples()))), settings)
    from rizume.tui.app import Rizume
    from rizume.tui.library import Library

    app = Rizume(lambda: Library(samples().values(), settings))
    app.run()
    return app.return_code or 0


def watch(args: Namespace) -> int:
    subject, settings = _subject(args.puzzle, reading_of(args)), settings_of(args)
    if not _take_terminal():
        return _walk_through(subject, settings)
    from rizume.tui.app import Rizume
    from rizume.tui.reel import Reel
    from rizume.tui.replay import Replay

    reel = Reel(subject, settings)
    named = is_file(args.puzzle) or args.puzzle in samples()
    app = Rizume(lambda: Replay(reel, reel.puzzle.title or (Path(args.puzzle).name if named else "")))
    app.run()
    if reel.error:
        raise reel.error
    return app.return_code or 0


def _subject(given: str, how: Reading) -> Puzzle | Trace:
    """A puzzle or a saved trace. A pipe can be read only once, so the text is taken whole before it is judged."""
    if given != "-" and not is_file(given):
        return _trace(given) if stored.is_trace(given) else how.one(given)
    with reading("standard input" if given == "-" else given):
        with open_text(given, how.encoding) as stream:
            text = stream.read(LONGEST_INPUT + 1)
        if len(text) > LONGEST_INPUT:
            raise InputError(f"this is longer than {LONGEST_INPUT:,} characters", "Give just one puzzle or trace")
        return _trace(text) if stored.is_trace(text) else only_puzzle(how.pasted(text))


def _trace(text: str) -> Trace:
    records = stored.records(text)
    first = next(records)
    if next(records, None) is not None:
        raise InputError("there is more than one trace", "Give just one")
    return stored.load_trace(first)


def _take_terminal() -> bool:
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
    trace = subject if isinstance(subject, Trace) else settings.solve(subject)
    show(Report(trace, settings.language).walk_through())
    return status_of(trace.verdict)
