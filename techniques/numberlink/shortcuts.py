"""A line never runs beside itself, since it could be cut short there.

┌ ─ ┐      *No U-turn:* a line takes at most two sides of a 2×2 square.
│ × ×
           *No self-touch:* two neighbors on one line are linked, however far apart their routes are.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, lowest, several
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import Board
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import shortcut, touch
from rizume.puzzles.numberlink.sight import Sight, look


def no_u_turn(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    if not board.taut(state.trust):
        return
    _, two_sides, three_sides = grid.tally_squares(sight.drawn)
    for corner in bits(two_sides & ~three_sides & grid.tally_squares(sight.open)[0]):
        square = grid.square(corner)
        sides = grid.inside(square)
        drawn, third_sides = sides & sight.drawn, sides & sight.open
        because = [_u_turn(board, corner, sides ^ drawn ^ 1 << third) for third in bits(third_sides)]
        args = {"first": corner, "last": corner + grid.width + 1}
        yield Step(0, third_sides, because, args=args, marks={"base": drawn}, proof=AT_ONCE)


def _u_turn(board: Board, corner: int, gap: int) -> Rule:
    """Around a square, from one end of this side to the other."""
    below = corner + board.grid.width
    ring = [corner, corner + 1, below + 1, below]
    start = next(n for n in range(4) if board.grid.between(ring[n - 1], ring[n]) == gap)
    return shortcut(board, ring[start:] + ring[:start])


def no_self_touch(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    if sight.board.taut(state.trust):
        yield from _meeting_tips(sight)
        yield from _named_lines(sight)
        yield from _strays(sight)


def _meeting_tips(sight: Sight) -> Iterator[Step]:
    for link in bits(sight.open & sight.grid.inside(sight.labeled) & ~sight.mixing):
        label = sight.label_at(sight.grid.pair(link)[0])
        args = {"label": label, "cells": sight.grid.ends(1 << link)}
        yield Step(1 << link, 0, [touch(sight.board, label, link)], "join", args, proof=AT_ONCE)


def _named_lines(sight: Sight) -> Iterator[Step]:
    """A line cannot take in a cell, or a stray piece, that lies beside it with no link possible."""
    board, grid, stack = sight.board, sight.grid, sight.board.stack
    free = grid.cells & ~sight.labeled
    border = grid.rim(free)
    shut = border & ~sight.open
    beside = stack.beyond(sight.labels, stack.spread_links(shut))
    beside = stack.flood(beside, stack.spread_links(sight.drawn & grid.inside(free)))
    for place in bits(beside & stack.beyond(sight.labels, stack.spread_links(border & sight.open))):
        label, cell = divmod(place, grid.area)
        line, piece = grid.around(sight.cells_of(label)), grid.flood(1 << cell, sight.drawn)
        ways, contact = line & grid.around(1 << cell) & sight.open, lowest(line & grid.around(piece) & shut)
        because = [touch(board, label, contact), *rules.same(board, ways)]
        args = {"label": label, "cell": cell, "cells": grid.ends(1 << contact)}
        marks = {"base": grid.inside(piece) & sight.drawn, "pivot": 1 << contact}
        yield Step(0, ways, because, args=args, marks=marks, proof=AT_ONCE)


def _strays(sight: Sight) -> Iterator[Step]:
    """The same for a piece whose label is not known: it cannot join a cell or a piece that it meets twice."""
    grid = sight.grid
    free = grid.inside(grid.cells & ~sight.labeled)
    earlier: list[int] = []
    for piece in sight.strays:
        rim = grid.rim(piece) & free
        contacts = [shared for other in earlier if (shared := rim & other) & sight.open and several(shared)]
        if met_twice := grid.tally(rim)[1] & ~(sight.linked | piece):
            contacts += [rim & grid.around(1 << cell) for cell in bits(met_twice)]
        earlier.append(rim)
        for contact in contacts:
            for link in bits(contact & sight.open):
                route = grid.route(*grid.pair(lowest(contact ^ 1 << link)), sight.drawn | 1 << link)
                marks = {"base": grid.along(route) & sight.drawn}
                yield Step(
                    0, 1 << link, [shortcut(sight.board, route)], "stray", {"route": route}, marks, proof=AT_ONCE
                )


def u_turn_made(sight: Sight) -> Rule | None:
    grid = sight.grid
    if not (squares := grid.tally_squares(sight.drawn)[2]):
        return None
    sides = grid.inside(grid.square(lowest(squares)))
    return _u_turn(sight.board, lowest(squares), 1 << lowest(sides & ~sight.drawn or sides))


def touch_made(sight: Sight) -> Rule | None:
    board, grid = sight.board, sight.grid
    if contacts := board.stack.alike(sight.labels) & ~(sight.open | sight.drawn):
        return touch(board, sight.label_at(grid.pair(lowest(contacts))[0]), lowest(contacts))
    for piece in sight.strays:
        if contacts := grid.inside(piece) & ~sight.drawn:
            return shortcut(board, grid.route(*grid.pair(lowest(contacts)), sight.drawn))
    return None
