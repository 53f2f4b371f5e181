"""The rules as a model for the oracle."""

from rizume.engine.bits import bits
from rizume.engine.clock import tick
from rizume.engine.model.encoding import LinearModel, Model
from rizume.engine.model.state import State
from rizume.puzzles.numberlink import hidden, rules
from rizume.puzzles.numberlink.board import UNUSED, Board
from rizume.puzzles.numberlink.grid import EAST, NORTH, SOUTH, WEST
from rizume.puzzles.numberlink.reroutes import Bend


def encode(board: Board, start: State, model: Model) -> None:
    """The start and the rules. Stray rings still fit."""
    grid, size = board.grid, start.puzzle.size
    model.fix(start.live, start.held)
    for cell in range(grid.area):
        tick()
        rules.degree(board, cell).encode(model)
        if (board.hidden | ~board.clues) >> cell & 1:
            model.count(range(board.base + cell + 1, size + 1, grid.area), 1, 1)
        if not board.clues >> cell & 1:
            (used,) = model.denials(board.on(UNUSED, 1 << cell))
            for no_link in model.denials(grid.around(1 << cell)):
                model.clause([no_link, used])
            if not board.filling:
                rules.fill(board, cell).encode(model)
    for link in bits(grid.links):
        tick()
        rules.Same(board, link).encode(model)
    for label in hidden.open_ended(board):
        hidden.OtherEnd(board, label).encode(model)
    if board.rules == "flow":
        keep_taut(board, model, bends=[NORTH, SOUTH])


def ban_rings(board: Board, model: LinearModel) -> None:
    """The clues feed the lines: a flow runs along the links that are drawn, and each used cell takes one unit of it.

    A ring meets no clue, so nothing could feed its cells.
    """
    grid = board.grid
    gains: dict[int, dict[int, int]] = {cell: {} for cell in bits(grid.cells & ~board.clues)}
    for link in bits(grid.links):
        one, other = grid.pair(link)
        flows = []
        for source, target in (one, other), (other, one):
            if target in gains:
                flows.append(flow := model.amount())
                gains[target][flow] = 1
                if source in gains:
                    gains[source][flow] = -1
        if flows:
            model.row({**dict.fromkeys(flows, 1), link + 1: -len(gains)}, high=0)
    for cell, gain in gains.items():
        (unused,) = model.literals(board.on(UNUSED, 1 << cell))
        model.row({**gain, unused: 1}, 1, 1)


def keep_taut(board: Board, model: Model, bends: list[int]) -> None:
    """No line runs beside itself, and no bend that opens this way has an empty cell inside."""
    grid = board.grid
    for link in bits(grid.links):
        tick()
        one, other = (board.base + cell + 1 for cell in grid.pair(link))
        for layer in range(grid.area, board.stack.area, grid.area):
            model.clause([link + 1, -one - layer, -other - layer])
    for cell in bits(grid.cells & ~board.clues):
        for upright in NORTH, SOUTH:
            for level in EAST, WEST:
                if grid.exit(cell, upright) and grid.exit(cell, level):
                    bend = Bend(board, cell, cell + grid.moves[upright] + grid.moves[level])
                    if upright in bends:
                        bend.encode(model)
                    else:
                        for no_turn in model.denials(bend.bans):
                            model.clause([no_turn, *model.denials(bend.arms)])
