"""generate: puzzles to order."""

from argparse import Namespace
from contextlib import closing

from rizume.batches.ordered import Workers
from rizume.batches.pools import uninterrupted
from rizume.cli.flags import options_of, settings_of
from rizume.cli.progress import Progress
from rizume.cli.terminal import INTERRUPTED, OTHER_VERDICT, SOLVED, as_json, complain
from rizume.engine.errors import NotFoundError
from rizume.engine.translatable import tr
from rizume.formats.stored.records import load_puzzle
from rizume.formats.writing import TextWriter
from rizume.jobs import generating


def generate(args: Namespace) -> int:
    request = generating.Request(
        args.kind, args.size, args.band, args.rating, args.needs, settings_of(args), options_of(args), args.tries
    )
    records = generating.generate(request, args.count, args.seed, Workers(args.jobs, args.scheduler))
    writer = TextWriter()
    made = 0
    try:
        with closing(records), closing(Progress(args.count)) as progress:
            for record in records:
                text = as_json(record) if args.json else writer.text(load_puzzle(record))
                with uninterrupted():
                    progress.print(text)
                    made += 1
                progress.reach(made, made)
    except NotFoundError as error:
        message = tr(
            "made {made} of {count}: {error}. Ask for less, or allow more with --tries or --time-limit.",
            made=made,
            count=args.count,
            error=error,
        )
        complain(message, args.lang)
        return OTHER_VERDICT
    except KeyboardInterrupt:
        complain(tr("interrupted after {made} of {count}", made=made, count=args.count), args.lang)
        return INTERRUPTED
    return SOLVED
