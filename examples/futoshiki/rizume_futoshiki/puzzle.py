"""Futoshiki: every row and column has each number once, and every sign between two cells is true."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations
from math import isqrt
from typing import Self

from rizume.plugin import Clause, Groups, Message, Puzzle, State, Table, bits, mask_of


class Futoshiki(Puzzle):
    """`givens` has a number for each cell, 0 for a blank. A sign is its smaller cell, then its larger."""

    kind = "futoshiki"

    def __init__(self, givens: Sequence[int], signs: Sequence[tuple[int, int]]) -> None:
        self.givens, self.signs, self.side = givens, signs, isqrt(len(givens))
        self.size, self.numbers = self.side**3, range(1, self.side + 1)
        self.cells = [f"r{row}c{column}" for row in self.numbers for column in self.numbers]

    def put(self, cell: int, number: int) -> int:
        """The candidate that puts a number in a cell."""
        return cell * self.side + number - 1

    def parts(self, candidate: int) -> tuple[str, str]:
        return self.cells[candidate // self.side], str(candidate % self.side + 1)

    def in_cell(self, cell: int) -> int:
        return mask_of(self.put(cell, number) for number in self.numbers)

    @cached_property
    def groups(self) -> Groups:
        side, area = self.side, len(self.cells)
        rules = [
            Clause(f"cell:{name}", Message("rule.cell", {"cell": name}), self.in_cell(cell))
            for cell, name in enumerate(self.cells)
        ]
        for n in self.numbers:
            for line, cells in ("row", range((n - 1) * side, n * side)), ("col", range(n - 1, area, side)):
                for number in self.numbers:
                    says = Message("rule.line", {"line": Message(f"line.{line}", {"n": n}), "number": number})
                    rules.append(Clause(f"{line}:{n}:{number}", says, mask_of(self.put(c, number) for c in cells)))
        return Groups(self.size, rules)

    @cached_property
    def constraints(self) -> list[Table]:
        return [self._less(*sign) for sign in self.signs]

    def _less(self, small: int, large: int) -> Table:
        pairs = [mask_of([self.put(small, low), self.put(large, high)]) for low, high in combinations(self.numbers, 2)]
        says = Message("rule.less", {"small": self.cells[small], "large": self.cells[large]})
        return Table(f"{self.cells[small]}<{self.cells[large]}", says, self.in_cell(small) | self.in_cell(large), pairs)

    @cached_property
    def start(self) -> State[Self]:
        return self.blank.after(mask_of(self.put(cell, number) for cell, number in enumerate(self.givens) if number))

    @property
    def clue_rules(self) -> list[Table]:
        return self.constraints

    def write(self, solution: int | None = None) -> str:
        numbers = [self.parts(each)[1] for each in bits(solution)] if solution else [str(n or ".") for n in self.givens]
        rows = [" ".join(numbers[first : first + self.side]) for first in range(0, len(numbers), self.side)]
        return "\n".join(["futoshiki", *rows, " ".join(sign.name for sign in self.constraints)]).strip()
