"""Sudoku as people save it. `docs/formats.md` has an example of each format."""

from rizume.engine.kinds.formats import Format, GridFormat, LineFormat
from rizume.engine.kinds.source import Options, Reader
from rizume.puzzles.sudoku.puzzle import Sudoku
from rizume.puzzles.sudoku.readers import grid, line, links, plain, saved, variants

READERS: list[Format] = [
    LineFormat("81 cells", plain.find, line.build, line.maps_regions),
    *variants.FORMATS,
    *links.FORMATS,
    LineFormat("cells", line.find, line.build, line.maps_regions),
    Reader("OpenSudoku", saved.fit_xml, saved.read_xml),
    Reader("SadMan", saved.fit_sections, saved.read_sections),
    GridFormat("grid", grid.fit, grid.build, square=True, layered=True, sequel=saved.with_moves),
]


def parse(text: str, options: Options) -> Sudoku:
    if text.startswith("kind:"):
        return variants.parse(text)
    return links.from_game_id(text, options) if ":" in text else line.build(text, options)


def completes(puzzle: Sudoku, other: Sudoku) -> bool:
    """A full grid that agrees with the puzzle. Written plainly, it does not repeat a jigsaw's boxes."""
    area = puzzle.layout.area
    is_full = other.layout.area == area == other.givens.bit_count()
    return is_full and puzzle.givens.bit_count() < area and not puzzle.givens & ~other.givens
