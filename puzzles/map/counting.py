"""The oracle. Where no color is given, the colors can be renamed, so it need find each coloring in one naming only."""

from collections.abc import Iterator
from itertools import permutations

from rizume.engine.solving import oracle
from rizume.puzzles.map.puzzle import Map


def colorings(puzzle: Map, make: oracle.Backend = oracle.SatModel) -> Iterator[int]:
    if puzzle.given:
        yield from oracle.solutions(puzzle, make)
        return
    colors = range(len(puzzle.colors))
    named = dict(zip(puzzle.clique, colors, strict=False))
    for solution in oracle.solutions(Map(puzzle.regions, puzzle.borders, puzzle.colors, named), make):
        coloring = puzzle.coloring(solution)
        for first in permutations(colors, len(named)):
            renamed = [*first, *(color for color in colors if color not in first)]
            yield puzzle.candidates_of((region, renamed[color]) for region, color in coloring.items())
