"""Positions, categories and clues."""

import ast

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import distinct, is_nothing, kept, name, names, present, sentence
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Items, Node, Text, expect, fault, place_of, require, whole
from rizume.puzzles.logic.clue import Written
from rizume.puzzles.logic.formula import statement, variables
from rizume.puzzles.logic.numbering import numbering_category
from rizume.puzzles.logic.shorthand import written_out
from rizume.puzzles.logic.syntax import Vocabulary, Word
from rizume.puzzles.logic.zebra import Zebra

MOST_POSITIONS, MOST_CATEGORIES, MOST_CLUES = 15, 15, 500
#: The ways to place the names of one clue, and the sum over all clues of those ways times the clue's words.
MOST_ARRANGEMENTS, MOST_WORK = 60_000, 2_000_000


def build(top: Fields, exact: bool) -> Zebra:
    listed = require(top, "categories", Fields)
    headings = [name(key, tr("a category")) for key in listed]
    members = [names(node, tr("the category {name}", name=quoted(key)), exact) for key, node in listed.items()]
    widest = max(map(len, members), default=0)
    positions = whole(top["positions"], "`positions`") if "positions" in top else widest
    clues = expect(top.get("clues") or Items(), Items, "`clues`")
    for node, what, found, least, most in (
        (listed, tr("categories"), len(headings), 1, MOST_CATEGORIES),
        (top.get("positions", listed), tr("positions"), positions, 1, MOST_POSITIONS),
        (clues, tr("clues"), len(clues), 0, MOST_CLUES),
    ):
        check_count(node, what, found, least, most)
    categories, known = {}, Spellings(exact=exact)
    for category, its in zip(headings, members, strict=True):
        if category in known:
            cause = tr("the {what} {name} appears twice", what=tr("category"), name=quoted(category))
            raise fault(category, cause, tr("Give each its own name"))
        known.add(category)
        _check_category(category, its, positions)
        categories[str(category)] = [kept(member, exact) for member in its]
    cast = distinct([member for its in members for member in its], tr("name"), exact)
    written = _clues(clues, cast, positions, exact)
    return Zebra(positions, categories, written, numbering_category(positions, categories, written))


def check_count(node: Node, what: str, found: int, least: int, most: int) -> None:
    if not least <= found <= most:
        cause = tr("the puzzle has {count:,} {what}", count=found, what=what)
        raise fault(node, cause, tr("Give it {least} to {most}", least=least, most=most))


def too_many_ways(names: int) -> InputError:
    cause = tr(
        "the {count} names of this clue can stand in more than {most:,} ways", count=names, most=MOST_ARRANGEMENTS
    )
    return InputError(cause, tr("Split it into smaller clues"))


def _check_category(category: Text, members: list[Text], positions: int) -> None:
    if not 0 < len(members) <= positions:
        cause = tr(
            "the category {name} has {count} names for {positions} positions",
            name=quoted(category),
            count=len(members),
            positions=positions,
        )
        raise fault(category, cause, tr("Give it 1 to {most}", most=positions))
    for member in members:
        if member.isdecimal() and int(member) <= positions:
            cause = tr("in a clue the name {name} would be a number", name=member)
            raise fault(member, cause, tr("Call it {name}, say", name=category + member))


def _clues(clues: Items, cast: list[str], positions: int, exact: bool) -> list[Written]:
    written, work = [], 0
    vocabulary, spellings = Vocabulary(cast), Spellings(cast, exact=exact)
    for node in clues:
        if is_nothing(node):
            continue
        typed, text = rule_and_text(node)
        rule = str(typed) if exact else vocabulary.respelled(typed)
        with within(place_of(typed)):
            tree, effort = _parse(rule, vocabulary, spellings, positions)
        written.append(Written(rule, str(text), tree))
        if (work := work + effort) > MOST_WORK:
            cause = tr("the clues up to here allow too many arrangements")
            raise fault(typed, cause, tr("Split those that have many names"))
    return written


def rule_and_text(node: Node) -> tuple[Text, Text]:
    if not isinstance(node, Fields):
        return sentence(node, tr("a clue")), Text()
    if stray := [key for key in node if key not in ("rule", "text")]:
        remedy = tr("A clue has `rule` and `text`. Put a value that has a comma or a colon in quotes")
        raise fault(stray[0], tr("unknown {what} {name}", what=tr("key"), name=quoted(stray[0])), remedy)
    return sentence(require(present(node), "rule", Text), "`rule`"), sentence(node.get("text", Text()), "`text`")


def _parse(rule: str, vocabulary: Vocabulary, cast: Spellings, positions: int) -> tuple[ast.expr, int]:
    """The tree, and how much work it is to try it in every arrangement."""

    def meaning(word: Word) -> ast.Name | ast.Constant:
        if word.text in vocabulary:
            return ast.Name(word.text)
        if word.text.isdecimal() and len(word.text) < 10 and not word.in_quotes:
            return ast.Constant(int(narrow(word.text)))
        return ast.Name(cast.find(word.text, tr("name")))

    parsed = vocabulary.parse(rule)
    tree = statement(written_out(parsed), parsed, meaning)
    if not (involved := len(variables(tree))):
        raise InputError(tr("the clue {text} has no name in it", text=quoted(rule)), tr("Say whom it is about"))
    if (arrangements := positions**involved) > MOST_ARRANGEMENTS:
        raise too_many_ways(involved)
    return tree, arrangements * len(parsed.words)
