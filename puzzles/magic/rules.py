"""A line's sum as a rule, and what the line still lacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rizume.engine.message import Message
from rizume.engine.model.proof import Weighted
from rizume.engine.rules.sum import Sum
from rizume.puzzles.magic.lines import SUM_CELL, MagicLine

if TYPE_CHECKING:
    from rizume.engine.model.state import State
    from rizume.engine.model.step import Step
    from rizume.puzzles.magic.puzzle import MagicSquare


class Gap(NamedTuple):
    """The empty cells of a line, the numbers that each can take, and what the others add up to."""

    cells: Sequence[int]
    options: Sequence[Sequence[int]]
    has: int

    @property
    def pool(self) -> list[int]:
        """The numbers that any of the cells can take, in ascending order."""
        return sorted(set[int]().union(*self.options))

    def cannot_make(self, total: int) -> bool:
        """By what can be seen at a glance: no pair fits, or the sum is out of reach."""
        cells, options = self.cells, self.options
        need = total - self.has
        if not cells:
            return need != 0
        if len(cells) == 1:
            return need not in options[0]
        if len(cells) == 2:
            return not any(need - number in options[1] and need != 2 * number for number in options[0])
        pool = self.pool
        return not all(options) or not sum(pool[: len(cells)]) <= need <= sum(pool[-len(cells) :])


class LineSum(Sum):
    """The line's cells hold different numbers that add up to the total, or to the sum that has to be found."""

    def __init__(self, line: MagicLine, puzzle: MagicSquare, total: int | None) -> None:
        self.line = line
        self._puzzle = puzzle
        self._cells = [cell for cell in line.cells if cell in puzzle.first]
        self._fixed = sum(puzzle.givens[cell] or 0 for cell in line.cells if cell not in puzzle.first)
        terms = [dict(enumerate(puzzle.numbers, puzzle.first[cell])) for cell in self._cells]
        if total is None:
            says = Message("rule.equal", {"line": line.says})
            # The line and what its sum lacks of a far larger total make that total. So this term equals no number.
            total = max(puzzle.sums) + max(puzzle.numbers, default=0) + 1
            terms.append({puzzle.candidate_at(SUM_CELL, each): total - each for each in puzzle.sums})
        else:
            says = Message("rule.sum", {"line": line.says, "total": puzzle.show(total)})
        super().__init__(line.name, says, terms, total - self._fixed, different=puzzle.pool is not None)

    def gap(self, state: State) -> Gap:
        cells, options = [], []
        has = self._fixed
        for cell in self._cells:
            if held := self._puzzle.numbers_at(cell, state.held):
                has += held[0]
            else:
                cells.append(cell)
                options.append(self._puzzle.numbers_at(cell, state.live))
        return Gap(cells, options, has)


def times_counted(step: Step) -> Counter[int]:
    """How often the lines that a step adds and takes away count each cell, once the sums are on the same side."""
    factors = step.proof.factors if isinstance(step.proof, Weighted) else [(rule, 1) for rule in step.because]
    counted = Counter[int]()
    for rule, factor in factors:
        if isinstance(rule, LineSum):
            counted.update(dict.fromkeys(rule.line.cells, factor))
            counted[SUM_CELL] -= factor
    return counted
