"""Categories, attributes and clues, as a staircase where it can be one."""

import ast
from collections.abc import Sequence
from copy import deepcopy

from rizume.engine.errors import InputError, quoted, within
from rizume.engine.patterns import regex
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.document import distinct, entries, is_nothing, name, names, present, sentence
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.common.yaml_tree import Fields, Items, Text, expect, fault, only, place_of, whole
from rizume.puzzles.logic.grid import amounts
from rizume.puzzles.logic.grid.cast import Cast, Category
from rizume.puzzles.logic.grid.clue import Part, Stated, Term, conjuncts
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.readers import zebra
from rizume.puzzles.logic.readers.grid_clues import POSITION, NeedsPositions, Translator
from rizume.puzzles.logic.syntax import Vocabulary
from rizume.puzzles.logic.zebra import Zebra

MOST_BOXES, MOST_VALUES = 3000, 15
#: What may stand before a bracket in a zebra puzzle, though a category has that name.
KEYWORD = regex(r"(?i)abs|in|not|and|or")


def build(top: Fields, exact: bool) -> LogicGrid | Zebra:
    only(top, "kind", "title", "positions", "categories", "attributes", "called", "clues")
    top = present(top)
    if not _is_plain(top, exact):
        return _grid(top, exact)
    puzzle = zebra.build(top, exact)
    return _without_positions(puzzle) or puzzle


def _typed_clues(top: Fields) -> list[tuple[Text, Text]]:
    clues = expect(top.get("clues") or Items(), Items, "`clues`")
    zebra.check_count(clues, tr("clues"), len(clues), 0, zebra.MOST_CLUES)
    return [zebra.rule_and_text(node) for node in clues if not is_nothing(node)]


