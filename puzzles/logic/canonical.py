"""A grid as a graph with no names, in which a clue is the ways that it allows, however it is worded."""

from collections.abc import Iterable, Sequence
from copy import copy

from rizume.engine.bits import bits
from rizume.engine.canonical.graph import Graph
from rizume.engine.clock import tick
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.question.puzzle import Question
from rizume.puzzles.logic.zebra.puzzle import Zebra


def canonical_form(puzzle: LogicGrid | Zebra | Question) -> object:
    if isinstance(puzzle, LogicGrid):
        return _grid_form(puzzle)
    if isinstance(puzzle, Zebra):
        return _zebra_form(puzzle)
    untitled = copy(puzzle)
    untitled.title = ""
    return untitled.write()


def _grid_form(puzzle: LogicGrid) -> object:
    graph = Graph()
    items = []
    for category in puzzle.staircase.categories:
        heading = graph.add("attribute" if category.repeats else "category")
        items += [graph.add("name", heading) for _ in category.members]
    boxes = [graph.add("box", items[one], items[other]) for one, other in puzzle.staircase.pairs]
    for clue in puzzle.clues:
        for part in clue.parts:
            _add_clue(graph, boxes, part.scope, part.rows)
    return graph.canonical_form()


def _zebra_form(puzzle: Zebra) -> object:
    """Only clues tell the positions apart, so a street that runs from right to left is the same street."""
    graph = Graph()
    positions = [graph.add("position") for _ in range(puzzle.positions)]
    boxes = []
    for names in puzzle.categories.values():
        heading = graph.add("category")
        for _ in names:
            name = graph.add("name", heading)
            boxes += [graph.add("box", name, position) for position in positions]
    for clue in puzzle.clues:
        _add_clue(graph, boxes, clue.scope, clue.rows)
    return bool(puzzle.numbered_by), graph.canonical_form()


def _add_clue(graph: Graph, boxes: Sequence[int], scope: int, ways: Iterable[int]) -> None:
    clue = graph.add("clue", *[boxes[candidate] for candidate in bits(scope)])
    for way in set(ways):
        tick()
        graph.add("way", clue, *[boxes[candidate] for candidate in bits(way)])
