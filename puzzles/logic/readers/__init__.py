"""Logic puzzles are YAML, in one of two forms; a question may also be Prolog."""

from rizume.engine.errors import InputError
from rizume.engine.kinds.source import Options
from rizume.engine.model.puzzle import Puzzle
from rizume.engine.translatable import tr
from rizume.puzzles.common import document
from rizume.puzzles.common.yaml_tree import Fields
from rizume.puzzles.logic.readers import prolog


def _build(top: Fields, options: Options, exact: bool = False) -> Puzzle:
    from rizume.puzzles.logic.readers import grid, question

    if "categories" not in top and top.keys() & {"facts", "rules", "ask"}:
        return question.build(top, options.get("ask"), exact)
    if "ask" in options:
        cause = tr("this puzzle has clues, and no facts and rules to ask")
        raise InputError(cause, tr("Leave the option out"), "--ask")
    return grid.build(top, exact)


def parse(text: str, options: Options) -> Puzzle:
    """What `Puzzle.write` gave, with every name exactly as it stands."""
    if text.rstrip().rpartition("\n")[2].startswith("?- "):
        from rizume.puzzles.logic.prolog.reading import PrologText

        return PrologText(text).only_puzzle(options.get("ask"))
    return document.stored(text, lambda top: _build(top, options, exact=True))


READERS = [document.reader("logic", ("categories", "attributes", "facts"), _build), prolog.READER]
