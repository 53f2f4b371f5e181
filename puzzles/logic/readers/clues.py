"""What the files of grids and zebra puzzles share: the list of clues, and the limits."""

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.common.document import is_nothing, present, sentence
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, expect, fault, require

MOST_CATEGORIES = 15
#: In one category; and so the positions too.
MOST_NAMES = 15
MOST_CLUES = 500
#: The ways to place the names of one clue.
MOST_ARRANGEMENTS = 60_000
#: Over all clues: those ways times the clue's words.
MOST_WORK = 2_000_000


def typed_clues(top: Fields) -> list[tuple[Text, Text]]:
    """The rule and the text of each."""
    clues = expect(top.get("clues") or Items(), Items, "`clues`")
    check_count(clues, tr("clues"), len(clues), 0, MOST_CLUES)
    return [_rule_and_text(node) for node in clues if not is_nothing(node)]


def _rule_and_text(node: Node) -> tuple[Text, Text]:
    if not isinstance(node, Fields):
        return sentence(node, tr("a clue")), Text()
    if stray := [key for key in node if key not in ("rule", "text")]:
        remedy = tr("A clue has `rule` and `text`. Put a value that has a comma or a colon in quotes")
        raise fault(stray[0], tr("unknown {what} {name}", what=tr("key"), name=quoted(stray[0])), remedy)
    return sentence(require(present(node), "rule", Text), "`rule`"), sentence(node.get("text", Text()), "`text`")


def check_count(node: Node, what: str, found: int, least: int, most: int) -> None:
    if not least <= found <= most:
        cause = tr("the puzzle has {count:,} {what}", count=found, what=what)
        raise fault(node, cause, tr("Give it {least} to {most}", least=least, most=most))


def check_arrangements(arrangements: int, names: int) -> None:
    if arrangements > MOST_ARRANGEMENTS:
        cause = tr(
            "the {count} names of this clue can stand in more than {most:,} ways", count=names, most=MOST_ARRANGEMENTS
        )
        raise InputError(cause, tr("Split it into smaller clues"))


def check_work(work: int) -> None:
    if work > MOST_WORK:
        raise InputError(tr("the clues up to here allow too many arrangements"), tr("Split those that have many names"))


def nameless_clue(rule: str) -> InputError:
    return InputError(tr("the clue {text} has no name in it", text=quoted(rule)), tr("Say whom it is about"))
