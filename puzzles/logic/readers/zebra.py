"""Positions, categories and clues."""

import ast

from rizume.engine.errors import quoted, within
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import distinct, kept, name, names
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Text, fault, place_of, require, whole
from rizume.puzzles.logic.evaluation import variables
from rizume.puzzles.logic.grammar import statement
from rizume.puzzles.logic.readers.clues import (
    MOST_CATEGORIES,
    MOST_NAMES,
    check_arrangements,
    check_count,
    check_work,
    nameless_clue,
    typed_clues,
)
from rizume.puzzles.logic.shorthand import written_out
from rizume.puzzles.logic.syntax import Vocabulary, Word
from rizume.puzzles.logic.written_clue import WrittenClue
from rizume.puzzles.logic.zebra.numbering import numbering_category
from rizume.puzzles.logic.zebra.puzzle import Zebra


def build(top: Fields, exact: bool) -> Zebra:
    listed = require(top, "categories", Fields)
    headings = [name(key, tr("a category")) for key in listed]
    members = [names(node, tr("the category {name}", name=quoted(key)), exact) for key, node in listed.items()]
    widest = max(map(len, members), default=0)
    positions = whole(top["positions"], "`positions`") if "positions" in top else widest
    check_count(listed, tr("categories"), len(headings), 1, MOST_CATEGORIES)
    check_count(top.get("positions", listed), tr("positions"), positions, 1, MOST_NAMES)
    categories = {}
    known = Spellings(exact=exact)
    for category, its in zip(headings, members, strict=True):
        if category in known:
            cause = tr("the {what} {name} appears twice", what=tr("category"), name=quoted(category))
            raise fault(category, cause, tr("Give each its own name"))
        known.add(category)
        _check_category(category, its, positions)
        categories[str(category)] = [kept(member, exact) for member in its]
    everyone = distinct([member for its in members for member in its], tr("name"), exact)
    written = _clues(top, everyone, positions, exact)
    return Zebra(positions, categories, written, numbering_category(positions, categories, written))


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


def _clues(top: Fields, members: list[str], positions: int, exact: bool) -> list[WrittenClue]:
    vocabulary = Vocabulary(members)
    spellings = Spellings(members, exact=exact)
    written = []
    work = 0
    for typed, text in typed_clues(top):
        rule = str(typed) if exact else vocabulary.respelled(typed)
        with within(place_of(typed)):
            tree, its_work = _parse(rule, vocabulary, spellings, positions)
            work += its_work
            check_work(work)
        written.append(WrittenClue(rule, str(text), tree))
    return written


def _parse(rule: str, vocabulary: Vocabulary, spellings: Spellings, positions: int) -> tuple[ast.expr, int]:
    """The tree, and how much work it is to try it in every arrangement."""

    def meaning(word: Word) -> ast.Name | ast.Constant:
        if word.text in vocabulary:
            return ast.Name(word.text)
        if word.text.isdecimal() and len(word.text) < 10 and not word.in_quotes:
            return ast.Constant(int(narrow(word.text)))
        return ast.Name(spellings.find(word.text, tr("name")))

    parsed = vocabulary.parse(rule)
    tree = statement(written_out(parsed), parsed, meaning)
    involved = len(variables(tree))
    if not involved:
        raise nameless_clue(rule)
    arrangements = positions**involved
    check_arrangements(arrangements, involved)
    return tree, arrangements * len(parsed.words)
