"""What the tree of a clue or a comparison comes to."""

import ast
import operator
from collections.abc import Callable, Sequence
from copy import deepcopy
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rizume.engine.regex import regex

NUMBER = regex(r"-?\d{1,15}(\.\d{1,15})?")
ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Mod: operator.mod,
}
COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda member, members: member in members,
    ast.NotIn: lambda member, members: member not in members,
}
PREFIXES: dict[type, Callable[[Any], Any]] = {ast.Not: operator.not_, ast.USub: operator.neg, ast.UAdd: operator.pos}
#: What a part of a tree comes to, given a value for each of the tree's variables.
Evaluator = Callable[[Sequence[Any]], Any]


def variables(tree: ast.AST) -> list[str]:
    """In the order in which they are written."""
    if isinstance(tree, ast.Name):
        return [tree.id]
    children = tree.args if isinstance(tree, ast.Call) else ast.iter_child_nodes(tree)
    return list(dict.fromkeys(name for child in children for name in variables(child)))


def with_leaves(tree: ast.expr, replace: Callable[[ast.Name | ast.Constant], ast.expr]) -> ast.expr:
    """A copy with something else in place of each variable and constant."""

    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if isinstance(node, ast.Call):
                return ast.Call(node.func, [self.visit(node.args[0])], [])
            return replace(node) if isinstance(node, ast.Name | ast.Constant) else self.generic_visit(node)

    replaced: ast.expr = Replacer().visit(deepcopy(tree))
    return replaced


def predicate(tree: ast.expr) -> Callable[[Sequence[Any]], bool]:
    """Whether it is true of these values of its `variables`. The tree is walked once, however often this is asked.

    A remainder by zero makes it false. Raises TypeError for a sum of words, or a word compared with a number.
    """
    evaluate = _evaluator(tree, variables(tree))

    def holds(values: Sequence[Any]) -> bool:
        try:
            return bool(evaluate(values))
        except ZeroDivisionError:
            return False

    return holds


def _evaluator(node: ast.expr, names: Sequence[str]) -> Evaluator:
    match node:
        case ast.Name(name):
            return operator.itemgetter(names.index(name))
        case ast.Constant(constant):
            fixed = numeric(constant) if isinstance(constant, str) else constant
            return lambda values: fixed
        case ast.Compare(first, ops, rights):
            links = [(COMPARISONS[type(op)], _evaluator(right, names)) for op, right in zip(ops, rights, strict=True)]
            return _chain(_evaluator(first, names), links)
        case ast.BinOp(one, sign, other):
            combine = ARITHMETIC[type(sign)]
            left, right = _evaluator(one, names), _evaluator(other, names)
            return lambda values: combine(+left(values), +right(values))  # the + refuses a word
        case ast.BoolOp(joiner, claims):
            join = all if isinstance(joiner, ast.And) else any
            parts = [_evaluator(claim, names) for claim in claims]
            return lambda values: join(part(values) for part in parts)
        case ast.UnaryOp(prefix, operand):
            apply = PREFIXES[type(prefix)]
            inner = _evaluator(operand, names)
            return lambda values: apply(inner(values))
        case ast.Call(_, [argument]):
            inner = _evaluator(argument, names)
            return lambda values: abs(inner(values))
        case ast.Tuple(members):
            parts = [_evaluator(member, names) for member in members]
            return lambda values: [part(values) for part in parts]
    raise AssertionError(node)


def _chain(first: Evaluator, links: Sequence[tuple[Callable[[Any, Any], bool], Evaluator]]) -> Evaluator:
    def holds(values: Sequence[Any]) -> bool:
        left = first(values)
        for compare, following in links:
            right = following(values)
            if not compare(left, right):
                return False
            left = right
        return True

    return holds


@lru_cache(maxsize=1 << 12)
def numeric(value: str) -> Fraction | int | str:
    """The number that a value spells, or else the value."""
    if not NUMBER.fullmatch(value):
        return value
    return Fraction(value) if "." in value else int(value)
