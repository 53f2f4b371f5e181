"""A puzzle's address at puzz.link."""

from rizume.engine.bits import bits
from rizume.puzzles.common import puzzlink
from rizume.puzzles.numberlink.puzzle import Numberlink

LARGEST_NUMBER = 4095


def address(puzzle: Numberlink) -> str | None:
    """puzz.link has numbers for labels, and no rule against a line beside itself."""
    board = puzzle.board
    if board.rules == "flow":
        return None
    names = [board.names[label] for label in board.shown]
    keeps_names = all(name.isascii() and name.isdigit() and 0 < int(name) <= LARGEST_NUMBER for name in names)
    numbers = dict.fromkeys(bits(board.hidden), puzzlink.QUESTION_MARK)
    for label, name in zip(board.shown, names, strict=True):
        numbers |= dict.fromkeys(board.pairs[label], int(name) if keeps_names else label)
    cells = [numbers.get(cell, 0) for cell in range(board.grid.area)]
    return puzzlink.write("numlin" if board.rules == "classic" else "arukone", board.grid.width, cells)