def _is_plain(top: Fields, exact: bool) -> bool:
    """Whether every name can stand for its position: nothing reads a category, and no name is a position's number."""
    if top.get("attributes") or top.get("called"):
        return False
    listed = entries(top, "categories")
    members = [names(node, tr("the category {name}", name=quoted(key)), exact) for key, node in listed.items()]
    for its in members if len(members) > 1 else []:
        if all(member.isdecimal() and len(member) < 10 for member in its) and any(int(n) <= len(its) for n in its):
            return False
    cast = [member for its in members for member in its]
    headings = {narrow(key) for key in listed if not KEYWORD.fullmatch(key)} | {"count", "says", POSITION}
    vocabulary = Vocabulary([*cast, *headings])
    return not any(headings & _called_in(rule, vocabulary, exact) for rule, _ in _typed_clues(top))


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
    cast = Cast([Category(heading, members) for heading, members in puzzle.categories.items()])
    is_full = all(len(members) == puzzle.positions for members in puzzle.categories.values())
    if not (puzzle.numbered_by and is_full and 0 < cast.size <= MOST_BOXES):
        return None

    class AsRows(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.Name:
            return Term(cast.names.index(node.id)).node()

        def visit_Call(self, node: ast.Call) -> ast.Call:
            return ast.Call(node.func, [self.visit(node.args[0])], [])

    stated = [Stated(clue.rule, clue.text, AsRows().visit(deepcopy(clue.tree))) for clue in puzzle.written]
    return LogicGrid(cast, stated, puzzle)


def _grid(top: Fields, exact: bool) -> LogicGrid:
    categories, attributes = _categories(top, exact)
    clues = _typed_clues(top)
    try:
        cast = _cast(top, [*categories, *attributes])
        return LogicGrid(cast, _stated(cast, clues, exact))
    except NeedsPositions:
        positions = Category(POSITION, [str(row + 1) for row in range(cast.rows)], implied=True)
        cast = _cast(top, [*categories, positions, *attributes])
        return LogicGrid(cast, _stated(cast, clues, exact))


def _categories(top: Fields, exact: bool) -> tuple[list[Category], list[Category]]:
    """Those whose names have a row each, and the attributes."""
    listed, repeating, called = entries(top, "categories"), entries(top, "attributes"), entries(top, "called")
    keys = [name(key, tr("a category")) for key in (*listed, *repeating)]
    zebra.check_count(top, tr("categories"), len(keys), 1, zebra.MOST_CATEGORIES)
    headings = distinct(keys, tr("category"), exact)
    nouns = {}
    for key, node in present(called).items():
        noun = sentence(node, f"`called: {key}`")
        if "_" not in noun:
            raise fault(
                noun, tr("{text} has no `_` for the name", text=quoted(noun)), tr("Write it as in `the _'s owner`")
            )
        nouns[Spellings(headings, exact=exact).find(key, tr("category"))] = str(noun)
    found = []
    for number, (key, node) in enumerate(zip(keys, (*listed.values(), *repeating.values()), strict=True)):
        members = names(node, tr("the category {name}", name=quoted(key)), exact)
        zebra.check_count(key, tr("names in {name}", name=quoted(key)), len(members), 1, MOST_VALUES)
        heading = str(key)
        found.append(
            Category(heading, distinct(members, tr("name"), exact), number >= len(listed), nouns.get(heading, ""))
        )
    categories = found[: len(listed)] or [Category("", [""], implied=True)]
    rows = whole(top["positions"], "`positions`") if "positions" in top else max(len(its.members) for its in categories)
    for key, category in zip(keys, found[: len(listed)], strict=False):
        if len(category.members) != rows:
            cause = tr(
                "the category {name} has {count} names for {rows} rows",
                name=quoted(key),
                count=len(category.members),
                rows=rows,
            )
            raise fault(key, cause, tr("Give it one for each, or list it under `attributes` if values may repeat"))
    return categories, found[len(listed) :]


def _cast(top: Fields, categories: Sequence[Category]) -> Cast:
    cast = Cast(categories)
    zebra.check_count(top.get("categories", top), tr("boxes"), cast.size, 0, MOST_BOXES)
    return cast


def _stated(cast: Cast, clues: Sequence[tuple[Text, Text]], exact: bool) -> list[Stated]:
    words = [word for word in (*cast.names, *(its.name for its in cast.categories)) if word]
    words = [word for word in words if not amounts.PLAIN.fullmatch(word)]
    stated, work = [], 0
    for typed, text in clues:
        vocabulary = Vocabulary([*amounts.SPELLED.findall(narrow(typed)), *words])
        rule = str(typed) if exact else vocabulary.respelled(typed)
        with within(place_of(typed)):
            translator = Translator(cast, vocabulary.parse(rule))
            try:
                tree = translator.translate()
            except NeedsPositions as bare:
                _check_room_for_positions(cast, str(bare))
                raise
            work += _work(cast, tree, rule)
        if work > zebra.MOST_WORK:
            cause = tr("the clues up to here allow too many arrangements")
            raise fault(typed, cause, tr("Split those that have many names"))
        stated.append(Stated(rule, str(text), tree, translator.speaker))
    if not cast.size:
        raise InputError(tr("one category alone leaves nothing to work out"), tr("Add another, or `attributes`"))
    return stated


def _check_room_for_positions(cast: Cast, word: str) -> None:
    """Beside a category of the numbers 1, 2, 3, a bare name in a sum could mean that or a position."""
    for category in (cast.categories[number] for number in cast.proper):
        if category.name == POSITION or {"1", "2"} & set(map(narrow, category.members)):
            example = f"{category.name}({word})"
            raise InputError(tr("{name} is no amount", name=quoted(word)), tr("Write it as in {it}", it=example))


def _work(cast: Cast, tree: ast.expr, rule: str) -> int:
    """How much it is to list the clue's ways."""
    parts, work = [Part(cast, its) for its in conjuncts(tree)], 0
    if not any(part.items for part in parts):
        raise InputError(tr("the clue {text} has no name in it", text=quoted(rule)), tr("Say whom it is about"))
    for part in parts:
        if (arrangements := part.arrangements(zebra.MOST_ARRANGEMENTS)) > zebra.MOST_ARRANGEMENTS:
            raise zebra.too_many_ways(len(part.items))
        work += arrangements * sum(isinstance(node, ast.Name | ast.Constant) for node in ast.walk(part.tree))
    return work
