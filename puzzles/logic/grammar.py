"""Which trees a clue or a comparison may have. A *claim* is true or false, and an *amount* is a number."""

import ast
from collections.abc import Callable, Sequence

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.logic.syntax import GRAMMAR, Parsed, Word

#: Says what a word is: a variable, or a constant.
Meaning = Callable[[Word], ast.Name | ast.Constant]


def statement(node: ast.expr, parsed: Parsed, meaning: Meaning) -> ast.expr:
    """The tree with its words' meanings in place. It must be true or false, and hold nothing but the grammar."""

    def claim(node: ast.expr) -> ast.expr:
        match node:
            case ast.BoolOp(op, values):
                return ast.BoolOp(op, [claim(value) for value in values])
            case ast.UnaryOp(ast.Not() as op, operand):
                return ast.UnaryOp(op, claim(operand))
            case ast.Compare(left, ops, rights):
                return comparison([left, *rights], ops, amount)
        amount(node)
        raise not_a_claim()

    def amount(node: ast.expr) -> ast.expr:
        match node:
            case ast.Name():
                return meaning(parsed.word(node))
            case ast.BinOp(left, op, right):
                return operation(amount(left), op, amount(right))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as op, operand):
                return ast.UnaryOp(op, amount(operand))
            case ast.Call(ast.Name("abs"), [argument], []):
                return ast.Call(ast.Name("abs"), [amount(argument)], [])
            case ast.Call():
                raise InputError(tr("the only function is abs(), of one value"), GRAMMAR)
            case ast.BoolOp() | ast.Compare() | ast.UnaryOp(ast.Not()):
                return claim(node)
        raise out_of_place()

    return claim(node)


def comparison(sides: Sequence[ast.expr], ops: list[ast.cmpop], amount: Callable[[ast.expr], ast.expr]) -> ast.expr:
    """With each side, or each member of an `in (…)`, read as an amount."""
    check_chain(ops)
    first = amount(sides[0])
    others: list[ast.expr] = []
    for op, side in zip(ops, sides[1:], strict=True):
        if isinstance(op, ast.In | ast.NotIn):
            members = side.elts if isinstance(side, ast.Tuple) else [side]
            others.append(ast.Tuple(list(map(amount, members))))
        else:
            others.append(amount(side))
    return ast.Compare(first, ops, others)


def check_chain(ops: Sequence[ast.cmpop]) -> None:
    if any(isinstance(op, ast.In | ast.NotIn) for op in ops[:-1]):
        raise InputError(tr("`in (…)` must end its comparison"), tr("Put brackets around it"))


def operation(left: ast.expr, op: ast.operator, right: ast.expr) -> ast.expr:
    if isinstance(op, ast.Mod) and isinstance(right, ast.Constant) and right.value in (0, "0"):
        raise InputError(tr("`% 0` divides by zero"), tr("Use another number"))
    return ast.BinOp(left, op, right)


def not_a_claim() -> InputError:
    cause = tr("a value stands where something true or false is needed")
    return InputError(cause, tr("Compare it, as in `a == 1 or a == 2`"))


def out_of_place() -> InputError:
    return InputError(tr("a comma or a sign is out of place"), GRAMMAR)
