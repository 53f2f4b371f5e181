"""From a grid's clue to a tree of terms. `12` is a name in `cat == 12`, and a number in `age(cat) + 12`."""

import ast
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.logic.grammar import check_chain, comparison, not_a_claim, operation, out_of_place
from rizume.puzzles.logic.grid import amounts
from rizume.puzzles.logic.grid.clue import GridTerm
from rizume.puzzles.logic.grid.staircase import LYING, TRUTHFUL, Staircase
from rizume.puzzles.logic.readers.grid_words import POSITION, GridWords, NeedsPositions, no_amount
from rizume.puzzles.logic.shorthand import all_of, any_of, denied, function_of, misused, same, total, written_out
from rizume.puzzles.logic.syntax import Parsed


class Translator:
    def __init__(self, staircase: Staircase, parsed: Parsed) -> None:
        self.staircase = staircase
        self.parsed = parsed
        self.words = GridWords(staircase, parsed)
        #: Who says something, in a clue that is just that.
        self.speaker: GridTerm | None = None

    def translate(self) -> ast.expr:
        tree = written_out(self.parsed)
        claim = self.claim(tree)
        self.speaker = self._speaker(tree, claim)
        return claim

    def _speaker(self, tree: ast.expr, claim: ast.expr) -> GridTerm | None:
        """Of `says(A, …)`, or of `(type(A) == knight) == (…)` where there are only two types."""
        staircase = self.staircase
        if isinstance(tree, ast.Call):
            knight, _ = self._honesty()
            return GridTerm(self.words.item(tree.args[0]), staircase.category_of[knight])
        match claim:
            case ast.Compare(ast.Compare(ast.Name(variable), [ast.Eq()], [ast.Constant(amount)]), [ast.Eq()], [_]):
                term = GridTerm.named(variable)
                truthful = [
                    value for value in staircase.valued(TRUTHFUL) if staircase.category_of[value] == term.category
                ]
                if truthful and staircase.amounts[truthful[0]] == amount and len(staircase.items[term.category]) == 2:
                    return term
        return None

    def claim(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.BoolOp(op, values):
                return ast.BoolOp(op, list(map(self.claim, values)))
            case ast.UnaryOp(ast.Not(), operand):
                return denied(self.claim(operand))
            case ast.Compare(left, ops, rights):
                return self._chain([left, *rights], ops)
            case ast.Call(args=arguments) if (
                function_of(node, self.parsed) == "says" and "says" not in self.words.headings
            ):
                return self._says(arguments)
        self._amount(node, [])
        raise not_a_claim()

    def _honesty(self) -> tuple[int, int]:
        """The values of the one who always tells the truth, and of the one who never does."""
        for truthful, lying in product(self.staircase.valued(TRUTHFUL), self.staircase.valued(LYING)):
            if self.staircase.category_of[truthful] == self.staircase.category_of[lying]:
                return truthful, lying
        raise InputError(tr("`says` needs to know who lies"), tr("Add `attributes: {{type: [knight, knave]}}`"))

    def _says(self, arguments: Sequence[ast.expr]) -> ast.expr:
        """It is true if a knight says it, and false if a knave does. Anybody else may say either."""
        if len(arguments) != 2:
            raise misused("says", "says(A, B == knave)")
        knight, knave = (self._has(self.words.item(arguments[0]), value) for value in self._honesty())
        return ast.Compare(knight, [ast.LtE(), ast.LtE()], [self.claim(arguments[1]), denied(knave)])

    def _has(self, item: int, value: int) -> ast.expr:
        if not self.staircase.repeats(value):
            return same(GridTerm(item).node(), GridTerm(value).node())
        return same(GridTerm(item, self.staircase.category_of[value]).node(), _constant(self.staircase.amounts[value]))

    def _chain(self, sides: list[ast.expr], ops: list[ast.cmpop]) -> ast.expr:
        check_chain(ops)
        if all(map(self._is_simple, sides[1:-1])):
            return all_of(list(map(self._compare, sides, ops, sides[1:])))
        return self._of_amounts(sides, ops)

    def _is_simple(self, node: ast.expr) -> bool:
        """Whether it is small enough to be repeated."""
        return isinstance(node, ast.Name) or self.words.category(node) is not None

    def _compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> ast.expr:
        if isinstance(op, ast.In | ast.NotIn) and self._is_simple(left):
            members = right.elts if isinstance(right, ast.Tuple) and right.elts else [right]
            found = any_of([self._compare(left, ast.Eq(), member) for member in members])
            return found if isinstance(op, ast.In) else denied(found)
        if isinstance(op, ast.Eq | ast.NotEq):
            equal = self._together(left, right) or self._alike(left, right)
            if equal:
                return equal if isinstance(op, ast.Eq) else denied(equal)
        return self._of_amounts([left, right], [op])

    def _together(self, left: ast.expr, right: ast.expr) -> ast.expr | None:
        """That two names share a row, or that one has a value."""
        for one, other in (left, right), (right, left):
            category = self.words.category(one)
            if category is not None and not self.words.is_member(one):
                return self._holds(one, category, other)
        for name, number in (left, right), (right, left):
            if self.words.named(name) and isinstance(number, ast.Name) and not self.words.named(number):
                self._check_position(number)
        if not (self.words.named(left) and self.words.named(right)):
            return None
        if all(map(self.staircase.repeats, self.words.named(left))):
            left, right = right, left
        return self._has(self.words.item(left), self.words.one_of(self.words.named(right)))

    def _check_position(self, number: ast.Name) -> None:
        """Beside a name, a number that is no position can only be a slip for another name."""
        if not any(amounts.literal(self.parsed.word(number).text) == row + 1 for row in range(self.staircase.rows)):
            self.words.item(number)

    def _holds(self, term: ast.expr, category: int, value: ast.expr) -> ast.expr | None:
        """As in `job(Bob) == pilot`."""
        members = [item for item in self.words.named(value) if self.staircase.category_of[item] == category]
        if not members and isinstance(value, ast.Name) and self.words.category(value) is None:
            name = quoted(self.parsed.word(value).text)
            heading = self.staircase.categories[category]
            cause = tr("{name} is not among the names of {category}", name=name, category=quoted(heading.name))
            raise InputError(cause, tr("Use one of {names}", names=", ".join(heading.members)))
        return self._has(self.words.term(term).item, members[0]) if members else None

    def _alike(self, left: ast.expr, right: ast.expr) -> ast.expr | None:
        """Two categories of words are compared by those: `hat(Ann) == coat(Ann)`."""
        staircase = self.staircase
        one, other = self.words.category(left), self.words.category(right)
        if one is None or other is None or one == other or (staircase.measures[one] and staircase.measures[other]):
            return None
        pairs = product(staircase.items[one], staircase.items[other])
        shared = [pair for pair in pairs if staircase.names[pair[0]].casefold() == staircase.names[pair[1]].casefold()]
        if not shared:
            first, second = (quoted(staircase.categories[its].name) for its in (one, other))
            cause = tr("{one} and {other} have no name in common", one=first, other=second)
            raise InputError(cause, tr("Compare names, as in `Ann == pilot`"))
        items = self.words.term(left).item, self.words.term(right).item
        return any_of([all_of(list(map(self._has, items, values))) for values in shared])

    def _of_amounts(self, sides: list[ast.expr], ops: list[ast.cmpop]) -> ast.expr:
        read = [category for side in sides for category in self._read_in(side)]
        return comparison(sides, ops, lambda side: self._amount(side, read))

    def _read_in(self, node: ast.expr) -> list[int]:
        """The categories that a sum reads, apart from those in claims that it counts."""
        if (category := self.words.category(node)) is not None:
            return [category]
        if isinstance(node, ast.Compare | ast.BoolOp) or function_of(node, self.parsed):
            return []
        inner = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        return [its for child in inner if isinstance(child, ast.expr) for its in self._read_in(child)]

    def _amount(self, node: ast.expr, read: Sequence[int]) -> ast.expr:
        if self.words.category(node) is not None:
            return self.words.term(node).node()
        match node:
            case ast.Name():
                return self._word(node, read)
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                return ast.BinOp(self._amount(left, read), op, self._amount(right, read))
            case ast.BinOp(left, op, right):
                return operation(self._amount(left, []), op, self._amount(right, []))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as op, operand):
                return ast.UnaryOp(op, self._amount(operand, read))
            case ast.Call(ast.Name("abs"), [argument], []):
                return ast.Call(ast.Name("abs"), [self._amount(argument, read)], [])
            case ast.Call() if function := function_of(node, self.parsed):
                return self.claim(node) if function == "says" else self._count(function, node.args)
            case ast.BoolOp() | ast.Compare() | ast.UnaryOp(ast.Not()):
                return self.claim(node)
        raise out_of_place()

    def _count(self, function: str, arguments: Sequence[ast.expr]) -> ast.expr:
        """How many rows have a value, or how many of some claims are true."""
        if function != "count":
            Spellings([*self.words.headings, "count", "says"]).find(function, tr("category"))
            raise misused(function, "age(Ben)")
        if not arguments:
            raise misused(function, "count(knight)")
        if len(arguments) == 1 and (named := self.words.named(arguments[0])):
            value = self.words.one_of(named)
            return total([self._has(item, value) for item in self.staircase.items[0]])
        return total(list(map(self.claim, arguments)))

    def _word(self, node: ast.Name, read: Sequence[int]) -> ast.expr:
        """In a sum: a name of a category that is read there, or a number, or else a name for its position."""
        staircase = self.staircase
        word = self.parsed.word(node).text
        named = self.words.named(node)
        if own := [item for item in named if staircase.category_of[item] in read and not amounts.PLAIN.fullmatch(word)]:
            return _constant(staircase.amounts[own[0]])
        if (number := amounts.literal(word)) is not None:
            if number and amounts.hours(word) is None and any(map(self._has_minutes, read)):
                cause = tr("{number} could be hours or minutes", number=word)
                raise InputError(cause, tr("Write a time, such as 0:30 or 2:00"))
            return _constant(number)
        item = self.words.item(node)
        if strangers := [its for its in read if not staircase.categories[its].implied]:
            raise no_amount(word, staircase.categories[strangers[0]].name)
        if POSITION not in self.words.headings or not staircase.categories[self.words.headings[POSITION]].implied:
            raise NeedsPositions(word)
        return GridTerm(item, self.words.headings[POSITION]).node()

    def _has_minutes(self, category: int) -> bool:
        times = [amounts.hours(name) for name in self.staircase.categories[category].members]
        return None not in times and any(time and time.denominator > 1 for time in times)


def _constant(amount: Fraction | int) -> ast.Constant:
    value: Any = amounts.simplest(amount)
    return ast.Constant(value)
