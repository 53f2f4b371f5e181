"""Every Latin square of a small size, for the brute force of the kinds that stand on one."""

from functools import cache
from itertools import permutations


@cache
def squares(digits):
    found = [()]
    for _ in digits:
        found = [
            (*rows, row)
            for rows in found
            for row in permutations(digits)
            if not any(one == other for above in rows for one, other in zip(above, row, strict=True))
        ]
    return found


def as_mask(puzzle, square):
    return puzzle.from_values({f"r{y}c{x}": str(n) for y, row in enumerate(square, 1) for x, n in enumerate(row, 1)})
