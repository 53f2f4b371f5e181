"""All the ways to fill a square with any numbers. They are one filling, plus whole multiples of some shifts.

Euclid's algorithm finds them. It adds multiples of one unknown's column to another's until, in each line, only one
column is left. That column's amount is then fixed, and the columns that are never left over are the shifts.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import isqrt, lcm
from random import Random
from typing import NamedTuple

from rizume.puzzles.magic.lines import SUM_CELL, plain_lines

#: A number for each blank, and for the sum if that has to be found.
Filling = dict[int, int]
SETTLING_ROUNDS = 8
TRIES_AT_EACH_REACH = 6


class Lattice(NamedTuple):
    #: With the givens, it makes the lines equal if all numbers are counted in units that are `finer` times as small.
    filling: Filling
    shifts: Sequence[Filling]
    finer: int


def numbers_in_cells(filling: Filling) -> list[int]:
    return [number for cell, number in filling.items() if cell != SUM_CELL]


def lattice_of(givens: Sequence[int | None], total: int | None) -> Lattice | None:
    """None if the lines contradict each other."""
    unknowns = [cell for cell, given in enumerate(givens) if given is None]
    if total is None:
        unknowns.append(SUM_CELL)
    free = [dict.fromkeys(unknowns, 0) | {cell: 1} for cell in unknowns]
    filling = dict.fromkeys(unknowns, Fraction(0))
    for line in plain_lines(isqrt(len(givens))):
        weights = {cell: 1 for cell in (*line.cells, SUM_CELL) if cell in filling}
        if total is None:
            weights[SUM_CELL] = -1
        need = (total or 0) - sum(givens[cell] or 0 for cell in line.cells)
        lacks = need - sum(weight * filling[cell] for cell, weight in weights.items())
        if column := _leave_one(free, weights):
            amount = Fraction(lacks, _effect(column, weights))
            filling = {cell: number + amount * column[cell] for cell, number in filling.items()}
        elif lacks:
            return None
    finer = lcm(*(number.denominator for number in filling.values()))
    return Lattice({cell: int(number * finer) for cell, number in filling.items()}, free, finer)


def _effect(column: Filling, weights: Filling) -> int:
    return sum(weight * column[cell] for cell, weight in weights.items())


def _leave_one(free: list[Filling], weights: Filling) -> Filling | None:
    """Changes the columns so that at most one has an effect on this line, and takes that one out."""
    while len(acting := [column for column in free if _effect(column, weights)]) > 1:
        least, *others = sorted(acting, key=lambda column: abs(_effect(column, weights)))
        for column in others:
            column.update(_shifted(column, least, -(_effect(column, weights) // _effect(least, weights))))
    return free.pop(free.index(acting[0])) if acting else None


def _shifted(filling: Filling, shift: Filling, times: int) -> Filling:
    return {cell: number + times * shift[cell] for cell, number in filling.items()}


def fillings(givens: Sequence[int | None], total: int | None, rng: Random) -> Iterator[Filling]:
    """The solutions in whole numbers that are all different: none, one, or without end. The first are near the givens.

    Two cells that are not always equal are equal in a vanishing share of the fillings, so the search never stalls.
    """
    lattice = lattice_of(givens, total)
    known = [given for given in givens if given is not None]
    if lattice is None or lattice.finer > 1 or _must_repeat(lattice, known):
        return
    if not lattice.shifts:
        yield lattice.filling
        return
    middle = total // isqrt(len(givens)) if total is not None else sum(known) // max(len(known), 1)
    center = _nearest(lattice, middle)
    seen: list[Filling] = []
    failures = 0
    while True:
        filling = center
        reach = 1 + (failures // TRIES_AT_EACH_REACH) ** 2 // 4
        for shift in lattice.shifts:
            filling = _shifted(filling, shift, int(rng.random() * (2 * reach + 1)) - reach)
        numbers = {*known, *numbers_in_cells(filling)}
        if len(numbers) == len(givens) and filling not in seen:
            seen.append(filling)
            yield filling
        else:
            failures += 1


def _must_repeat(lattice: Lattice, known: Sequence[int]) -> bool:
    """Whether two cells start out equal, and every shift moves them alike."""
    courses = [(number, *[0] * len(lattice.shifts)) for number in known]
    for cell, number in lattice.filling.items():
        if cell != SUM_CELL:
            courses.append((number, *(shift[cell] for shift in lattice.shifts)))
    return len(set(courses)) < len(courses)


def _nearest(lattice: Lattice, middle: int) -> Filling:
    """A filling whose numbers are near this one, by least squares along one shift at a time."""
    filling = lattice.filling
    cells = [cell for cell in filling if cell != SUM_CELL]
    for shift in [*lattice.shifts] * SETTLING_ROUNDS:
        pull = sum((middle - filling[cell]) * shift[cell] for cell in cells)
        filling = _shifted(filling, shift, round(Fraction(pull, sum(shift[cell] ** 2 for cell in cells))))
    return filling
