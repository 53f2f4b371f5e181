"""A combination of lines with a position's numbers in it, and its pieces of sentences."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import gcd

from rizume.engine.message import Listing, Message
from rizume.puzzles.magic.lines import SUM_CELL, Line, plain_lines
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.techniques.magic.combining import Combination

MOST_NUMBERS_SHOWN = 8
#: How often something is counted, and how it is written.
Term = tuple[int, str]


class Equation:
    """The empty cells, each times its weight, add up to `need`. More lines are added than taken away, or as many."""

    def __init__(self, puzzle: MagicSquare, combination: Combination, known: Mapping[int, int | None]) -> None:
        self._puzzle, self._known = puzzle, known
        factors, weights = combination
        sign = 1 if (sum(factors.values()), sum(weights.values()), *weights.values()) > (0, 0, 0) else -1
        self.factors = {line: sign * factor for line, factor in sorted(factors.items())}
        #: Those that count for the total come first.
        self._counted = {
            cell: sign * weights[cell] for cell in sorted(weights, key=lambda cell: sign * weights[cell] < 0)
        }
        self._sums = sum(self.factors.values())
        lines = plain_lines(puzzle.order)
        self._lines = [(lines[line], factor) for line, factor in self.factors.items()]
        has = sum(factor * (known[cell] or 0) for line, factor in self._lines for cell in line.cells)
        self.need = self._sums * (known[SUM_CELL] or 0) - has
        common = gcd(self.need, *self._counted.values())
        self.weights = {cell: times // common for cell, times in self._counted.items()}
        self.need //= common

    def without_order(self, numbers: Sequence[int]) -> frozenset[tuple[int, int]]:
        """The same for two ways in which cells of equal weight exchange their numbers."""
        return frozenset(zip(self.weights.values(), numbers, strict=True))

    def filled_in(self, numbers: Sequence[int]) -> str:
        return _written(list(zip(self.weights.values(), map(self._puzzle.show, numbers), strict=True)))

    @property
    def words(self) -> dict[str, object]:
        puzzle = self._puzzle
        added = _named([(line, factor) for line, factor in self._lines if factor > 0])
        taken = _named([(line, -factor) for line, factor in self._lines if factor < 0])
        is_one = [factor for factor in self.factors.values() if factor > 0] == [1]
        how = "add" if not taken.items else "one-take" if is_one else "add-take"
        lines = Message(f"combine.{how}", {"added": added, "taken": taken})
        left = Message("combine.sums" if self._sums else "combine.nothing", {"count": self._sums, **self._sides()})
        unknown = _written([(weight, puzzle.cell_name(cell)) for cell, weight in self.weights.items()])
        return {"lines": lines, "left": left, "total": f"{unknown} = {_signed(puzzle.show(self.need))}"}

    def _sides(self) -> dict[str, object]:
        """The cells that do not cancel, and the magic sums that they come to."""
        puzzle, counted = self._puzzle, Counter[int]()
        for line, factor in self._lines:
            counted.update(dict.fromkeys(line.cells, factor))
        numbers = [
            (times, number) for cell, times in sorted(counted.items()) if (number := self._known[cell]) and times
        ]
        if len(numbers) > MOST_NUMBERS_SHOWN:
            added = sum(times * number for times, number in numbers if times > 0)
            taken = -sum(times * number for times, number in numbers if times < 0)
            numbers = [(times, number) for times, number in ((1, added), (-1, taken)) if number]
        terms = [(weight, puzzle.cell_name(cell)) for cell, weight in self._counted.items() if cell != SUM_CELL]
        terms += [(times, puzzle.show(number)) for times, number in numbers]
        plus = [term for term in terms if term[0] > 0]
        minus = [term for term in terms if term[0] < 0]
        if not self._sums:
            return {"cells": _written(plus), "value": _written([(-times, text) for times, text in minus])}
        total = self._known[SUM_CELL]
        sums = Message("combine.the-sum") if total is None else _signed(puzzle.show(total))
        value = sums if self._sums == 1 else Message("combine.times-sum", {"count": self._sums, "sum": sums})
        return {"cells": _written(plus + minus), "value": value}


def _signed(number: str) -> str:
    return number.replace("-", "−")


def bracketed(number: str) -> str:
    """As it is written after a sign."""
    return f"({_signed(number)})" if number.startswith("-") else number


def _written(terms: Sequence[Term]) -> str:
    """`r1c2 + 2 × 7 − (−3)`"""
    pieces = []
    for times, text in terms:
        pieces.append("+" if times > 0 else "−")
        pieces.append(bracketed(text) if abs(times) == 1 else f"{abs(times)} × {bracketed(text)}")
    return " ".join(pieces).removeprefix("+ ") or "0"


def _named(lines: Sequence[tuple[Line, int]]) -> Listing:
    """`rows 1 and 3, column 2 twice and both diagonals`"""
    alike: dict[tuple[int, str], list[Line]] = {}
    for line, times in lines:
        alike.setdefault((times, line.name.partition(":")[0]), []).append(line)
    names = []
    for (times, family), its in sorted(alike.items(), key=lambda pair: pair[0][0]):
        numbers = Listing([line.name.partition(":")[2] for line in its], "numbers")
        name = its[0].says if len(its) == 1 else Message(f"line.{family}s", {"numbers": numbers})
        if times > 1:
            name = Message("combine.twice" if times == 2 else "combine.times", {"lines": name, "times": times})
        names.append(name)
    return Listing(names)
