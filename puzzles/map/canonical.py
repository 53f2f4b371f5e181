"""Only the borders count, and which regions are given the same color. Names and shapes do not."""

from rizume.engine.canonical.graph import Graph
from rizume.puzzles.map.puzzle import Map


def canonical_form(puzzle: Map) -> object:
    graph = Graph()
    regions = [graph.add("region") for _ in puzzle.regions]
    colors = [graph.add("color") for _ in puzzle.colors]
    for one, other in puzzle.borders:
        graph.link(regions[one], regions[other])
    for region, color in puzzle.given.items():
        graph.link(regions[region], colors[color])
    return graph.canonical_form()
