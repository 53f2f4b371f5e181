"""Categories, attributes and clues, as a staircase where it can be one."""

import ast
from collections.abc import Sequence

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.regex import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import distinct, entries, name, names, present, sentence
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Text, fault, only, place_of, whole
from rizume.puzzles.logic.evaluation import with_leaves
from rizume.puzzles.logic.grid import amounts
from rizume.puzzles.logic.grid.clue import CluePart, GridTerm, conjuncts
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.grid.staircase import Category, Staircase
from rizume.puzzles.logic.readers import zebra
from rizume.puzzles.logic.readers.clues import (
    MOST_ARRANGEMENTS,
    MOST_CATEGORIES,
    MOST_NAMES,
    check_arrangements,
    check_count,
    check_work,
    nameless_clue,
    typed_clues,
)
from rizume.puzzles.logic.readers.grid_clues import Translator
from rizume.puzzles.logic.readers.grid_words import POSITION, NeedsPositions, no_amount
from rizume.puzzles.logic.syntax import Vocabulary
from rizume.puzzles.logic.written_clue import WrittenClue
from rizume.puzzles.logic.zebra.puzzle import Zebra

MOST_BOXES = 3000
#: What may stand before a bracket in a zebra puzzle, though a category has that name.
KEYWORD = regex(r"(?i)abs|in|not|and|or")


def build(top: Fields, exact: bool) -> LogicGrid | Zebra:
    only(top, "kind", "title", "positions", "categories", "attributes", "called", "clues")
    top = present(top)
    if not _is_plain(top, exact):
        return _grid(top, exact)
    puzzle = zebra.build(top, exact)
    return _without_positions(puzzle) or puzzle


def _is_plain(top: Fields, exact: bool) -> bool:
    """Whether every name can stand for its position: nothing reads a category, and no name is a position's number."""
    if top.get("attributes") or top.get("called"):
        return False
    listed = entries(top, "categories")
    members = [names(node, tr("the category {name}", name=quoted(key)), exact) for key, node in listed.items()]
    if len(members) > 1 and any(map(_could_be_positions, members)):
        return False
    everyone = [member for its in members for member in its]
    headings = {narrow(key) for key in listed if not KEYWORD.fullmatch(key)} | {"count", "says", POSITION}
    vocabulary = Vocabulary([*everyone, *headings])
    return not any(headings & _called_in(rule, vocabulary, exact) for rule, _ in typed_clues(top))


def _could_be_positions(members: Sequence[str]) -> bool:
    are_numbers = all(member.isdecimal() and len(member) < 10 for member in members)
    return are_numbers and any(int(member) <= len(members) for member in members)


def _called_in(rule: str, vocabulary: Vocabulary, exact: bool) -> set[str]:
    """The words before brackets. A fault is left to the reading proper."""
    if "(" not in narrow(rule):
        return set()
    try:
        parsed = vocabulary.parse(amounts.SPELLED.sub("0", rule if exact else vocabulary.respelled(rule)))
    except InputError:
        return {narrow(word.strip()) for word in regex(r"(\w+) ?\(").findall(narrow(rule))}
    functions = [node.func for node in ast.walk(parsed.tree) if isinstance(node, ast.Call)]
    return {narrow(parsed.word(its).text) for its in functions if isinstance(its, ast.Name) and its.id != "abs"}


def _without_positions(puzzle: Zebra) -> LogicGrid | None:
    """A zebra puzzle with no order is a staircase, if its categories are full and that is not too large."""
    staircase = Staircase([Category(heading, members) for heading, members in puzzle.categories.items()])
    is_full = all(len(members) == puzzle.positions for members in puzzle.categories.values())
    if not (puzzle.numbered_by and is_full and 0 < staircase.size <= MOST_BOXES):
        return None

    def as_row(leaf: ast.Name | ast.Constant) -> ast.expr:
        return GridTerm(staircase.names.index(leaf.id)).node() if isinstance(leaf, ast.Name) else leaf

    written = [clue._replace(tree=with_leaves(clue.tree, as_row)) for clue in puzzle.written]
    return LogicGrid(staircase, written, puzzle)


def _grid(top: Fields, exact: bool) -> LogicGrid:
    categories, attributes = _categories(top, exact)
    clues = typed_clues(top)
    try:
        staircase = _cast(top, [*categories, *attributes])
        return LogicGrid(staircase, _translated(staircase, clues, exact))
    except NeedsPositions:
        positions = Category(POSITION, [str(row + 1) for row in range(staircase.rows)], implied=True)
        staircase = _cast(top, [*categories, positions, *attributes])
        return LogicGrid(staircase, _translated(staircase, clues, exact))


