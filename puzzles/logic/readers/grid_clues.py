"""What the words of a grid's clue stand for. `12` is a name in `cat == 12`, and a number in `age(cat) + 12`."""

import ast
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.common.characters import narrow
from rizume.puzzles.common.spelling import Spellings
from rizume.puzzles.logic.grid import amounts
from rizume.puzzles.logic.grid.cast import LYING, TRUTHFUL, Cast
from rizume.puzzles.logic.grid.clue import Term
from rizume.puzzles.logic.shorthand import all_of, any_of, denied, function_of, misused, same, total, written_out
from rizume.puzzles.logic.syntax import GRAMMAR, Parsed

POSITION = "position"


class NeedsPositions(Exception):
    """A clue counts with a bare name, and the cast has no positions."""


class Translator:
    """From one parsed clue to a tree of terms."""

    def __init__(self, cast: Cast, parsed: Parsed) -> None:
        self.cast, self.parsed = cast, parsed
        self.headings = {narrow(its.name): number for number, its in enumerate(cast.categories) if its.name}
        #: Who says something, in a clue that is just that.
        self.speaker: Term | None = None

    def translate(self) -> ast.expr:
        tree = written_out(self.parsed)
        claim = self.claim(tree)
        match tree, claim:
            case ast.Call(args=[speaker, _]), _:
                self.speaker = Term(self._item(speaker), self.cast.category_of[self._honesty()[0]])
            case _, ast.Compare(ast.Compare(ast.Name(term), [ast.Eq()], [ast.Constant(amount)]), [ast.Eq()], [_]):
                item, category = map(int, term.split(":"))
                truthful = [its for its in self.cast.valued(TRUTHFUL) if self.cast.category_of[its] == category]
                if truthful and self.cast.amounts[truthful[0]] == amount and len(self.cast.items[category]) == 2:
                    self.speaker = Term(item, category)
        return claim

    def claim(self, node: ast.expr) -> ast.expr:
        match node:
            case ast.BoolOp(op, values):
                return ast.BoolOp(op, list(map(self.claim, values)))
            case ast.UnaryOp(ast.Not(), operand):
                return denied(self.claim(operand))
            case ast.Compare(left, ops, rights):
                return self._chain([left, *rights], ops)
            case ast.Call(args=arguments) if function_of(node, self.parsed) == "says" and "says" not in self.headings:
                return self._says(arguments)
        self._amount(node, [])
        raise InputError(
            tr("a value stands where something true or false is needed"), tr("Compare it, as in `a == 1 or a == 2`")
        )

    def _honesty(self) -> tuple[int, int]:
        """The values of the one who always tells the truth, and of the one who never does."""
        for truthful, lying in product(self.cast.valued(TRUTHFUL), self.cast.valued(LYING)):
            if self.cast.category_of[truthful] == self.cast.category_of[lying]:
                return truthful, lying
        raise InputError(tr("`says` needs to know who lies"), tr("Add `attributes: {{type: [knight, knave]}}`"))

    def _says(self, arguments: Sequence[ast.expr]) -> ast.expr:
        """It is true if a knight says it, and false if a knave does. Anybody else may say either."""
        if len(arguments) != 2:
            raise misused("says", "says(A, B == knave)")
        knight, knave = (self._has(self._item(arguments[0]), value) for value in self._honesty())
        return ast.Compare(knight, [ast.LtE(), ast.LtE()], [self.claim(arguments[1]), denied(knave)])

    def _has(self, item: int, value: int) -> ast.expr:
        if not self.cast.repeats(value):
            return same(Term(item).node(), Term(value).node())
        return same(Term(item, self.cast.category_of[value]).node(), _constant(self.cast.amounts[value]))

    def _chain(self, sides: list[ast.expr], ops: list[ast.cmpop]) -> ast.expr:
        if any(isinstance(op, ast.In | ast.NotIn) for op in ops[:-1]):
            raise InputError(tr("`in (…)` must end its comparison"), tr("Put brackets around it"))
        if all(map(self._is_simple, sides[1:-1])):
            return all_of(list(map(self._compare, sides, ops, sides[1:])))
        return self._of_amounts(sides, ops)

    def _is_simple(self, node: ast.expr) -> bool:
        """Whether it is small enough to be repeated."""
        return isinstance(node, ast.Name) or self._category(node) is not None

    def _compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> ast.expr:
        if isinstance(op, ast.In | ast.NotIn) and self._is_simple(left):
            members = right.elts if isinstance(right, ast.Tuple) and right.elts else [right]
            found = any_of([self._compare(left, ast.Eq(), member) for member in members])
            return found if isinstance(op, ast.In) else denied(found)
        if isinstance(op, ast.Eq | ast.NotEq) and (equal := self._together(left, right) or self._alike(left, right)):
            return equal if isinstance(op, ast.Eq) else denied(equal)
        return self._of_amounts([left, right], [op])

    def _together(self, left: ast.expr, right: ast.expr) -> ast.expr | None:
        """That two names share a row, or that one has a value."""
        for one, other in (left, right), (right, left):
            if (category := self._category(one)) is not None and not self._is_member(one):
                return self._holds(one, category, other)
        for name, number in (left, right), (right, left):
            if self._named(name) and isinstance(number, ast.Name) and not self._named(number):
                self._check_position(number)
        if not (self._named(left) and self._named(right)):
            return None
        if all(map(self.cast.repeats, self._named(left))):
            left, right = right, left
        return self._has(self._item(left), self._one_of(self._named(right)))

    def _check_position(self, number: ast.Name) -> None:
        """Beside a name, a number that is no position can only be a slip for another name."""
        if not any(amounts.literal(self.parsed.word(number).text) == row + 1 for row in range(self.cast.rows)):
            self._item(number)

    def _holds(self, term: ast.expr, category: int, value: ast.expr) -> ast.expr | None:
        """As in `job(Bob) == pilot`."""
        members = [item for item in self._named(value) if self.cast.category_of[item] == category]
        if not members and isinstance(value, ast.Name) and self._category(value) is None:
            name, heading = quoted(self.parsed.word(value).text), self.cast.categories[category]
            cause = tr("{name} is not among the names of {category}", name=name, category=quoted(heading.name))
            raise InputError(cause, tr("Use one of {names}", names=", ".join(heading.members)))
        return self._has(self._term(term).item, members[0]) if members else None

    def _alike(self, left: ast.expr, right: ast.expr) -> ast.expr | None:
        """Two categories of words are compared by those: `hat(Ann) == coat(Ann)`."""
        cast, one, other = self.cast, self._category(left), self._category(right)
        if one is None or other is None or one == other or (cast.measures[one] and cast.measures[other]):
            return None
        pairs = product(cast.items[one], cast.items[other])
        shared = [pair for pair in pairs if cast.names[pair[0]].casefold() == cast.names[pair[1]].casefold()]
        if not shared:
            first, second = (quoted(cast.categories[its].name) for its in (one, other))
            cause = tr("{one} and {other} have no name in common", one=first, other=second)
            raise InputError(cause, tr("Compare names, as in `Ann == pilot`"))
        items = self._term(left).item, self._term(right).item
        return any_of([all_of(list(map(self._has, items, values))) for values in shared])

    def _of_amounts(self, sides: list[ast.expr], ops: list[ast.cmpop]) -> ast.expr:
        read = [category for side in sides for category in self._read_in(side)]
        made = [self._amount(sides[0], read)]
        for op, side in zip(ops, sides[1:], strict=True):
            if isinstance(op, ast.In | ast.NotIn):
                members = side.elts if isinstance(side, ast.Tuple) else [side]
                made.append(ast.Tuple([self._amount(member, read) for member in members]))
            else:
                made.append(self._amount(side, read))
        return ast.Compare(made[0], ops, made[1:])

    def _read_in(self, node: ast.expr) -> list[int]:
        """The categories that a sum reads, apart from those in claims that it counts."""
        if (category := self._category(node)) is not None:
            return [category]
        if isinstance(node, ast.Compare | ast.BoolOp) or function_of(node, self.parsed):
            return []
        inner = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        return [its for child in inner if isinstance(child, ast.expr) for its in self._read_in(child)]

    def _amount(self, node: ast.expr, read: Sequence[int]) -> ast.expr:
        if self._category(node) is not None:
            return self._term(node).node()
        match node:
            case ast.Name():
                return self._word(node, read)
            case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
                return ast.BinOp(self._amount(left, read), op, self._amount(right, read))
            case ast.BinOp(left, op, right):
                made = ast.BinOp(self._amount(left, []), op, self._amount(right, []))
                if isinstance(op, ast.Mod) and isinstance(made.right, ast.Constant) and not made.right.value:
                    raise InputError(tr("`% 0` divides by zero"), tr("Use another number"))
                return made
            case ast.UnaryOp(ast.USub() | ast.UAdd() as op, operand):
                return ast.UnaryOp(op, self._amount(operand, read))
            case ast.Call(ast.Name("abs"), [argument], []):
                return ast.Call(ast.Name("abs"), [self._amount(argument, read)], [])
            case ast.Call() if (function := function_of(node, self.parsed)) and function != "says":
                return self._count(function, node.args)
            case ast.BoolOp() | ast.Compare() | ast.UnaryOp(ast.Not()):
                return self.claim(node)
            case ast.Call() if function_of(node, self.parsed):
                return self.claim(node)
        raise InputError(tr("a comma or a sign is out of place"), GRAMMAR)

    def _count(self, function: str, arguments: Sequence[ast.expr]) -> ast.expr:
        """How many rows have a value, or how many of some claims are true."""
        if function != "count":
            Spellings([*self.headings, "count", "says"]).find(function, tr("category"))
            raise misused(function, "age(Ben)")
        if not arguments:
            raise misused(function, "count(knight)")
        if len(arguments) == 1 and (named := self._named(arguments[0])):
            value = self._one_of(named)
            return total([self._has(item, value) for item in self.cast.items[0]])
        return total(list(map(self.claim, arguments)))

    def _word(self, node: ast.Name, read: Sequence[int]) -> ast.expr:
        """In a sum: a name of a category that is read there, or a number, or else a name for its position."""
        cast, word = self.cast, self.parsed.word(node).text
        named = self._named(node)
        if own := [item for item in named if cast.category_of[item] in read and not amounts.PLAIN.fullmatch(word)]:
            return _constant(cast.amounts[own[0]])
        if (number := amounts.literal(word)) is not None:
            if number and amounts.hours(word) is None and any(map(self._has_minutes, read)):
                cause = tr("{number} could be hours or minutes", number=word)
                raise InputError(cause, tr("Write a time, such as 0:30 or 2:00"))
            return _constant(number)
        item = self._item(node)
        if strangers := [its for its in read if not cast.categories[its].implied]:
            example = f"{cast.categories[strangers[0]].name}({word})"
            raise InputError(tr("{name} is no amount", name=quoted(word)), tr("Write it as in {it}", it=example))
        if POSITION not in self.headings or not cast.categories[self.headings[POSITION]].implied:
            raise NeedsPositions(word)
        return Term(item, self.headings[POSITION]).node()

    def _has_minutes(self, category: int) -> bool:
        times = [amounts.hours(name) for name in self.cast.categories[category].members]
        return None not in times and any(time and time.denominator > 1 for time in times)

    def _category(self, node: ast.expr) -> int | None:
        """The one that this reads, if it does. With no rows to tell apart, an attribute needs no brackets."""
        if isinstance(node, ast.Name) and node.id != "abs" and self.cast.categories[0].implied:
            return self.headings.get(narrow(self.parsed.word(node).text))
        function = narrow(function_of(node, self.parsed) or "")
        if function == POSITION and function not in self.headings:
            raise NeedsPositions(function)
        return self.headings.get(function)

    def _term(self, node: ast.expr) -> Term:
        category = self._category(node)
        assert category is not None
        if not isinstance(node, ast.Call):
            return Term(0, category)
        if len(node.args) != 1:
            raise misused(self.cast.categories[category].name, "age(Ben)")
        return Term(self._item(node if self._is_member(node) else node.args[0]), category)

    def _is_member(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and bool(self._named(node))

    def _named(self, node: ast.expr) -> list[int]:
        """The items that it could be the name of. `age(7)` is the 7 among the ages."""
        cast = self.cast
        match node:
            case ast.Call(args=[ast.Name() as name]) if (category := self._category(node)) is not None:
                return [item for item in self._named(name) if cast.category_of[item] == category]
            case ast.UnaryOp(ast.USub(), ast.Name() as name):
                word = "-" + self.parsed.word(name).text
            case ast.Name():
                word = self.parsed.word(node).text
            case _:
                return []
        if spelled := [item for item, name in enumerate(cast.names) if narrow(name) == narrow(word)]:
            return spelled
        number = amounts.literal(word)
        return [item for item, its in enumerate(cast.amounts) if its == number and self._could_be(item, word)]

    def _could_be(self, item: int, word: str) -> bool:
        """`4.5` may be `$4.50`, but `2` is neither `February` nor `2:00`."""
        name = self.cast.names[item]
        if not self.cast.measures[self.cast.category_of[item]] or not any(map(str.isdecimal, name)):
            return False
        return (amounts.hours(name) is None) == (amounts.hours(word) is None)

    def _item(self, node: ast.expr) -> int:
        """The name of a row."""
        named = self._named(node)
        if rows := [item for item in named if not self.cast.repeats(item)]:
            return self._one_of(rows)
        if not isinstance(node, ast.Name):
            raise InputError(tr("only a name can stand here"), GRAMMAR)
        word = self.parsed.word(node).text
        if not named:
            Spellings(list(dict.fromkeys(self.cast.names))).find(word, tr("name"))
        raise InputError(tr("several may be {name}, so it names nobody", name=quoted(word)), tr("Say whom it is about"))

    def _one_of(self, items: Sequence[int]) -> int:
        if len(items) > 1:
            name = self.cast.names[items[0]]
            forms = [f"{self.cast.categories[self.cast.category_of[item]].name}({name})" for item in items]
            cause = tr("two categories have the name {name}", name=quoted(name))
            raise InputError(cause, tr("Write {one} or {other}", one=forms[0], other=forms[1]))
        return items[0]


def _constant(amount: Fraction | int) -> ast.Constant:
    value: Any = int(amount) if amount.denominator == 1 else amount
    return ast.Constant(value)
