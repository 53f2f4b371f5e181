"""A board that walls split into regions: from the walls or from a label in each cell, and back."""

from collections.abc import Collection, Mapping, Sequence
from string import ascii_uppercase

from rizume.engine.kinds.spots import Border, Spot, border
from rizume.puzzles.common import puzzlink
from rizume.puzzles.common.geometry import DOWN, RIGHT, Rect

#: Each is its cells, and all is in reading order.
Regions = Sequence[Sequence[Spot]]


def within_walls(grid: Rect, walls: Collection[Border]) -> Regions:
    return grid.pieces(grid.spots, lambda one, other: border(one, other) not in walls)


def by_labels(grid: Rect, labels: Mapping[Spot, str]) -> Regions:
    """Neighbors with the same label are joined, so a label may serve again elsewhere."""
    return grid.pieces(labels, lambda one, other: labels[one] == labels[other])


def labels_of(regions: Regions) -> dict[Spot, str]:
    """Letters, or numbers where those would run out."""
    has_letters = len(regions) <= len(ascii_uppercase)
    names = ascii_uppercase if has_letters else [str(number) for number in range(1, len(regions) + 1)]
    return {spot: name for name, region in zip(names, regions, strict=False) for spot in region}


def borders_in_link(grid: Rect) -> list[list[Border]]:
    """As a link lists them: those between left and right, and then those between above and below."""
    return [[(spot, other) for spot in grid.spots for other in grid.beside(spot, [way])] for way in (RIGHT, DOWN)]


def in_link(grid: Rect, regions: Regions) -> str:
    labels = labels_of(regions)
    walls = ([int(labels[one] != labels[other]) for one, other in borders] for borders in borders_in_link(grid))
    return "".join(puzzlink.as_packed(some, 2, 5) for some in walls)
