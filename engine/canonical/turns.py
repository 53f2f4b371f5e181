"""The canonical form of things on a grid: of its eight turns and mirror images, the one that reads least."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rizume.engine.kinds.spots import Spot

TURNS: Sequence[Callable[[int, int], Spot]] = (
    lambda row, column: (row, column),
    lambda row, column: (row, -column),
    lambda row, column: (-row, column),
    lambda row, column: (-row, -column),
    lambda row, column: (column, row),
    lambda row, column: (column, -row),
    lambda row, column: (-column, row),
    lambda row, column: (-column, -row),
)


class Feature(NamedTuple):
    """Something that turns with the grid. Its label stays as it is."""

    label: str
    spots: Sequence[Spot]
    #: Whether it runs from its first spot to its last.
    directed: bool = False


def frame(height: int, width: int) -> Feature:
    return Feature("frame", [(row, column) for row in (0, height - 1) for column in (0, width - 1)])


def alike(symbols: Mapping[Spot, Hashable]) -> list[Feature]:
    """For symbols that may be renamed: which cells have the same."""
    cells = defaultdict(list)
    for spot, symbol in symbols.items():
        cells[symbol].append(spot)
    return [Feature("alike", spots) for spots in cells.values()]


def least_turn(features: Iterable[Feature]) -> object:
    listed = list(features)
    return min(_turned(listed, turn) for turn in TURNS)


def _turned(features: Sequence[Feature], turn: Callable[[int, int], Spot]) -> list[tuple[str, list[Spot]]]:
    """Moved back into the upper left corner."""
    turned = {spot: turn(*spot) for feature in features for spot in feature.spots}
    top = min((row for row, _ in turned.values()), default=0)
    left = min((column for _, column in turned.values()), default=0)
    moved = {spot: (row - top, column - left) for spot, (row, column) in turned.items()}
    described = []
    for label, spots, directed in features:
        places = [moved[spot] for spot in spots]
        described.append((label, places if directed else sorted(places)))
    return sorted(described)
