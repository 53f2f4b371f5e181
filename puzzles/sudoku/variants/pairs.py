"""What each clue says about two cells at a time. That is bookkeeping: a digit rules out all that cannot go with it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise, product
from operator import eq, ne
from typing import NamedTuple

from rizume.puzzles.sudoku.variants.clue import VariantClue

KNIGHT = (1, -2), (1, 2), (2, -1), (2, 1)
KING = (1, -1), (1, 1)
BESIDE = (0, 1), (1, 0)
Fits = Callable[[int, int], bool]


class Pair(NamedTuple):
    one: int
    other: int
    #: Whether the two may hold these digits, counted from 1.
    fits: Fits


def moves_apart(side: int, moves: Sequence[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    for row, column, (down, across) in product(range(side), range(side), moves):
        if row + down < side and 0 <= column + across < side:
            yield row * side + column, (row + down) * side + column + across


def pairs_of(clue: VariantClue, side: int, clues: Sequence[VariantClue]) -> list[Pair]:
    cells = clue.cells
    length = len(clue.cells)
    match clue.sort:
        case "anti-knight":
            return [Pair(*two, ne) for two in moves_apart(side, KNIGHT)]
        case "anti-king":
            return [Pair(*two, ne) for two in moves_apart(side, KING)]
        case "non-consecutive":
            return _unmarked(side, clues, ("difference", "ratio"), lambda a, b: abs(a - b) != 1)
        case "negative-ratio":
            ratios = {other.value for other in clues if other.sort == "ratio"} or {2}
            return _unmarked(side, clues, ("difference", "ratio"), lambda a, b: max(a, b) / min(a, b) not in ratios)
        case "negative-xv":
            return _unmarked(side, clues, ("xv",), lambda a, b: a + b not in (5, 10))
        case "difference":
            return [Pair(cells[0], cells[1], lambda a, b: abs(a - b) == clue.value)]
        case "ratio":
            return [Pair(cells[0], cells[1], lambda a, b: max(a, b) == clue.value * min(a, b))]
        case "xv":
            return [Pair(cells[0], cells[1], lambda a, b: a + b == clue.value)]
        case "cage" if length == 2 and clue.values:
            return [Pair(cells[0], cells[1], lambda a, b: a != b and a + b == clue.value)]
        case "cage" | "extra-region":
            return [Pair(*two, ne) for two in combinations(cells, 2)]
        case "renban":
            return [Pair(*two, lambda a, b: 0 < abs(a - b) < length) for two in combinations(cells, 2)]
        case "whisper":
            return [Pair(*two, lambda a, b: abs(a - b) >= clue.value) for two in pairwise(cells)]
        case "thermometer":
            return [Pair(cells[low], cells[high], _above(high - low)) for low, high in combinations(range(length), 2)]
        case "palindrome":
            mirrored = zip(cells[: length // 2], reversed(cells), strict=False)
            return [Pair(one, other, eq) for one, other in mirrored if one != other]
        case "between-line":
            return [Pair(end, cell, ne) for end in (cells[0], cells[-1]) for cell in cells[1:-1]]
        case "arrow" if length == 2:
            return [Pair(cells[0], cells[1], eq)]
    return []


def _above(steps: int) -> Fits:
    return lambda low, high: high - low >= steps


def _unmarked(side: int, clues: Sequence[VariantClue], marks: Sequence[str], fits: Fits) -> list[Pair]:
    marked = {frozenset(clue.cells) for clue in clues if clue.sort in marks}
    return [Pair(*two, fits) for two in moves_apart(side, BESIDE) if frozenset(two) not in marked]
