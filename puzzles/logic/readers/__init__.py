"""Logic puzzles are YAML, in one of two forms."""

from rizume.engine.errors import InputError
from rizume.engine.puzzle import Puzzle
from rizume.engine.source import Options
from rizume.engine.yaml_tree import Fields
from rizume.puzzles.common import document


def _build(top: Fields, options: Options) -> Puzzle:
    from rizume.puzzles.logic.readers import question, zebra

    if "categories" not in top and top.keys() & {"facts", "rules", "ask"}:
        return question.build(top, options.get("ask"))
    if "ask" in options:
        raise InputError("this puzzle has clues, and no facts and rules to ask", "Leave the option out", "--ask")
    return zebra.build(top)


READERS = [document.reader("logic", ("categories", "facts"), _build)]
