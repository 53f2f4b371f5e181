"""A combination of lines with a position's numbers in it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import gcd

from rizume.engine.message import Message
from rizume.puzzles.magic.lines import SUM_CELL, plain_lines
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.magic.combining import Combination
from rizume.techniques.magic.phrases import Summand, adding_and_taking, signed, written_sum

MOST_NUMBERS_SHOWN = 8


class LineEquation:
    """The empty cells, each times its weight, add up to `need`. More lines are added than taken away, or as many."""

    def __init__(self, puzzle: MagicSquare, combination: Combination, known: Mapping[int, int | None]) -> None:
        self._puzzle = puzzle
        self._known = known
        factors, weights = combination
        sign = 1 if (sum(factors.values()), sum(weights.values()), *weights.values()) > (0, 0, 0) else -1
        self.factors = {line: sign * factor for line, factor in sorted(factors.items())}
        adding_first = sorted(weights, key=lambda cell: sign * weights[cell] < 0)
        self._counted = {cell: sign * weights[cell] for cell in adding_first}
        self._sums = sum(self.factors.values())
        lines = plain_lines(puzzle.order)
        self._lines = [(lines[line], factor) for line, factor in self.factors.items()]
        has = sum(factor * (known[cell] or 0) for line, factor in self._lines for cell in line.cells)
        need = self._sums * (known[SUM_CELL] or 0) - has
        common = gcd(need, *self._counted.values())
        self.weights = {cell: times // common for cell, times in self._counted.items()}
        self.need = need // common

    def without_order(self, numbers: Sequence[int]) -> frozenset[tuple[int, int]]:
        """The same for two ways in which cells of equal weight exchange their numbers."""
        return frozenset(zip(self.weights.values(), numbers, strict=True))

    def filled_in(self, numbers: Sequence[int]) -> str:
        return written_sum(list(zip(self.weights.values(), map(self._puzzle.show, numbers), strict=True)))

    @property
    def words(self) -> dict[str, object]:
        puzzle = self._puzzle
        left = Message("combine.sums" if self._sums else "combine.nothing", {"count": self._sums, **self._sides()})
        unknown = written_sum([(weight, puzzle.cell_name(cell)) for cell, weight in self.weights.items()])
        total = f"{unknown} = {signed(puzzle.show(self.need))}"
        return {"lines": adding_and_taking(self._lines), "left": left, "total": total}

    def _sides(self) -> dict[str, object]:
        """The cells that do not cancel, and the magic sums that they come to."""
        puzzle = self._puzzle
        summands = [(weight, puzzle.cell_name(cell)) for cell, weight in self._counted.items() if cell != SUM_CELL]
        summands += self._numbers_left()
        plus = [(times, text) for times, text in summands if times > 0]
        minus = [(times, text) for times, text in summands if times < 0]
        if not self._sums:
            return {"cells": written_sum(plus), "value": written_sum([(-times, text) for times, text in minus])}
        total = self._known[SUM_CELL]
        sums = Message("combine.the-sum") if total is None else signed(puzzle.show(total))
        value = sums if self._sums == 1 else Message("combine.times-sum", {"count": self._sums, "sum": sums})
        return {"cells": written_sum(plus + minus), "value": value}

    def _numbers_left(self) -> list[Summand]:
        """The known ones that do not cancel. Many are added up."""
        counted = Counter[int]()
        for line, factor in self._lines:
            counted.update(dict.fromkeys(line.cells, factor))
        numbers = []
        for cell, times in sorted(counted.items()):
            if times and (number := self._known[cell]):
                numbers.append((times, number))
        if len(numbers) > MOST_NUMBERS_SHOWN:
            added = sum(times * number for times, number in numbers if times > 0)
            taken = -sum(times * number for times, number in numbers if times < 0)
            numbers = [(1, added), (-1, taken)]
        return [(times, self._puzzle.show(number)) for times, number in numbers if number]
