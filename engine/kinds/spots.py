"""Cells by their rows and columns."""

#: Row and column, from 0.
Spot = tuple[int, int]
#: Two spots side by side, the upper or left one first. One may lie just outside the board, as for its frame.
Border = tuple[Spot, Spot]


def spot_name(spot: Spot) -> str:
    """As every kind names its cells: `r4c7`."""
    return f"r{spot[0] + 1}c{spot[1] + 1}"


def border(one: Spot, other: Spot) -> Border:
    return (one, other) if one < other else (other, one)


def around(spot: Spot) -> tuple[Spot, Spot, Spot, Spot]:
    """Above, below, left and right, whether or not they are on the board."""
    row, column = spot
    return (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
