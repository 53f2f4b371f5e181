"""Full magic squares of any order, built without search."""

import random
from collections.abc import Sequence

from rizume.engine.errors import InputError
from rizume.engine.translatable import tr
from rizume.puzzles.magic.lines import LARGEST_ORDER, SMALLEST_ORDER, in_lines, magic_sum

NumberRows = list[list[int]]
#: The order in which a block of four is filled, named for the shape that it traces.
L, U, X = ((4, 1), (2, 3)), ((1, 4), (2, 3)), ((1, 4), (3, 2))


def construct(order: int, rng: random.Random) -> NumberRows:
    if not SMALLEST_ORDER <= order <= LARGEST_ORDER:
        remedy = tr("Choose an order from {low} to {high}", low=SMALLEST_ORDER, high=LARGEST_ORDER)
        if order == 2:
            raise InputError(tr("there is no magic square of order 2"), remedy)
        raise InputError(tr("the order {order} is out of range", order=order), remedy)
    if order % 2 == 1:
        plain = _odd(order)
    elif order % 4 == 0:
        plain = _doubly_even(order)
    else:
        plain = _singly_even(order)
    square = _varied(plain, rng)
    assert is_magic(square), order
    return square


def is_magic(square: Sequence[Sequence[int]]) -> bool:
    numbers = [number for row in square for number in row]
    has_each_once = sorted(numbers) == list(range(1, len(square) ** 2 + 1))
    return has_each_once and all(sum(line) == magic_sum(len(square)) for line in in_lines(numbers))


def _odd(order: int) -> NumberRows:
    """The staircase: start at the top center and go up to the right, wrapping around; when blocked, go down."""
    square = [[0] * order for _ in range(order)]
    row, column = 0, order // 2
    for number in range(1, order * order + 1):
        square[row][column] = number
        row, column = ((row - 1) % order, (column + 1) % order) if number % order else (row + 1, column)
    return square


def _doubly_even(order: int) -> NumberRows:
    """Count in reading order, but backward on the diagonals of each 4×4 block."""

    def number(row: int, column: int) -> int:
        cell = row * order + column
        return order * order - cell if (row % 4 in (0, 3)) == (column % 4 in (0, 3)) else cell + 1

    return [[number(row, column) for column in range(order)] for row in range(order)]


def _singly_even(order: int) -> NumberRows:
    """Conway's LUX method: each cell of an odd square becomes a block of four numbers in a row."""
    half = order // 2
    middle = half // 2
    odd = _odd(half)
    shape_by_row = [L] * (middle + 1) + [U] + [X] * (middle - 1)
    shapes = [[shape] * half for shape in shape_by_row]
    shapes[middle][middle], shapes[middle + 1][middle] = U, L

    def number(row: int, column: int) -> int:
        before_block = 4 * (odd[row // 2][column // 2] - 1)
        shape = shapes[row // 2][column // 2]
        return before_block + shape[row % 2][column % 2]

    return [[number(row, column) for column in range(order)] for row in range(order)]


def _varied(square: NumberRows, rng: random.Random) -> NumberRows:
    """Reorder rows and columns alike, keeping opposite ones opposite, so that each diagonal keeps its numbers."""
    order = len(square)
    upper = [rng.choice((n, order - 1 - n)) for n in rng.sample(range(order // 2), order // 2)]
    middle = [order // 2] if order % 2 else []
    rows = upper + middle + [order - 1 - n for n in reversed(upper)]
    columns = rng.choice((rows, rows[::-1]))
    square = [[square[row][column] for column in columns] for row in rows]
    if rng.random() < 0.5:
        square = [list(column) for column in zip(*square, strict=True)]
    if rng.random() < 0.5:
        square = [[order * order + 1 - number for number in row] for row in square]
    return square
