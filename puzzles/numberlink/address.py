"""A puzzle's address at puzz.link."""

from rizume.engine.bits import bits
from rizume.puzzles.common import puzzlink
from rizume.puzzles.numberlink.puzzle import Numberlink


def address(puzzle: Numberlink) -> str | None:
    """puzz.link has numbers for labels, and no rule against a line beside itself."""
    board = puzzle.board
    if board.rules == "flow":
        return None
    names = [board.names[label] for label in board.shown]
    keep = all(name.isascii() and name.isdigit() and 0 < int(name) < 4096 for name in names)
    numbers = {cell: int(board.names[n]) if keep else n for n in board.shown for cell in board.pairs[n]}
    numbers |= dict.fromkeys(bits(board.hidden), puzzlink.QUESTION_MARK)
    cells = [numbers.get(cell, 0) for cell in range(board.grid.area)]
    return puzzlink.write("numlin" if board.rules == "classic" else "arukone", board.grid.width, cells)
