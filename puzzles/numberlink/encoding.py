"""The rules as a model for the oracle."""

from rizume.engine.bits import bits, contains, just
from rizume.engine.clock import tick
from rizume.engine.model.encoding import LinearModel, Model
from rizume.engine.model.state import State
from rizume.puzzles.numberlink import hidden, rules, tautness
from rizume.puzzles.numberlink.board import UNUSED, LinkBoard
from rizume.puzzles.numberlink.grid import NORTH, SOUTH


def encode(board: LinkBoard, start: State, model: Model) -> None:
    """The start and the rules. Stray rings still fit."""
    encode_lines(board, start, model)
    if board.rules == "flow":
        ban_touching(board, model)
        tautness.shape_bends(board, model, [NORTH, SOUTH])


def encode_lines(board: LinkBoard, start: State, model: Model) -> None:
    """The same, but lines may run beside themselves even under `flow`."""
    grid = board.grid
    size = start.puzzle.size
    model.fix(start.live, start.held)
    for cell in range(grid.area):
        tick()
        rules.degree(board, cell).encode(model)
        if contains(board.hidden, cell) or not board.is_clue(cell):
            model.count(range(board.base + cell + 1, size + 1, grid.area), 1, 1)
        if not board.is_clue(cell):
            (used,) = model.denials(board.on(UNUSED, just(cell)))
            for no_link in model.denials(grid.exits(cell)):
                model.clause([no_link, used])
            if not board.filling:
                rules.fill(board, cell).encode(model)
    for link in bits(grid.links):
        tick()
        rules.Same(board, link).encode(model)
    for label in hidden.open_ended(board):
        hidden.OtherEnd(board, label).encode(model)


def ban_rings(board: LinkBoard, model: LinearModel) -> None:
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
                flow = model.amount()
                flows.append(flow)
                gains[target][flow] = 1
                if source in gains:
                    gains[source][flow] = -1
        if flows:
            model.row({**dict.fromkeys(flows, 1), link + 1: -len(gains)}, high=0)
    for cell, gain in gains.items():
        (unused,) = model.literals(board.on(UNUSED, just(cell)))
        model.row({**gain, unused: 1}, 1, 1)


def ban_touching(board: LinkBoard, model: Model) -> None:
    """No line runs beside itself."""
    grid = board.grid
    for link in bits(grid.links):
        tick()
        one, other = (board.base + cell + 1 for cell in grid.pair(link))
        for layer in range(grid.area, board.stack.area, grid.area):
            model.clause([link + 1, -one - layer, -other - layer])
