"""A line never runs beside itself, since it could be cut short there.

┌ ─ ┐      *No U-turn:* a line takes at most two sides of a 2×2 square.
│ × ×
           *No self-touch:* two neighbors on one line are linked, however far apart their routes are.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits, just, lowest, several
from rizume.engine.model.proof import AT_ONCE
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import LinkBoard
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import shortcut, touch


def no_u_turn(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    if not board.is_taut(state.trust):
        return
    _, two_sides, three_sides = grid.tally_squares(overview.drawn)
    an_open_side, _, _ = grid.tally_squares(overview.open)
    for corner in bits(two_sides & ~three_sides & an_open_side):
        sides = grid.inside(grid.square(corner))
        drawn, third_sides = sides & overview.drawn, sides & overview.open
        because = [_u_turn(board, corner, sides ^ drawn ^ just(third)) for third in bits(third_sides)]
        args = {"first": corner, "last": corner + grid.width + 1}
        yield Step(0, third_sides, because, args=args, marks={"base": drawn}, proof=AT_ONCE)


def _u_turn(board: LinkBoard, corner: int, gap: int) -> Rule:
    """Around a square, from one end of this side to the other."""
    ring = board.grid.around_square(corner)
    start = next(n for n in range(4) if board.grid.between(ring[n - 1], ring[n]) == gap)
    return shortcut(board, ring[start:] + ring[:start])


def no_self_touch(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    if overview.board.is_taut(state.trust):
        yield from _meeting_tips(overview)
        yield from _named_lines(overview)
        yield from _strays(overview)


def _meeting_tips(overview: Overview) -> Iterator[Step]:
    for link in bits(overview.open & overview.grid.inside(overview.labeled) & ~overview.mixing):
        label = overview.label_at(overview.grid.pair(link)[0])
        args = {"label": label, "cells": overview.grid.ends(just(link))}
        yield Step(just(link), 0, [touch(overview.board, label, link)], "join", args, proof=AT_ONCE)


def _named_lines(overview: Overview) -> Iterator[Step]:
    """A line cannot take in a cell, or a stray piece, that lies beside it with no link possible."""
    board, grid, stack = overview.board, overview.grid, overview.board.stack
    free = grid.cells & ~overview.labeled
    border = grid.rim(free)
    shut = border & ~overview.open
    beside = stack.beyond(overview.labels, stack.spread_links(shut))
    beside = stack.flood(beside, stack.spread_links(overview.drawn & grid.inside(free)))
    one_move_away = stack.beyond(overview.labels, stack.spread_links(border & overview.open))
    for label, cell in stack.layers_and_cells(beside & one_move_away):
        at_the_line = grid.around(overview.cells_of(label))
        piece = overview.piece_at(cell)
        ways = at_the_line & overview.ways_from(cell)
        contact = lowest(at_the_line & grid.around(piece) & shut)
        because = [touch(board, label, contact), *rules.same(board, ways)]
        args = {"label": label, "cell": cell, "cells": grid.ends(just(contact))}
        marks = {"base": grid.inside(piece) & overview.drawn, "pivot": just(contact)}
        yield Step(0, ways, because, args=args, marks=marks, proof=AT_ONCE)


def _strays(overview: Overview) -> Iterator[Step]:
    """The same for a piece whose label is not known: it cannot join a cell or a piece that it meets twice."""
    grid = overview.grid
    for contacts in _double_contacts(overview):
        for link in bits(contacts & overview.open):
            other = lowest(contacts ^ just(link))
            route = grid.route(*grid.pair(other), overview.drawn | just(link))
            rule = shortcut(overview.board, route)
            marks = {"base": grid.along(route) & overview.drawn}
            yield Step(0, just(link), [rule], "stray", {"route": route}, marks, proof=AT_ONCE)


def _double_contacts(overview: Overview) -> Iterator[int]:
    """Wherever a stray piece has several links toward another one, or toward a blank cell: those links."""
    grid = overview.grid
    free = grid.inside(grid.cells & ~overview.labeled)
    earlier: list[int] = []
    for piece in overview.strays:
        rim = grid.rim(piece) & free
        for other in earlier:
            if several(rim & other):
                yield rim & other
        _, met_twice, _ = grid.tally(rim)
        for cell in bits(met_twice & ~(overview.linked | piece)):
            yield rim & grid.exits(cell)
        earlier.append(rim)


def u_turn_made(overview: Overview) -> Rule | None:
    grid = overview.grid
    _, _, three_sides = grid.tally_squares(overview.drawn)
    if not three_sides:
        return None
    corner = lowest(three_sides)
    sides = grid.inside(grid.square(corner))
    gap = sides & ~overview.drawn or just(lowest(sides))
    return _u_turn(overview.board, corner, gap)


def touch_made(overview: Overview) -> Rule | None:
    board, grid = overview.board, overview.grid
    if contacts := board.stack.alike(overview.labels) & ~overview.live:
        return touch(board, overview.label_at(grid.pair(lowest(contacts))[0]), lowest(contacts))
    for piece in overview.strays:
        if contacts := grid.inside(piece) & ~overview.drawn:
            return shortcut(board, grid.route(*grid.pair(lowest(contacts)), overview.drawn))
    return None
