"""Each line is told from both its ends, since from the far one its blocks come in reverse."""

from rizume.engine.canonical.turns import Feature, least_turn
from rizume.engine.kinds.spots import Spot
from rizume.puzzles.nonogram.puzzle import Blocks, Nonogram


def canonical_form(puzzle: Nonogram) -> object:
    features = []
    for row, blocks in enumerate(puzzle.rows):
        features += _both_ways(blocks, (row, -1), (row, puzzle.grid.width))
    for column, blocks in enumerate(puzzle.columns):
        features += _both_ways(blocks, (-1, column), (puzzle.grid.height, column))
    return least_turn(features)


def _both_ways(blocks: Blocks, start: Spot, end: Spot) -> list[Feature]:
    return [
        Feature(str(list(blocks)), [start, end], directed=True),
        Feature(str(list(reversed(blocks))), [end, start], directed=True),
    ]
