"""Lines added and taken away so that few empty cells are left. It depends only on which cells are empty.

Each line is an equation in the empty cells. Elimination writes every cell in terms of some free ones. Cells whose
terms cancel, such as one that has none, have a total that the lines fix, and the elimination's record says which lines.
It also finds lines that cancel altogether. Adding those changes nothing, and is used to get by with fewer lines.
"""

from collections.abc import Container, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from math import gcd, lcm
from typing import NamedTuple

from rizume.engine.clock import tick
from rizume.puzzles.magic.lines import SUM_CELL, MagicLine, plain_lines

Vector = list[int]
#: How often each of some cells is counted.
CellWeights = dict[int, int]
#: For two cells of three: as far as a person would go.
SMALL_WEIGHTS = (1, 1), (1, -1), (1, 2), (1, -2), (2, 1), (2, -1)
FIELD = 64  # bits for each weight of a packed vector


class Combination(NamedTuple):
    #: Each line that is used, by its place among the plain lines, with its factor.
    factors: dict[int, int]
    #: The empty cells that are left.
    weights: CellWeights

    @property
    def cost(self) -> tuple[int, int]:
        return _cost(list(self.factors.values()))


def _cost(factors: Vector) -> tuple[int, int]:
    return len(factors) - factors.count(0), sum(map(abs, factors))


def _cancelled(vector: Vector, other: Vector, place: int) -> Vector:
    """The smallest sum of multiples of the two that has 0 in this place."""
    times, other_times = other[place], vector[place]
    return _in_lowest_terms([times * one - other_times * two for one, two in zip(vector, other, strict=True)])


def _packed(vector: CellWeights) -> int:
    """As one number, which adds and compares as the vector does, and much faster."""
    return sum(weight << (FIELD * place) for place, weight in vector.items())


def _in_lowest_terms(vector: Vector) -> Vector:
    common = gcd(*vector)
    return [each // common for each in vector] if common > 1 else vector


@lru_cache(maxsize=4096)
def combinations_leaving(order: int, unknowns: tuple[int, ...], cells: int) -> Sequence[Combination]:
    """Those of two lines or more that leave just so many of the unknowns, from 1 to 3. The fewest lines come first."""
    system = _eliminated(order, unknowns)
    found = map(system.combination, system.fixed_totals(cells))
    return sorted((each for each in found if len(each.factors) > 1), key=lambda each: each.cost)


@lru_cache(maxsize=256)
def _eliminated(order: int, unknowns: tuple[int, ...]) -> "_System":
    return _System(order, unknowns)


def _weights_in(line: MagicLine, unknowns: Sequence[int]) -> Vector:
    return [-1 if cell == SUM_CELL else line.cells.count(cell) for cell in unknowns]


class _System:
    """A row has a weight for each unknown, and then a factor for each line that has one of them."""

    def __init__(self, order: int, unknowns: Sequence[int]) -> None:
        self._unknowns = unknowns
        self._width = len(unknowns)
        weights = [_weights_in(line, unknowns) for line in plain_lines(order)]
        self._lines = [line for line, its in enumerate(weights) if 1 in its]
        if SUM_CELL in unknowns:  # one full line is enough to tell it
            self._lines += [line for line, its in enumerate(weights) if 1 not in its][:1]
        #: By its place, each unknown that is not free, with the row that has no other such.
        self._pivots: dict[int, Vector] = {}
        #: The factors of lines that cancel altogether.
        self._idle: list[Vector] = []
        for line in self._lines:
            self._add(weights[line] + [1 if other == line else 0 for other in self._lines])
        self._scale = lcm(*(row[place] for place, row in self._pivots.items()))
        for place, row in self._pivots.items():
            self._pivots[place] = [each * self._scale // row[place] for each in row]

    def _add(self, row: Vector) -> None:
        for place, pivot in self._pivots.items():
            if row[place]:
                row = _cancelled(row, pivot, place)
        first = next((place for place in range(self._width) if row[place]), None)
        if first is None:
            self._idle.append(row[self._width :])
            return
        for place, pivot in self._pivots.items():
            if pivot[first]:
                self._pivots[place] = _cancelled(pivot, row, first)
        self._pivots[first] = row

    def _terms(self, place: int) -> int:
        """An unknown in terms of the free ones, packed."""
        if place not in self._pivots:
            return _packed({place: self._scale})
        row = self._pivots[place]
        return _packed({free: -row[free] for free in range(self._width) if free != place})

    def fixed_totals(self, count: int) -> Iterator[CellWeights]:
        """By their places: so many unknowns with a fixed total, of which no fewer have one."""
        terms = list(map(self._terms, range(self._width)))
        if count == 1:
            yield from ({place: 1} for place, its in enumerate(terms) if not its)
            return
        loose = [place for place, its in enumerate(terms) if its and self._unknowns[place] != SUM_CELL]
        pairs = {
            (one, two): (first, second)
            for one, two in combinations(loose, 2)
            for first, second in SMALL_WEIGHTS
            if first * terms[one] + second * terms[two] == 0
        }
        if count == 2:
            yield from (dict(zip(places, weights, strict=True)) for places, weights in pairs.items())
        else:
            yield from _triples(terms, loose, pairs)

    def combination(self, weights: CellWeights) -> Combination:
        """With as few lines as can be found by exchanging some for others."""
        tick()
        row = [0] * (self._width + len(self._lines))
        for place in weights.keys() & self._pivots.keys():
            row = [each + weights[place] * its for each, its in zip(row, self._pivots[place], strict=True)]
        row = self._with_fewest_lines(_in_lowest_terms(row))
        factors = {line: factor for line, factor in zip(self._lines, row[self._width :], strict=True) if factor}
        return Combination(factors, {self._unknowns[place]: row[place] for place in weights})

    def _with_fewest_lines(self, row: Vector) -> Vector:
        while True:
            best = min(self._exchanged(row), key=self._cost, default=row)
            if self._cost(best) >= self._cost(row):
                return row
            row = best

    def _cost(self, row: Vector) -> tuple[int, int]:
        return _cost(row[self._width :])

    def _exchanged(self, row: Vector) -> Iterator[Vector]:
        for exchange in self._exchanges:
            ratios = {(row[place], its): place for place, its in enumerate(exchange) if its and row[place]}
            yield from (_cancelled(row, exchange, place) for place in ratios.values())

    @cached_property
    def _exchanges(self) -> list[Vector]:
        """The rows that cancel altogether, and those that two of them make without a line that they share."""
        found = dict.fromkeys(map(tuple, self._idle))
        for one, two in combinations(self._idle, 2):
            shared = [place for place in range(len(one)) if one[place] and two[place]]
            found.update(dict.fromkeys(tuple(_cancelled(one, two, place)) for place in shared))
        return [[0] * self._width + list(factors) for factors in found]


def _triples(terms: Sequence[int], loose: Sequence[int], pairs: Container[tuple[int, int]]) -> Iterator[CellWeights]:
    """Three of the loose unknowns whose terms cancel, though those of the first two do not."""
    cancelling: dict[int, list[tuple[int, int]]] = {}
    for place in loose:
        for weight in 1, -1, 2, -2:
            cancelling.setdefault(-weight * terms[place], []).append((place, weight))
    for one, two in combinations(loose, 2):
        for first, second in SMALL_WEIGHTS:
            for three, third in cancelling.get(first * terms[one] + second * terms[two], ()):
                if three > two and (one, two) not in pairs:
                    yield {one: first, two: second, three: third}
