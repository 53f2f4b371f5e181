"""From numbers as they were written to a square that counts them in whole units."""

from collections.abc import Sequence
from fractions import Fraction
from math import isqrt, lcm

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.magic.lattice import lattice_of
from rizume.puzzles.magic.numerals import Notation
from rizume.puzzles.magic.puzzle import MagicSquare, require_few_blanks


def square_of(
    givens: Sequence[Fraction | None], pool: Sequence[Fraction] | None, total: Fraction | None, fractions: bool
) -> MagicSquare:
    """With no pool the numbers are any whole ones. If one that is written is not whole, they are any at all."""
    require_few_blanks(givens)
    scale = lcm(*(number.denominator for number in (*givens, *(pool or ()), total) if number))
    if pool is None and scale > 1:
        lattice = lattice_of([_units(given, scale) for given in givens], _units(total, scale))
        scale *= lattice.finer if lattice else 1
    unit = Notation(scale, fractions and scale > 1)
    numbers = None if pool is None else [int(number * scale) for number in pool]
    if numbers is not None:
        _require_enough(numbers, isqrt(len(givens)), _units(total, scale), unit)
    return MagicSquare([_units(given, scale) for given in givens], numbers, _units(total, scale), unit)


def _units(number: Fraction | None, scale: int) -> int | None:
    return None if number is None else int(number * scale)


def _require_enough(pool: Sequence[int], order: int, total: int | None, unit: Notation) -> None:
    if len(pool) < order**2:
        cause = tr("{count} numbers are stated for {cells} cells", count=len(pool), cells=order**2)
        raise InputError(cause, tr("State them all, those that are given too"))
    if len(pool) > order**2:
        return
    whole = unit.show(sum(pool))
    if sum(pool) % order:
        cause = tr("the numbers add up to {whole}, which {order} rows cannot share equally", whole=whole, order=order)
        raise InputError(cause, tr("Correct one"))
    if total not in (None, sum(pool) // order):
        each = unit.show(sum(pool) // order)
        cause = tr("the numbers add up to {whole}, so the sum can only be {each}", whole=whole, each=each)
        raise InputError(cause, tr("Correct one"))
