"""A line of any operations, brackets and equals signs: where its cells stand, and how it is grouped."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rizume.engine.errors import InputError
from rizume.engine.kinds.spots import Spot
from rizume.engine.translatable import tr
from rizume.puzzles.arithmetic.layout import DIVIDED, MINUS, PLUS, POWER, TIMES, Layout

#: The picture starts a new line at the first sign past so many cells.
WRAP = 18
DEEPEST = 20


class Operation(NamedTuple):
    """A minus sign may have nothing at its left."""

    sign: str
    left: "Tree | None"
    right: "Tree"


#: A number is the index of its row.
Tree = Operation | int


@dataclass(frozen=True)
class Formula(Layout):
    """Its rows are its numbers, from the left."""

    #: What stands before each number, and after the last.
    signs: tuple[str, ...] = ()

    @cached_property
    def _places(self) -> tuple[list[list[Spot]], dict[Spot, str]]:
        numbers, signs = list[list[Spot]](), dict[Spot, str]()
        line = column = 0
        for between, cells in zip(self.signs, [*(row.cells for row in self.rows), ""], strict=True):
            for sign in between:
                if column > WRAP and sign not in "()" + POWER:
                    line, column = line + 1, 0
                signs[line, column] = sign
                column += 1
            numbers.append([(line, column + place) for place in range(len(cells))])
            column += len(cells)
        return numbers, signs

    @property
    def sign_cells(self) -> dict[Spot, str]:
        return self._places[1]

    @cached_property
    def width(self) -> int:
        return 1 + max(column for spots in (*self._places[0], self.sign_cells) for _, column in spots)

    def line_of(self, index: int) -> int:
        return self.spots(index)[0][0]

    def spots(self, index: int) -> list[Spot]:
        return self._places[0][index]

    @property
    def ruled(self) -> set[int]:
        return set()

    def sign(self, index: int) -> str:
        return ""

    def is_plain_exponent(self, index: int) -> bool:
        return self.signs[index] == POWER and self.rows[index].cells.isdigit()

    def calculation(self) -> str:
        return "".join(sign + row.cells for sign, row in zip(self.signs, self.rows, strict=False)) + self.signs[-1]

    @cached_property
    def sides(self) -> list[Tree]:
        """What the equals signs join. Raises InputError if the line is not well formed."""
        tokens: list[str | int] = []
        for index, between in enumerate(self.signs):
            tokens += [*between, index]
        return _Parser(tokens[:-1]).sides()


class _Parser:
    """Powers bind first and from the right, then a minus sign in front, then × and ÷, and then + and -."""

    def __init__(self, tokens: list[str | int]) -> None:
        self._tokens = deque(tokens)

    def _take(self, *signs: str) -> str:
        return str(self._tokens.popleft()) if self._tokens and self._tokens[0] in signs else ""

    def sides(self) -> list[Tree]:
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

    def _sum(self, depth: int) -> Tree:
        tree = self._product(depth)
        while sign := self._take(PLUS, MINUS):
            tree = Operation(sign, tree, self._product(depth))
        return tree

    def _product(self, depth: int) -> Tree:
        tree = self._factor(depth)
        while sign := self._take(TIMES, DIVIDED):
            tree = Operation(sign, tree, self._factor(depth))
        return tree

    def _factor(self, depth: int) -> Tree:
        if depth > DEEPEST:
            raise InputError(tr("brackets and powers go more than {most} deep, which is the limit", most=DEEPEST))
        if self._take(MINUS):
            return Operation(MINUS, None, self._factor(depth + 1))
        base = self._operand(depth)
        return Operation(POWER, base, self._factor(depth + 1)) if self._take(POWER) else base

    def _operand(self, depth: int) -> Tree:
        if self._take("("):
            tree = self._sum(depth + 1)
            if not self._take(")"):
                raise InputError(tr("a bracket is opened and not closed"))
            return tree
        token = self._tokens.popleft() if self._tokens else ""
        if isinstance(token, str):
            raise InputError(tr("a number is missing beside the sign"))
        return token
