"""The stock clues of magazines, written out as comparisons."""

import ast
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations, permutations

from rizume.engine.errors import InputError, quoted
from rizume.engine.translatable import tr
from rizume.puzzles.logic.syntax import Parsed

MOST_PAIRED = 4
MOST_LISTED = 15
Arguments = Sequence[ast.expr]


def all_of(claims: Arguments) -> ast.expr:
    return claims[0] if len(claims) == 1 else ast.BoolOp(ast.And(), list(claims))


def any_of(claims: Arguments) -> ast.expr:
    return claims[0] if len(claims) == 1 else ast.BoolOp(ast.Or(), list(claims))


def total(amounts: Arguments) -> ast.expr:
    return reduce(lambda so_far, amount: ast.BinOp(so_far, ast.Add(), amount), amounts)


def same(one: ast.expr, other: ast.expr) -> ast.expr:
    return ast.Compare(one, [ast.Eq()], [other])


def denied(claim: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), claim)


def _as_one(claims: Arguments) -> ast.expr:
    """All of them, with no `and` at which a grid would take them apart."""
    return denied(any_of(list(map(denied, claims))))


def _different(names: Arguments) -> ast.expr | None:
    if not 2 <= len(names) <= MOST_LISTED:
        return None
    return all_of([ast.Compare(one, [ast.NotEq()], [other]) for one, other in combinations(names, 2)])


def _either(names: Arguments) -> ast.expr | None:
    """The first goes with just one of the others."""
    apart = _different(names[1:])
    if apart is None:
        return None
    return _as_one([any_of([same(names[0], other) for other in names[1:]]), apart])


def _paired(lists: Arguments) -> ast.expr | None:
    """Each of the first list goes with its own one of the second."""
    match lists:
        case [ast.Tuple(ones), ast.Tuple(others)] if len(ones) == len(others) <= MOST_PAIRED:
            if apart := _different(ones):
                matched = any_of([all_of(list(map(same, ones, order))) for order in permutations(others)])
                return _as_one([matched, apart])
    return None


def _implies(claims: Arguments) -> ast.expr | None:
    return any_of([denied(claims[0]), claims[1]]) if len(claims) == 2 else None


#: Each with an example of its use.
SHORTHANDS: dict[str, tuple[Callable[[Arguments], ast.expr | None], str]] = {
    "different": (_different, "different(Ann, pilot, York)"),
    "either": (_either, "either(pilot, Ann, York)"),
    "paired": (_paired, "paired((Ann, pilot), (Ely, York))"),
    "implies": (_implies, "implies(a == b, c == d)"),
}
SHORTHANDS |= dict.fromkeys(("alldifferent", "all_different", "distinct"), SHORTHANDS["different"])


def function_of(node: ast.AST, parsed: Parsed) -> str | None:
    """The word before a call's brackets, unless that is `abs`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id != "abs":
        return parsed.word(node.func).text
    return None


def misused(name: str, example: str) -> InputError:
    return InputError(tr("{name} cannot take these values", name=quoted(name)), tr("Write it as in {it}", it=example))


def written_out(parsed: Parsed) -> ast.expr:
    """Only `implies` may have others inside it, since the rest repeat what they are given."""

    class Writer(ast.NodeTransformer):
        def visit_Call(self, node: ast.Call) -> ast.AST:
            name = (function_of(node, parsed) or "").lower()
            if name not in SHORTHANDS:
                return self.generic_visit(node)
            write, example = SHORTHANDS[name]
            arguments = list(map(self.visit, node.args)) if name == "implies" else node.args
            if (tree := write(arguments)) is None:
                raise misused(name, example)
            return tree

    tree: ast.expr = Writer().visit(parsed.tree)
    return tree
