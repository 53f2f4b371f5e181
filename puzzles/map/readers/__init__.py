"""The formats of maps."""

from functools import partial

from rizume.engine.kinds.formats import Format, LineFormat
from rizume.engine.kinds.source import Options, Reader
from rizume.engine.model.puzzle import Puzzle
from rizume.puzzles.common import document
from rizume.puzzles.common.tatham import find as find_id
from rizume.puzzles.map.readers import dimacs, edges, named, neighbors, tatham

READERS: list[Format] = [
    Reader("neighbors", neighbors.fit, neighbors.read),
    document.reader("map", ("borders", "colors"), named.build),
    Reader("DIMACS", dimacs.fit, dimacs.read),
    Reader("edges", edges.fit, edges.read),
    LineFormat("game ID", partial(find_id, tatham.GAME_ID), tatham.build),
]


def parse(text: str, options: Options) -> Puzzle:
    return tatham.build(text, options) if tatham.GAME_ID.fullmatch(text) else named.parse(text, options)
