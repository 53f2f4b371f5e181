"""Multipliers that make some weights small all at once, once whole multiples of a modulus are dropped.

The multiples of the weights form a lattice, and its short vectors come from Lenstra, Lenstra and Lovász's reduction.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from operator import mul

from rizume.engine.clock import tick

MOST_MULTIPLIERS = 12
LOVASZ = 0.9
#: Far more than a reduction takes. It bounds one that rounding has led astray.
MOST_ROUNDS = 5000


@lru_cache(maxsize=1024)
def multipliers(weights: tuple[int, ...], modulus: int, alike: bool) -> list[tuple[int, int]]:
    """The best few, each with the number around which the weights then lie. That is 0, unless `alike` will do."""
    count = len(weights)
    basis = _reduced(_lattice(weights, modulus, alike))
    pairs = combinations(basis, 2)
    mixed = [[a + sign * b for a, b in zip(one, other, strict=True)] for one, other in pairs for sign in (1, -1)]
    found: dict[int, int] = {}
    for factor, *spread in sorted(basis + mixed, key=lambda vector: _dot(vector, vector)):
        factor %= modulus
        sign = 1 if 2 * factor <= modulus else -1
        if factor % 10 and len(found) < MOST_MULTIPLIERS:
            middle = sign * (factor * weights[-1] - spread[-1] // (modulus * count)) if alike else 0
            found.setdefault(sign * factor % modulus, (middle + modulus // 2) % modulus - modulus // 2)
    return list(found.items())


def _lattice(weights: Sequence[int], modulus: int, alike: bool) -> list[list[int]]:
    """A vector is a multiplier, and then how far each weight lies from 0, or with `alike` from the mean of all."""
    count = len(weights)

    def vector(multiplier: int, row: Sequence[int]) -> list[int]:
        total = sum(row) if alike else 0
        return [multiplier, *(modulus * (count * entry - total) for entry in row)]

    base = weights[-1] if alike else 0
    vectors = [vector(1, [(weight - base) % modulus for weight in weights])]
    for dropped in range(count - 1 if alike else count):
        vectors.append(vector(0, [modulus if place == dropped else 0 for place in range(count)]))
    return vectors


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


def _reduced(basis: list[list[int]]) -> list[list[int]]:
    """A basis of the same lattice, of short vectors."""
    upright: list[tuple[list[float], float]] = []  # each vector less its shadows on those before, and its square
    for _ in range(MOST_ROUNDS):
        tick()
        index = len(upright)
        if index == len(basis):
            break
        for before in reversed(range(index)):
            direction, square = upright[before]
            if times := round(_dot(basis[index], direction) / square):
                basis[index] = [a - times * b for a, b in zip(basis[index], basis[before], strict=True)]
        rest = list(map(float, basis[index]))
        shadow = 0.0
        for direction, square in upright:
            shadow = _dot(rest, direction) / square
            rest = [a - shadow * b for a, b in zip(rest, direction, strict=True)]
        length = max(_dot(rest, rest), 1.0)
        if index and length < (LOVASZ - shadow**2) * upright[-1][1]:
            basis[index - 1], basis[index] = basis[index], basis[index - 1]
            upright.pop()
        else:
            upright.append((rest, length))
    return basis
