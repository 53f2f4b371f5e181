"""hint: the mistake in a position, or else its next step."""

from argparse import Namespace

from rizume.api import functions as api
from rizume.cli.flags import reading_of
from rizume.cli.terminal import OTHER_VERDICT, SOLVED, show, show_json
from rizume.jobs import advice
from rizume.output.words import Words
from rizume.settings import SETTINGS


def hint(args: Namespace) -> int:
    flags = {name: getattr(args, name) for name in (*SETTINGS, "kind", "encoding", "level", "all", "givens")}
    found = api.hint(args.puzzle, technique=args.technique or "", options=reading_of(args).options, **flags)
    level = args.level or (advice.RESULT if args.all else advice.WHERE)
    if args.json:
        show_json(found.record)
    else:
        show(
            [
                str(found),
                *[Words(args.lang)("hint.more", level=level + 1)] * bool(found.steps and level < advice.RESULT),
            ]
        )
    return SOLVED if found.steps else OTHER_VERDICT
