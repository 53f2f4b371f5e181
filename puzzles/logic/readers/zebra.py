"""Positions, categories and clues."""

import ast

from rizume.engine.errors import InputError, quoted, unknown, within
from rizume.engine.yaml_tree import Fields, Items, Node, Text, expect, fault, only, place_of, require, whole
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import distinct, name, names, sentence
from rizume.puzzles.logic.clue import Written
from rizume.puzzles.logic.formula import statement, variables
from rizume.puzzles.logic.syntax import Vocabulary, Word
from rizume.puzzles.logic.zebra import Zebra

MOST_POSITIONS, MOST_CATEGORIES, MOST_CLUES = 15, 15, 500
#: The ways to place the names of one clue, and the sum over all clues of those ways times the clue's words.
MOST_ARRANGEMENTS, MOST_WORK = 60_000, 2_000_000


def build(top: Fields) -> Zebra:
    only(top, "kind", "title", "positions", "categories", "clues")
    listed = require(top, "categories", Fields)
    categories = {name(key, "a category"): names(node, f"the category {quoted(key)}") for key, node in listed.items()}
    widest = max(map(len, categories.values()), default=0)
    positions = whole(top["positions"], "`positions`") if "positions" in top else widest
    clues = expect(top.get("clues") or Items(), Items, "`clues`")
    for node, what, found, least, most in (
        (listed, "categories", len(categories), 1, MOST_CATEGORIES),
        (top.get("positions", listed), "positions", positions, 1, MOST_POSITIONS),
        (clues, "clues", len(clues), 0, MOST_CLUES),
    ):
        if not least <= found <= most:
            raise fault(node, f"the puzzle has {found:,} {what}", f"Give it {least} to {most}")
    for category, its in categories.items():
        _check_category(category, its, positions)
    cast = distinct([member for its in categories.values() for member in its], "name")
    if len(set(map(narrow, cast))) < len(cast):
        raise fault(listed, "two names differ only in the width of their characters", "Rename one")
    written, work, vocabulary = [], 0, Vocabulary(cast)
    for node in clues:
        rule, text = _rule_and_text(node)
        with within(place_of(rule)):
            tree, effort = _parse(rule, vocabulary, cast, positions)
        written.append(Written(str(rule), str(text), tree))
        if (work := work + effort) > MOST_WORK:
            raise fault(rule, "the clues up to here allow too many arrangements", "Split those that have many names")
    return Zebra(positions, {str(category): list(map(str, its)) for category, its in categories.items()}, written)


def _check_category(category: Text, members: list[Text], positions: int) -> None:
    if not 0 < len(members) <= positions:
        cause = f"the category {quoted(category)} has {len(members)} names for {positions} positions"
        raise fault(category, cause, f"Give it 1 to {positions}")
    for member in members:
        if member.isdecimal() and int(member) <= positions:
            raise fault(member, f"in a clue the name {member} would be a number", f"Call it {category}{member}, say")


def _rule_and_text(node: Node) -> tuple[Text, Text]:
    if not isinstance(node, Fields):
        return sentence(node, "a clue"), Text()
    if stray := [key for key in node if key not in ("rule", "text")]:
        remedy = "A clue has `rule` and `text`. Put a value that has a comma or a colon in quotes"
        raise fault(stray[0], f"unknown key {quoted(stray[0])}", remedy)
    return sentence(require(node, "rule", Text), "`rule`"), sentence(node.get("text", Text()), "`text`")


def _parse(rule: str, vocabulary: Vocabulary, cast: list[str], positions: int) -> tuple[ast.expr, int]:
    """The tree, and how much work it is to try it in every arrangement."""

    def meaning(word: Word) -> ast.Name | ast.Constant:
        if word.text in vocabulary:
            return ast.Name(word.text)
        if word.text.isdecimal() and len(word.text) < 10 and not word.in_quotes:
            return ast.Constant(int(narrow(word.text)))
        raise unknown("name", word.text, cast)

    parsed = vocabulary.parse(rule)
    tree = statement(parsed.tree, parsed, meaning)
    if not (involved := len(variables(tree))):
        raise InputError(f"the clue {quoted(rule)} has no name in it", "Say whom it is about")
    if (arrangements := positions**involved) > MOST_ARRANGEMENTS:
        cause = f"the {involved} names of this clue can stand in more than {MOST_ARRANGEMENTS:,} ways"
        raise InputError(cause, "Split it into smaller clues")
    return tree, arrangements * len(parsed.words)
