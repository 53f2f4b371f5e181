"""Every solution of a puzzle, for the oracle.

Under `classic`, most of a plain search goes into lines that wander. But cutting lines short and flipping bends one way
turns any solution into a *canonical* one, and each such move redraws a single line. So the search looks only for
canonical solutions, and redrawing one line at a time leads from those to all the others.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import TYPE_CHECKING

from rizume.engine.bits import bits, just
from rizume.engine.clock import tick
from rizume.engine.kernel.compiled import is_compiled
from rizume.engine.solving.oracle import SatModel
from rizume.puzzles.numberlink import encoding, tautness
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.grid import NORTH, SOUTH, LinkGrid
from rizume.puzzles.numberlink.link_model import LinkModel
from rizume.puzzles.numberlink.negotiation import negotiate

if TYPE_CHECKING:
    from rizume.engine.model.encoding import Model
    from rizume.engine.solving.oracle import Backend
    from rizume.puzzles.numberlink.puzzle import Numberlink

RIGID_CONFLICTS = 5000


def solutions(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    search = _all if puzzle.without_position is puzzle else _from_position
    return map(puzzle.with_links, search(puzzle, make))


def _all(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    board = puzzle.board
    if board.rules == "classic" and puzzle.without_position is puzzle:
        return _redrawn(board, _starts(puzzle, make))
    model = _model(puzzle, make, taut=board.rules == "flow")
    if board.rules == "flow":
        tautness.shape_bends(board, model, [NORTH, SOUTH])
    return _proper(board, model)


def _starts(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    """Every canonical solution, after any that a short search finds. A second solution is often near a first."""
    board = puzzle.board
    rigid = []
    if _in_kernel(make):
        for links in _rigid(board):
            rigid.append(links)
            yield links
    is_worth_routing = make is SatModel and not rigid and not board.hidden
    if is_worth_routing and (routed := negotiate(board)):
        yield routed
    model = _model(puzzle, make, taut=True)
    opening = tautness.best_opening(board)
    tautness.shape_bends(board, model, [opening])
    tautness.ban_hollow_arches(board, model, opening)
    for links in rigid:
        model.clause(model.denials(links))
    if rigid and isinstance(model, LinkModel):
        model.prefer(rigid[0])
    yield from _proper(board, model)


def _rigid(board: LinkBoard) -> Iterator[int]:
    """Solutions in which no bend can flip either way, as far as a short search finds them. A unique one is such."""
    model = LinkModel(board, taut=True, patience=RIGID_CONFLICTS)
    tautness.shape_bends(board, model, [NORTH, SOUTH])
    return _proper(board, model)


def _in_kernel(make: Backend) -> bool:
    """The kernel's search stands in for SAT, unless it would run as plain Python."""
    return make is SatModel and is_compiled()


def _model(puzzle: Numberlink, make: Backend, taut: bool) -> Model:
    model: Model
    if _in_kernel(make):
        model = LinkModel(puzzle.board, taut)
        model.fix(~puzzle.crosses, puzzle.lines)
    else:
        model = make(puzzle.size)
        encoding.encode_lines(puzzle.board, puzzle.start, model)
        if taut:
            encoding.ban_touching(puzzle.board, model)
    return model


def _from_position(puzzle: Numberlink, make: Backend) -> Iterator[int]:
    """The solutions that fit a player's lines and crosses.

    Those never make a puzzle unique: a shortcut may run right over them. So where they leave one solution of several,
    the others are counted as well.
    """
    of_bare = _all(puzzle.without_position, make)
    first_two = list(islice(of_bare, 2))
    if len(first_two) < 2:
        yield from (links for links in first_two if not (puzzle.lines & ~links or puzzle.crosses & links))
        return
    fitting = []
    for links in _all(puzzle, make):
        fitting.append(links)
        yield links
    if len(fitting) == 1:
        yield from (links for links in chain(first_two, of_bare) if links not in fitting)


def _proper(board: LinkBoard, model: Model) -> Iterator[int]:
    """The links of each solution. What the model lets through is forbidden when it first turns up."""
    while (found := model.solve()) is not None:
        links = found & board.grid.links
        faults = [*_rings(board, links), *_detours(board, links)]
        if not faults:
            yield links
        for banned in faults or [links]:
            model.clause(model.denials(banned))


def _rings(board: LinkBoard, links: int) -> Iterator[int]:
    grid = board.grid
    strays = links & ~grid.around(grid.flood(board.clues, links))
    while strays:
        last_link = just(strays.bit_length() - 1)
        ring = strays & grid.around(grid.flood(grid.ends(last_link), strays))
        yield ring
        strays ^= ring


def _detours(board: LinkBoard, links: int) -> Iterator[int]:
    """Under `flow`, where a line from a hidden clue comes back beside itself. It may have no label to show that."""
    if board.rules != "flow":
        return
    grid = board.grid
    for cells in {grid.flood(just(clue), links) for clue in bits(board.hidden)}:
        for gap in bits(grid.inside(cells) & ~links):
            yield grid.along(grid.route(*grid.pair(gap), links))


def _redrawn(board: LinkBoard, starts: Iterator[int]) -> Iterator[int]:
    """Each solution, and all that redrawing single lines leads to."""
    seen = set[int]()
    for first in starts:
        if first in seen:
            continue
        seen.add(first)
        yield first
        waiting = [first]
        while waiting:
            for solution in _with_one_line_redrawn(board, waiting.pop()):
                if solution not in seen:
                    seen.add(solution)
                    waiting.append(solution)
                    yield solution


def _with_one_line_redrawn(board: LinkBoard, links: int) -> Iterator[int]:
    grid = board.grid
    for cells in grid.pieces(board.clues, links):
        start, goal = bits(cells & board.clues)
        others = links & ~grid.around(cells)
        for line in _lines(grid, start, goal, grid.cells & ~grid.ends(others)):
            yield others | line


def _lines(grid: LinkGrid, start: int, goal: int, room: int) -> Iterator[int]:
    """Every line between two cells within the room. None is begun that cannot be finished."""
    begun = [(start, 0, room & ~just(start))]
    while begun:
        tick()
        tip, line, room = begun.pop()
        if tip == goal:
            yield line
            continue
        onward = grid.beyond(just(tip), grid.links) & room
        if onward.bit_count() > 1:
            onward &= grid.flood(just(goal), grid.inside(room))
        begun += [(cell, line | grid.between(tip, cell), room ^ just(cell)) for cell in bits(onward)]
