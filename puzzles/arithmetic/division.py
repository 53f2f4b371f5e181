"""The cells of a long division that merely repeat others."""

from collections.abc import Iterator, Mapping

from rizume.engine.kinds.spots import Spot
from rizume.puzzles.arithmetic.layout import BLANK, OPEN, PaperLayout

#: The row after the quotient, the divisor and the dividend. From here, products and remainders take turns.
FIRST_PRODUCT = 3


def product_rows(layout: PaperLayout) -> range:
    return range(FIRST_PRODUCT, len(layout.rows), 2)


def leaves_nothing(layout: PaperLayout, index: int) -> bool:
    """Whether the product in this row is all of the row above it."""
    product, remainder = layout.rows[index : index + 2]
    return remainder.cells == "0" or remainder.reach <= product.shift


def brought_down(layout: PaperLayout) -> Iterator[tuple[Spot, Spot]]:
    """Each cell of the dividend that comes down, and where it would land."""
    for index in product_rows(layout):
        product, remainder = layout.rows[index : index + 2]
        for place in range(remainder.shift, product.shift):
            column = layout.width - 1 - place
            yield (1, column), (layout.line_of(index + 1), column)


def _canceled(layout: PaperLayout) -> Iterator[tuple[Spot, Spot]]:
    """Each cell of a product that leaves nothing, after the one above it."""
    past_divisor = len(layout.rows[1].cells)
    for index in product_rows(layout):
        if leaves_nothing(layout, index):
            for line, column in layout.spots(index):
                if column >= past_divisor:
                    yield (line - 1, column), (line, column)


def twins(layout: PaperLayout, cells: Mapping[Spot, str]) -> dict[Spot, Spot]:
    """For each blank that repeats a letter or another blank, the cell that stands for both."""
    repeats: dict[Spot, Spot] = {}

    def original(spot: Spot) -> Spot:
        return original(repeats[spot]) if spot in repeats else spot

    for pair in [*brought_down(layout), *_canceled(layout)]:
        above, below = map(original, pair)
        one, other = cells.get(above, "0"), cells.get(below, "0")
        if one in (BLANK, OPEN) and not other.isdigit():
            repeats[above] = below
        elif one.isalpha() and other in (BLANK, OPEN):
            repeats[below] = above
    return {spot: original(spot) for spot in repeats}
