"""hint: the mistake in a position, or else its next step."""

from argparse import Namespace

from rizume.api import functions as api
from rizume.cli.flags import options_of
from rizume.cli.terminal import OTHER_VERDICT, SOLVED, show, show_json
from rizume.cli.waiting import waiting
from rizume.jobs import hint_text
from rizume.settings import SETTINGS
from rizume.view.words import Words


def hint(args: Namespace) -> int:
    own = "kind", "encoding", "level", "all", "technique", "givens", "step", "why", "path"
    flags = {name: getattr(args, name) for name in (*SETTINGS, *own)}
    with waiting(args.lang):
        found = api.hint(args.puzzle, options=options_of(args), **flags)
    if args.json:
        show_json(found.record)
    else:
        show([str(found), *_more(args, len(found.steps))])
    return SOLVED if found.steps or found.holds is not None else OTHER_VERDICT


def _more(args: Namespace, steps: int) -> list[str]:
    """How to ask for what this hint holds back."""
    is_whole = args.all or args.why is not None
    level = hint_text.level_for(args.level, is_whole)
    number = args.step or 1
    if steps and level < hint_text.RESULT:
        return [Words(args.lang)("hint.more", level=level + 1)]
    if number < steps and not is_whole:
        return [Words(args.lang)("hint.next", number=number + 1)]
    return []
