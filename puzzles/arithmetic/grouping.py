"""How a formula is grouped: powers first and from the right, then a minus sign in front, × and ÷, and + and -."""

from collections import deque
from collections.abc import Sequence

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.expressions import NOTHING, Compound, Expression
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, POWER, TIMES
from rizume.puzzles.arithmetic.numbers import Number

DEEPEST = 20


def sides_of(signs: Sequence[str], numbers: Sequence[Number]) -> list[Expression]:
    """What the equals signs join. `signs` stand before each number, and after the last. Raises InputError."""
    tokens: list[str | Number] = []
    for before, number in zip(signs, numbers, strict=False):
        tokens += [*before, number]
    return _FormulaParser([*tokens, *signs[-1]]).sides()


class _FormulaParser:
    def __init__(self, tokens: list[str | Number]) -> None:
        self._tokens = deque(tokens)

    def _take(self, *signs: str) -> str:
        return str(self._tokens.popleft()) if self._tokens and self._tokens[0] in signs else ""

    def sides(self) -> list[Expression]:
        sides = [self._sum(0)]
        while self._take("="):
            sides.append(self._sum(0))
        if self._take(")"):
            raise InputError(tr("a bracket is closed that was not opened"))
        if self._tokens:
            raise InputError(
                tr("a sign is missing beside a bracket"),
                tr("Write × for times, `where` before a condition, or `# ` before a remark"),
            )
        return sides

    def _sum(self, depth: int) -> Expression:
        tree = self._product(depth)
        while sign := self._take(PLUS, MINUS):
            tree = Compound(sign, tree, self._product(depth))
        return tree

    def _product(self, depth: int) -> Expression:
        tree = self._factor(depth)
        while sign := self._take(TIMES, DIVIDED):
            tree = Compound(sign, tree, self._factor(depth))
        return tree

    def _factor(self, depth: int) -> Expression:
        if depth > DEEPEST:
            raise InputError(tr("brackets and powers go more than {most} deep, which is the limit", most=DEEPEST))
        if self._take(MINUS):
            return Compound(MINUS, NOTHING, self._factor(depth + 1))
        base = self._operand(depth)
        return Compound(POWER, base, self._factor(depth + 1)) if self._take(POWER) else base

    def _operand(self, depth: int) -> Expression:
        if self._take("("):
            tree = self._sum(depth + 1)
            if not self._take(")"):
                raise InputError(tr("a bracket is opened and not closed"))
            return tree
        token = self._tokens.popleft() if self._tokens else ""
        if isinstance(token, str):
            raise InputError(tr("a number is missing beside the sign"))
        return token
