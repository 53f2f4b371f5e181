"""Which names and categories the words of a grid's clue stand for."""

import ast
from collections.abc import Sequence

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.logic.grid import amounts
from rizume.puzzles.logic.grid.clue import GridTerm
from rizume.puzzles.logic.grid.staircase import Staircase
from rizume.puzzles.logic.shorthand import function_of, misused
from rizume.puzzles.logic.syntax import GRAMMAR, Parsed

POSITION = "position"


class NeedsPositions(Exception):
    """A clue counts with a bare name, and the grid has no positions."""


def no_amount(word: str, category: str) -> InputError:
    remedy = tr("Write it as in {it}", it=f"{category}({word})")
    return InputError(tr("{name} is no amount", name=quoted(word)), remedy)


class GridWords:
    def __init__(self, staircase: Staircase, parsed: Parsed) -> None:
        self.staircase = staircase
        self.parsed = parsed
        self.headings = {narrow(its.name): number for number, its in enumerate(staircase.categories) if its.name}

    def category(self, node: ast.expr) -> int | None:
        """The one that this reads, if it does. With no rows to tell apart, an attribute needs no brackets."""
        if isinstance(node, ast.Name) and node.id != "abs" and self.staircase.categories[0].implied:
            return self.headings.get(narrow(self.parsed.word(node).text))
        function = narrow(function_of(node, self.parsed) or "")
        if function == POSITION and function not in self.headings:
            raise NeedsPositions(function)
        return self.headings.get(function)

    def term(self, node: ast.expr) -> GridTerm:
        category = self.category(node)
        assert category is not None
        if not isinstance(node, ast.Call):
            return GridTerm(0, category)
        if len(node.args) != 1:
            raise misused(self.staircase.categories[category].name, "age(Ben)")
        return GridTerm(self.item(node if self.is_member(node) else node.args[0]), category)

    def is_member(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and bool(self.named(node))

    def named(self, node: ast.expr) -> list[int]:
        """The items that it could be the name of. `age(7)` is the 7 among the ages."""
        staircase = self.staircase
        match node:
            case ast.Call(args=[ast.Name() as name]) if (category := self.category(node)) is not None:
                return [item for item in self.named(name) if staircase.category_of[item] == category]
            case ast.UnaryOp(ast.USub(), ast.Name() as name):
                word = "-" + self.parsed.word(name).text
            case ast.Name():
                word = self.parsed.word(node).text
            case _:
                return []
        if spelled := [item for item, name in enumerate(staircase.names) if narrow(name) == narrow(word)]:
            return spelled
        number = amounts.literal(word)
        return [item for item, its in enumerate(staircase.amounts) if its == number and self._could_be(item, word)]

    def _could_be(self, item: int, word: str) -> bool:
        """`4.5` may be `$4.50`, but `2` is neither `February` nor `2:00`."""
        name = self.staircase.names[item]
        if not self.staircase.measures[self.staircase.category_of[item]] or not any(map(str.isdecimal, name)):
            return False
        return (amounts.hours(name) is None) == (amounts.hours(word) is None)

    def item(self, node: ast.expr) -> int:
        """The name of a row."""
        named = self.named(node)
        if rows := [item for item in named if not self.staircase.repeats(item)]:
            return self.one_of(rows)
        if not isinstance(node, ast.Name):
            raise InputError(tr("only a name can stand here"), GRAMMAR)
        word = self.parsed.word(node).text
        if not named:
            Spellings(list(dict.fromkeys(self.staircase.names))).find(word, tr("name"))
        raise InputError(tr("several may be {name}, so it names nobody", name=quoted(word)), tr("Say whom it is about"))

    def one_of(self, items: Sequence[int]) -> int:
        if len(items) > 1:
            name = self.staircase.names[items[0]]
            forms = [f"{self.staircase.category(item).name}({name})" for item in items]
            cause = tr("two categories have the name {name}", name=quoted(name))
            raise InputError(cause, tr("Write {one} or {other}", one=forms[0], other=forms[1]))
        return items[0]
