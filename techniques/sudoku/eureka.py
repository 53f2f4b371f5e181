"""Chains in Eureka notation, as forums write them.

    (1=2)r1c2 - (2)r1c5 = (2-3)r4c5 = (3)r4c78 => r1c7<>1

`=` is a strong link and `-` a weak one. Links inside one cell share its parentheses. An almost locked set has the digit
that it loses before the `=`, and after it all the others, ending with the one that it passes on: `(1=234)r1c123`.
A chain that closes ends in `- loop`. On a grid of more than nine digits, commas part the numbers: `(1=2,10)r1c3,12`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rizume.engine.bits import bits, just, several
from rizume.engine.model.state import State
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.techniques.common.links import Link


class Bracket(NamedTuple):
    """The link that leads to it, what stands in its parentheses, and its cells."""

    sign: str
    digits: str
    cells: int


def eureka(state: State[Sudoku], links: Sequence[Link], placed: int, removed: int, loops: bool = False) -> str:
    layout = state.puzzle.layout
    first, *others = _merged(bracket for link in links for bracket in _brackets(state, link))
    pieces = [_written(layout, first)]
    for bracket in others:
        pieces += bracket.sign, _written(layout, bracket)
    if loops:
        pieces += "-", "loop"
    results = [*_results(layout, placed, "="), *_results(layout, removed, "<>")]
    return " ".join(pieces) + " => " + ", ".join(results)


def _brackets(state: State[Sudoku], link: Link) -> list[Bracket]:
    layout = state.puzzle.layout
    lost, kept = layout.digit(link.start), layout.digit(link.end)
    if lost == kept:
        digit = _numbers(layout, [lost])
        return [Bracket("-", digit, layout.cells(link.start)), Bracket("=", digit, layout.cells(link.end))]
    candidates = scope_of(link.rules) & state.live
    between = [digit for digit in layout.digits_in(candidates) if digit not in (lost, kept)]
    return [Bracket("-", f"{_numbers(layout, [lost])}={_numbers(layout, [*between, kept])}", layout.cells(candidates))]


def _merged(brackets: Iterable[Bracket]) -> list[Bracket]:
    """Neighbors in one cell become one."""
    merged: list[Bracket] = []
    for bracket in brackets:
        if merged and merged[-1].cells == bracket.cells and not several(bracket.cells):
            merged[-1] = merged[-1]._replace(digits=merged[-1].digits + bracket.sign + bracket.digits)
        else:
            merged.append(bracket)
    return merged


def _written(layout: Layout, bracket: Bracket) -> str:
    return f"({bracket.digits})" + "|".join(_blocks(layout, bracket.cells))


def _results(layout: Layout, candidates: int, sign: str) -> list[str]:
    """Cells that lose the same digits are named together."""
    cells_by_digits: dict[str, int] = {}
    for cell in bits(layout.cells(candidates)):
        digits = _numbers(layout, layout.digits_in(candidates & layout.in_cells(just(cell))))
        cells_by_digits[digits] = cells_by_digits.get(digits, 0) | just(cell)
    return [block + sign + digits for digits, cells in cells_by_digits.items() for block in _blocks(layout, cells)]


def _blocks(layout: Layout, cells: int) -> list[str]:
    """Each is some rows crossed with some columns, such as `r4c78`. They go by rows, unless columns give fewer."""
    spots = [divmod(cell, layout.side) for cell in bits(cells)]
    by_rows = _crossings(spots)
    transposed = [(column, row) for row, column in spots]
    by_columns = [(rows, columns) for columns, rows in _crossings(transposed)]
    fewest = min(by_rows, by_columns, key=len)
    return [f"r{_numbers(layout, rows)}c{_numbers(layout, columns)}" for rows, columns in fewest]


def _crossings(spots: Iterable[tuple[int, int]]) -> list[tuple[Sequence[int], Sequence[int]]]:
    """The lines that have the same places, with those places."""
    places: dict[int, list[int]] = {}
    for line, place in spots:
        places.setdefault(line, []).append(place)
    lines: dict[tuple[int, ...], list[int]] = {}
    for line in sorted(places):
        lines.setdefault(tuple(places[line]), []).append(line)
    return [(alike, its) for its, alike in lines.items()]


def _numbers(layout: Layout, numbers: Iterable[int]) -> str:
    """Counted from 1."""
    separator = "," if layout.side > 9 else ""
    return separator.join(str(number + 1) for number in numbers)
