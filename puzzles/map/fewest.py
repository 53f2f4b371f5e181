"""How many colors a map gets that names none. Nothing rests on this: the steps must prove that fewer fail."""

from collections.abc import Iterable, Sequence
from itertools import count

from rizume.engine import clock
from rizume.puzzles.map.counting import colorings
from rizume.puzzles.map.limits import check_size
from rizume.puzzles.map.palette import palette
from rizume.puzzles.map.puzzle import Map

#: How often the oracle may look at the clock, for each number of colors. Work is counted, so speed decides nothing.
MOST_TICKS = 25


def with_fewest_colors(regions: Sequence[str], borders: Iterable[tuple[int, int]]) -> Map:
    """The fewest with which a bounded search finds a coloring."""
    import networkx as nx

    bare = Map(regions, borders, palette(1), {})
    most = 1 + max(nx.greedy_color(bare.graph, "largest_first").values())
    check_size(len(regions), 0, max(len(bare.clique), most))
    best = Map(regions, bare.borders, palette(most), {})
    for colors in range(most - 1, len(bare.clique) - 1, -1):
        fewer = Map(regions, bare.borders, palette(colors), {})
        if not _can_be_colored(fewer):
            break
        best = fewer
    return best


def _can_be_colored(puzzle: Map) -> bool:
    ticks = count()
    try:
        with clock.limit(None, lambda: next(ticks) > MOST_TICKS):
            return next(colorings(puzzle), None) is not None
    except clock.OutOfTime:
        clock.tick()
        return False
