"""A pair is its two cells, whatever its label."""

from collections.abc import Iterable

from rizume.engine.bits import bits
from rizume.engine.canonical.turns import Feature, frame, least_turn
from rizume.puzzles.numberlink.puzzle import Numberlink


def canonical_form(puzzle: Numberlink) -> object:
    board, grid = puzzle.board, puzzle.board.grid

    def feature(label: str, cells: Iterable[int]) -> Feature:
        return Feature(label, [divmod(cell, grid.width) for cell in cells])

    features = [frame(grid.height, grid.width), feature("hidden", bits(board.hidden))]
    features += [feature("pair", board.pairs[label]) for label in board.shown]
    features += [feature("line", grid.pair(link)) for link in bits(puzzle.lines)]
    features += [feature("cross", grid.pair(link)) for link in bits(puzzle.crosses)]
    return least_turn(features)