def _categories(top: Fields, exact: bool) -> tuple[list[Category], list[Category]]:
    """Those whose names have a row each, and the attributes."""
    listed = entries(top, "categories")
    repeating = entries(top, "attributes")
    called = entries(top, "called")
    keys = [name(key, tr("a category")) for key in (*listed, *repeating)]
    check_count(top, tr("categories"), len(keys), 1, MOST_CATEGORIES)
    nouns = _nouns(called, distinct(keys, tr("category"), exact), exact)
    found = []
    for key, node in zip(keys, (*listed.values(), *repeating.values()), strict=True):
        members = names(node, tr("the category {name}", name=quoted(key)), exact)
        check_count(key, tr("names in {name}", name=quoted(key)), len(members), 1, MOST_NAMES)
        found.append(Category(str(key), distinct(members, tr("name"), exact), called=nouns.get(key, "")))
    proper = found[: len(listed)]
    attributes = [category._replace(repeats=True) for category in found[len(listed) :]]
    widest = max((len(category.members) for category in proper), default=1)
    rows = whole(top["positions"], "`positions`") if "positions" in top else widest
    for key, category in zip(keys, proper, strict=False):
        if (count := len(category.members)) != rows:
            cause = tr(
                "the category {name} has {count} names for {rows} rows", name=quoted(key), count=count, rows=rows
            )
            raise fault(key, cause, tr("Give it one for each, or list it under `attributes` if values may repeat"))
    return proper or [Category("", [""], implied=True)], attributes


def _nouns(called: Fields, headings: list[str], exact: bool) -> dict[str, str]:
    """By category: what to call the row that has one of its names."""
    nouns = {}
    for key, node in present(called).items():
        noun = sentence(node, f"`called: {key}`")
        if "_" not in noun:
            cause = tr("{text} has no `_` for the name", text=quoted(noun))
            raise fault(noun, cause, tr("Write it as in `the _'s owner`"))
        nouns[Spellings(headings, exact=exact).find(key, tr("category"))] = str(noun)
    return nouns


def _cast(top: Fields, categories: Sequence[Category]) -> Staircase:
    staircase = Staircase(categories)
    check_count(top.get("categories", top), tr("boxes"), staircase.size, 0, MOST_BOXES)
    return staircase


def _translated(staircase: Staircase, clues: Sequence[tuple[Text, Text]], exact: bool) -> list[WrittenClue]:
    words = [word for word in (*staircase.names, *(its.name for its in staircase.categories)) if word]
    words = [word for word in words if not amounts.PLAIN.fullmatch(word)]
    written = []
    work = 0
    for typed, text in clues:
        vocabulary = Vocabulary([*amounts.SPELLED.findall(narrow(typed)), *words])
        rule = str(typed) if exact else vocabulary.respelled(typed)
        with within(place_of(typed)):
            translator = Translator(staircase, vocabulary.parse(rule))
            try:
                tree = translator.translate()
            except NeedsPositions as bare:
                _check_room_for_positions(staircase, str(bare))
                raise
            work += _work(staircase, tree, rule)
            check_work(work)
        written.append(WrittenClue(rule, str(text), tree, translator.speaker))
    if not staircase.size:
        raise InputError(tr("one category alone leaves nothing to work out"), tr("Add another, or `attributes`"))
    return written


def _check_room_for_positions(staircase: Staircase, word: str) -> None:
    """Beside a category of the numbers 1, 2, 3, a bare name in a sum could mean that or a position."""
    for category in (staircase.categories[number] for number in staircase.proper):
        if category.name == POSITION or {"1", "2"} & set(map(narrow, category.members)):
            raise no_amount(word, category.name)


def _work(staircase: Staircase, tree: ast.expr, rule: str) -> int:
    """How much it is to list the clue's ways."""
    parts = [CluePart(staircase, its) for its in conjuncts(tree)]
    if not any(part.items for part in parts):
        raise nameless_clue(rule)
    work = 0
    for part in parts:
        arrangements = part.arrangements(MOST_ARRANGEMENTS)
        check_arrangements(arrangements, len(part.items))
        work += arrangements * sum(isinstance(node, ast.Name | ast.Constant) for node in ast.walk(part.tree))
    return work
