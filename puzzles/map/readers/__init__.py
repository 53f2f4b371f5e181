"""The formats of maps."""

from rizume.engine.source import Reader
from rizume.puzzles.common import document
from rizume.puzzles.map.readers import dimacs, named, tatham

READERS = [
    document.reader("map", ("borders", "colors"), named.build),
    Reader("dimacs", dimacs.fit, dimacs.read),
    Reader("tatham", tatham.fit, tatham.read),
]
