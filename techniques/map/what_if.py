"""What-if on a map: try the regions with the fewest colors left, and among those the ones with the most neighbors."""

from collections.abc import Iterator
from typing import Any

from rizume.engine.bits import bits
from rizume.engine.model.state import State, open_places
from rizume.engine.model.step import Step
from rizume.engine.solving.ladder import NO_ROWS, Ladder
from rizume.engine.solving.row import ANY_SIZE
from rizume.puzzles.map.puzzle import Map
from rizume.techniques.common.what_if import what_ifs


def what_if(
    state: State[Map], *, inside: Ladder = NO_ROWS, depth: int = 1, regions: int = ANY_SIZE, tries: int = 0
) -> Iterator[Step]:
    """`regions` is how many are tried in each position."""

    def suppositions(here: State[Any]) -> list[tuple[int, bool]]:
        masks = [state.puzzle.colors_of(region) & here.open for region in tightest_first(here)[:regions]]
        return [(candidate, True) for mask in masks for candidate in bits(mask)]

    return what_ifs(state, suppositions, inside, depth, tries=tries)


def tightest_first(state: State[Map]) -> list[int]:
    """The regions that have no color yet."""
    left = [colors.bit_count() for colors in open_places(state)]
    uncolored = [region for region, colors in enumerate(left) if colors]
    return sorted(uncolored, key=lambda region: (left[region], -state.puzzle.neighbors[region].bit_count()))
