"""hint: the mistake in a position, or else its next step."""

from argparse import Namespace

from rizume import advice, hints
from rizume.cli.flags import reading_of, settings_of
from rizume.cli.terminal import OTHER_VERDICT, SOLVED, show, show_json
from rizume.output.words import Words


def hint(args: Namespace) -> int:
    reading = reading_of(args)
    puzzle = reading.position(args.puzzle, args.givens) if args.givens else reading.one(args.puzzle)
    names = [name.strip() for name in (args.technique or "").split(",") if name.strip()]
    found = hints.hint(puzzle, settings_of(args), args.all, names)
    level = args.level or (advice.RESULT if args.all else advice.WHERE)
    if args.json:
        show_json(advice.hint_record(found, args.lang))
    else:
        show([advice.hint_board(found, level), *advice.hint_lines(found, level, args.lang)])
        if found.steps and level < advice.RESULT:
            show([Words(args.lang)("hint.more", level=level + 1)])
    return SOLVED if found.steps else OTHER_VERDICT
