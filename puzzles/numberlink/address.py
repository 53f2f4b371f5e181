"""A puzzle's address at puzz.link."""

from rizume.puzzles.common import puzzlink
from rizume.puzzles.numberlink.puzzle import Numberlink


def address(puzzle: Numberlink) -> str | None:
    """puzz.link has numbers for labels, and no rule against a line beside itself."""
    board = puzzle.board
    if board.rules == "flow":
        return None
    keep = all(name.isascii() and name.isdigit() and 0 < int(name) < 4096 for name in board.names[1:])
    numbers = {cell: int(board.names[n]) if keep else n for n in board.labels for cell in board.pairs[n]}
    cells = [numbers.get(cell, 0) for cell in range(board.grid.area)]
    return puzzlink.write("numlin" if board.rules == "classic" else "arukone", board.grid.width, cells)
