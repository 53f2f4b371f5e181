"""Each clue as rules of the core's types. A rule is named after its clue's sort and its number among those."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from rizume.engine.bits import contains, just, mask_of
from rizume.engine.message import Message
from rizume.engine.rules import sequence
from rizume.engine.rules.count import Count
from rizume.engine.rules.rule import Rule
from rizume.engine.rules.sum import Sum
from rizume.engine.rules.table import Table
from rizume.puzzles.sudoku.variants.clue import VariantClue
from rizume.puzzles.sudoku.variants.layout import VariantLayout
from rizume.puzzles.sudoku.variants.pairs import Pair

IN_PAIRS = ("difference", "ratio", "xv", "non-consecutive", "negative-ratio", "negative-xv", "palindrome")
#: Up to this side, a sandwich's rule remembers which digits it has used.
LARGEST_EXACT_SANDWICH = 12
BEFORE, INSIDE, AFTER = range(3)


def rules_of(layout: VariantLayout) -> Iterator[Rule]:
    numbers = Counter[str]()
    for clue, pairs in zip(layout.clues, layout.pairs, strict=True):
        numbers[clue.sort] += 1
        name = f"{clue.sort}:{numbers[clue.sort]}"
        if clue.sort in IN_PAIRS:
            distinct = {frozenset([pair.one, pair.other]): pair for pair in pairs}
            yield from (_table(layout, clue, name, pair) for pair in distinct.values())
        elif clue.cells:
            yield from _DrawnClue(layout, clue, name).rules()


def _says(layout: VariantLayout, clue: VariantClue, cells: Sequence[int]) -> Message:
    return Message("rule.clue", {"clue": clue.said(layout.side), "of": clue, "cells": cells})


def _table(layout: VariantLayout, clue: VariantClue, name: str, pair: Pair) -> Rule:
    one, other, fits = pair
    digits = product(range(layout.side), repeat=2)
    rows = [layout.on(a, just(one)) | layout.on(b, just(other)) for a, b in digits if fits(a + 1, b + 1)]
    name = f"{name}:{layout.cell_names[one]}-{layout.cell_names[other]}"
    return Table(name, _says(layout, clue, [one, other]), layout.in_cells(just(one) | just(other)), rows)


def term(layout: VariantLayout, cell: int, factor: int = 1) -> dict[int, int]:
    """Each candidate of a cell, with its digit so many times."""
    return {digit * layout.area + cell: factor * (digit + 1) for digit in range(layout.side)}


def weighted_sum(layout: VariantLayout, name: str, says: Message, factors: Mapping[int, int], total: int) -> Sum:
    """Of cells, each with its factor. It knows which of them must differ."""
    cells = [cell for cell in factors if factors[cell]]
    apart = []
    for factor in dict.fromkeys(factors[cell] for cell in cells):
        places = [place for place, cell in enumerate(cells) if factors[cell] == factor]
        apart += [[places[n] for n in part] for part in layout.sets_apart([cells[place] for place in places])]
    return Sum(name, says, [term(layout, cell, factors[cell]) for cell in cells], total, apart=apart)


class _DrawnClue:
    """A clue with cells of its own."""

    def __init__(self, layout: VariantLayout, clue: VariantClue, name: str) -> None:
        self.layout = layout
        self.clue = clue
        self.name = name
        self.says = _says(layout, clue, clue.cells)

    def rules(self) -> list[Rule]:
        layout, clue, name, says = self.layout, self.clue, self.name, self.says
        match clue.sort:
            case "cage" | "little-killer" if clue.values:
                return [weighted_sum(layout, name, says, Counter(clue.cells), clue.value)]
            case "arrow":
                factors = Counter(clue.shaft)
                factors.subtract({cell: 10**power for power, cell in enumerate(reversed(clue.circle))})
                return [weighted_sum(layout, name, says, factors, 0)]
            case "odd" | "even" | "one-of":
                allowed = clue.values or range(1 if clue.sort == "odd" else 2, layout.side + 1, 2)
                barred = [digit for digit in range(layout.side) if digit + 1 not in allowed]
                return [Count(name, says, layout.in_cells(mask_of(clue.cells), barred), 0, 0)]
            case "quadruple":
                return [self._quadruple()]
            case "thermometer":
                return [self._line(clue.cells, 0, lambda last, digit: digit if digit > last else None)]
            case "whisper":
                return self._whispers()
            case "renban":
                return [self._line(clue.cells, frozenset(), self._next_on_renban)]
            case "between-line":
                return [self._line([clue.cells[0], clue.cells[-1], *clue.cells[1:-1]], (), _next_between)]
            case "sandwich":
                return [self._line(clue.cells, (BEFORE, 0, 0, 0), self._next_in_sandwich, lambda at: at[0] == AFTER)]
        return []

    def _line(
        self, cells: Sequence[int], start: Any, move: Any, accepts: Any = lambda at: True, part: str = ""
    ) -> Rule:
        terms = [term(self.layout, cell) for cell in cells]
        return sequence.Sequence(self.name + part, self.says, terms, start, move, accepts)

    def _quadruple(self) -> Rule:
        """Its state is the digits that are still wanted."""

        def move(wanted: tuple[int, ...], digit: int) -> tuple[int, ...]:
            place = wanted.index(digit) if digit in wanted else len(wanted)
            return wanted[:place] + wanted[place + 1 :]

        return self._line(self.clue.cells, tuple(sorted(self.clue.values)), move, lambda wanted: not wanted)

    def _whispers(self) -> list[Rule]:
        """A line that comes back to a cell is taken a stretch at a time."""

        def move(last: int, digit: int) -> int | None:
            return digit if not last or abs(digit - last) >= self.clue.value else None

        stretches: list[list[int]] = [[]]
        for cell in self.clue.cells:
            if cell in stretches[-1]:
                stretches.append(stretches[-1][-1:])
            stretches[-1].append(cell)
        return [self._line(cells, 0, move, part=f":{n}" if n else "") for n, cells in enumerate(stretches)]

    def _next_on_renban(self, used: frozenset[int], digit: int) -> frozenset[int] | None:
        more = used | {digit}
        return more if digit not in used and max(more) - min(more) < len(self.clue.cells) else None

    def _next_in_sandwich(self, at: tuple[int, int, int, int], digit: int) -> tuple[int, int, int, int] | None:
        """Its state: where it is, the crust that it began with, and the filling's sum and digits so far."""
        place, crust, total, used = at
        is_crust = digit in (1, self.layout.side)
        if place == BEFORE:
            return (INSIDE, digit, 0, 0) if is_crust else at
        if place == AFTER:
            return None if is_crust else at
        if is_crust:
            return (AFTER, 0, 0, 0) if digit != crust and total == self.clue.value else None
        if contains(used, digit) or total + digit > self.clue.value:
            return None
        if self.layout.side <= LARGEST_EXACT_SANDWICH:
            used |= just(digit)
        return INSIDE, crust, total + digit, used


def _next_between(ends: tuple[int, ...], digit: int) -> tuple[int, ...] | None:
    """The two ends are read first."""
    if len(ends) < 2:
        return tuple(sorted((*ends, digit)))
    return ends if ends[0] < digit < ends[1] else None
