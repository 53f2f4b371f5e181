"""From the edges of a graph to a map."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rizume.engine.kinds.source import Options
from rizume.puzzles.map.limits import check_size
from rizume.puzzles.map.palette import palette

if TYPE_CHECKING:  # every kind looks at every text, and most are not its own
    from rizume.puzzles.map.puzzle import Map

#: The names of two vertices.
Edge = tuple[str, str]


def colors_of(options: Options) -> list[str]:
    """None at all stands for the fewest that do."""
    return palette(options["colors"]) if "colors" in options else []


def of_edges(edges: Sequence[Edge], colors: list[str], vertices: range = range(0)) -> Map:
    """An edge from a vertex to itself is no border. Some of the best-known graphs have one by a slip."""
    from rizume.puzzles.map.fewest import with_fewest_colors
    from rizume.puzzles.map.puzzle import Map

    names = list(map(str, vertices)) or list(dict.fromkeys(name for edge in edges for name in edge))
    check_size(len(names), 0, len(colors))
    if all(map(str.isdecimal, names)):
        names.sort(key=int)
    numbers = {name: number for number, name in enumerate(names)}
    borders = [(numbers[one], numbers[other]) for one, other in edges if one != other]
    return Map(names, borders, colors, {}) if colors else with_fewest_colors(names, borders)
