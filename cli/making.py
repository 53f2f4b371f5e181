"""generate and export."""

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from rizume.batches.ordered import Workers
from rizume.batches.pools import uninterrupted
from rizume.cli.flags import options_of, reading_of, settings_of
from rizume.cli.progress import Progress
from rizume.cli.terminal import INTERRUPTED, OTHER_VERDICT, SOLVED, as_json, complain
from rizume.engine.errors import InputError, NotFoundError
from rizume.jobs import generating


def generate(args: Namespace) -> int:
    wishes = args.kind, args.size, args.band, args.rating, args.needs
    request = generating.Request(*wishes, settings_of(args), options_of(args), args.tries)
    records, made = generating.generate(request, args.count, args.seed, Workers(args.jobs, args.scheduler)), 0
    try:
        with closing(records), closing(Progress(args.count)) as progress:
            for record in records:
                text = as_json(record) if args.json else record["puzzle"]
                with uninterrupted():
                    progress.print("\n" * (made > 0 and "\n" in text) + text)
                    made += 1
                progress.reach(made, made)
    except NotFoundError as error:
        complain(f"made {made} of {args.count}: {error}. Ask for less, or allow more with --tries or --time-limit.")
        return OTHER_VERDICT
    except KeyboardInterrupt:
        complain(f"interrupted after {made} of {args.count}")
        return INTERRUPTED
    return SOLVED


def export(args: Namespace) -> int:
    from rizume.jobs import exporting
    from rizume.output.booklet import Format
    from rizume.output.files import write_whole

    if args.to == "pdf" and not args.output and sys.stdout.isatty():
        raise InputError("a PDF cannot be shown in a terminal", "Name a file with -o")
    entries = [entry for given in args.puzzles for entry in reading_of(args).entries(given)]
    content = exporting.export(
        entries, args.to, settings_of(args), Format(args.title, args.per_page, args.paper, args.font)
    )
    if args.output and args.output != "-":
        try:
            write_whole(Path(args.output), content)
        except OSError as error:
            raise InputError(f"cannot be written ({error.strerror})", "Check the folder", args.output) from None
    else:
        sys.stdout.buffer.write(content)
    return SOLVED
