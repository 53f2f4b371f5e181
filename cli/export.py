"""export: a walkthrough, a booklet, a picture, text, a link or a model."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from rizume.atomic_write import write_whole
from rizume.batches.ordered import Workers
from rizume.cli.flags import REASONING, reading_of, refuse, settings_of
from rizume.cli.screens import MOST_SOLUTIONS
from rizume.cli.terminal import SOLVED, write_bytes
from rizume.cli.waiting import waiting
from rizume.engine.errors import InputError, system_reason
from rizume.engine.translatable import tr
from rizume.formats import puzzle_list
from rizume.formats.files import origin_of
from rizume.jobs import exporting, walkthroughs
from rizume.text_files import file_errors
from rizume.view.pdf.paper import Format

WALKTHROUGH_FLAGS = ("title", "path", *REASONING)
#: Of the flags that not every format takes, those that each one does.
FLAGS = {
    "html": WALKTHROUGH_FLAGS,
    "markdown": WALKTHROUGH_FLAGS,
    "pdf": (*WALKTHROUGH_FLAGS, "walkthrough", "per_page", "paper", "font", "jobs", "scheduler"),
    "svg": ("title",),
}
STANDARD_INPUT = 0


def export(args: Namespace) -> int:
    _refuse_misplaced(args)
    output = Path(args.output) if args.output and args.output != "-" else None
    if output:
        _spare_inputs(args, output)
    elif args.to == "pdf" and sys.stdout.isatty():
        raise InputError(tr("a PDF cannot be shown in a terminal"), tr("Name a file with -o"))
    content = _content(args)
    if output is None:
        write_bytes(content)
        return SOLVED
    try:
        write_whole(output, content)
    except OSError as error:
        cause = tr("cannot be written ({reason})", reason=system_reason(error))
        raise InputError(cause, tr("Check the folder"), args.output) from None
    return SOLVED


def _refuse_misplaced(args: Namespace) -> None:
    refuse(args, [flag for flag in FLAGS["pdf"] if flag not in FLAGS.get(args.to, ())], f"--to {args.to}")
    if args.walkthrough:
        refuse(args, ["per_page", "jobs", "scheduler"], "--walkthrough")
    elif args.to == "pdf":
        refuse(args, ["path"], tr("a booklet, which is --to pdf without --walkthrough"))


def _content(args: Namespace) -> bytes:
    chosen = {name: getattr(args, name) for name in ("title", "per_page", "paper", "font")}
    format = Format(**{name: value for name, value in chosen.items() if value})
    settings = settings_of(args)
    if not (args.walkthrough or args.to in ("html", "markdown")):
        entries = [entry for given in args.puzzles for entry in reading_of(args).entries(given)]
        return exporting.export(entries, args.to, settings, format, Workers(args.jobs, args.scheduler))
    if args.to == "html":
        settings = settings.with_limit(MOST_SOLUTIONS)
    subjects = [subject for given in args.puzzles for subject in _subjects(given, args)]
    with waiting(settings.language):
        return walkthroughs.export(subjects, args.to, settings, format)


def _subjects(given: str, args: Namespace) -> Iterator[walkthroughs.Subject]:
    """All the puzzles or saved traces of one input, or else an error."""
    found = puzzle_list.named(given, reading_of(args))
    if found.of_traces:
        refuse(args, [*REASONING, "path"], tr("a saved trace"))
    with file_errors(origin_of(given)):
        if found.cut:
            most = puzzle_list.MOST_ITEMS
            cause = tr("there are more than {most:,} puzzles, which is too many for one walkthrough", most=most)
            raise InputError(cause, tr("Export them in parts"))
        for item in found.items:
            yield item.load(), item.name


def _spare_inputs(args: Namespace, output: Path) -> None:
    """Files are told apart by what they are, and not by their names."""
    puzzles = [STANDARD_INPUT if given == "-" else given for given in args.puzzles]
    inputs = [*puzzles, *filter(None, [args.pipeline, args.font])]
    replaced = _identity(os.path.realpath(output))
    if replaced and replaced in map(_identity, inputs):
        raise InputError(
            tr("this file is also an input, and is left as it is"), tr("Name another file with -o"), args.output
        )


def _identity(file: int | str | Path) -> tuple[int, int] | None:
    """None for what is no regular file, which has nothing to lose."""
    try:
        status = os.stat(file)  # noqa: PTH116  (it may be a descriptor)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
