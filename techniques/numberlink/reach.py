"""Where a line can get to, past the other labels and the links that are ruled out.

1 . │ . .      *Reach:* a line does not enter a pocket that its other end cannot get to. A piece that only one label
. . ┘ . .      can get to has that label, and a cell that none can get to stays empty.
. . * . 1      *Bottleneck:* a cell on every route between a pair is on that pair's line.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from rizume.engine.bits import bits, lowest, mask_of
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.regions import Cut
from rizume.puzzles.numberlink.sight import look
from rizume.techniques.numberlink.moves import moves, refusal


def passable(state: State[Numberlink], label: int) -> int:
    """The links that this label's line could still take."""
    board = state.puzzle.board
    return state.live & board.grid.inside(board.cells_of(label, state.live))


@per_state
def _passable_by_all(state: State[Numberlink]) -> int:
    board = state.puzzle.board
    return board.stack.inside(state.live >> board.base) & board.stack.spread_links(state.live & board.grid.links)


def reach(state: State[Numberlink]) -> Iterator[Step]:
    yield from _pockets(state)
    yield from _out_of_reach(state)
    yield from _walls(state)


def _pockets(state: State[Numberlink]) -> Iterator[Step]:
    sight, ways = look(state), _passable_by_all(state)
    board, grid, stack = sight.board, sight.grid, sight.board.stack
    drawn, undecided = stack.spread_links(sight.drawn), stack.spread_links(sight.open)
    for here, there in (0, 1), (1, 0):
        lines = stack.flood(sight.pair_ends[here], drawn)
        exits = stack.around(lines) & undecided & ways
        reached = stack.flood(sight.pair_ends[there], ways & ~exits)
        astray = stack.beyond(lines, exits) & ~reached
        for label in sorted({place // grid.area for place in bits(astray)}):
            line, pockets, goal = stack.layer(lines, label), stack.layer(astray, label), sight.pairs[label][there]
            tip = lowest(line & sight.tips)
            because = [Cut(board, label, goal, stack.layer(reached, label)), rules.degree(board, tip)]
            args = {"label": label, "tip": tip, "cells": pockets, "goal": goal}
            yield Step(0, grid.around(1 << tip) & grid.around(pockets) & sight.open, because, args=args, proof=AT_ONCE)


def _out_of_reach(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid, stack = sight.board, sight.grid, sight.board.stack
    reached = stack.flood(board.first_ends, _passable_by_all(state))
    ranges = {label: stack.layer(reached, label) for label in board.labels}
    by_one = by_two = 0
    for cells in ranges.values():
        by_one, by_two = by_one | cells, by_two | by_one & cells

    def left_to(label: int, cell: int, say: str, marks: Mapping[str, int] | None = None) -> Step:
        """Every other line is kept out of the cell."""
        cuts = [Cut(board, other, cell, grid.cells ^ cells) for other, cells in ranges.items() if other != label]
        proof = Propagated([Inference(cut, remove=cut.given) for cut in cuts])
        because, args = [rules.some_label(board, cell), *cuts], {"label": label, "cell": cell}
        return Step(board.on(label, 1 << cell), 0, because, say, args, marks, proof=proof)

    for piece in sight.strays:
        if piece & by_one & ~by_two:
            cell = lowest(piece & by_one & ~by_two)
            (label,) = stack.layers_at(reached, cell)
            yield left_to(label, cell, "only", {"base": grid.inside(piece) & sight.drawn})
    for cell in bits(grid.cells & ~(by_one | sight.used | sight.unused)):
        yield left_to(UNUSED, cell, "none")


def _walls(state: State[Numberlink]) -> Iterator[Step]:
    """A line does not take in a stray piece without which some pair could not be joined."""
    sight = look(state)
    board = sight.board
    for move in moves(state):
        if (sight.tips & ~sight.labeled) >> move.cell & 1 and (rule := cut_off(state.after(1 << move.link))):
            step = refusal(sight, move, rule, "wall", other=rule.says.args["label"])
            step.because = [rule, rules.degree(board, move.tip), *rules.same(board, 1 << move.link)]
            yield step


def bottleneck(state: State[Numberlink]) -> Iterator[Step]:
    """Any one route holds all the bottlenecks: they are its cells that no detour from further back gets past."""
    sight = look(state)
    board, grid = sight.board, sight.grid
    for label, (start, goal) in sight.pairs.items():
        if not sight.cells_of(label) & sight.tips:
            continue
        ways = passable(state, label)
        route = grid.route(start, goal, ways)
        behind, ahead = 0, mask_of(route)
        for cell, neck in pairwise(route):
            ahead ^= 1 << cell
            behind = grid.flood(behind | 1 << cell, ways & ~grid.around(ahead))
            if not sight.labeled >> neck & 1 and grid.beyond(behind, ways) & ahead == 1 << neck:
                args = {"label": label, "start": start, "goal": goal, "neck": neck}
                yield Step(board.on(label, 1 << neck), 0, [Cut(board, label, start, behind)], args=args, proof=AT_ONCE)


def cut_off(state: State[Numberlink]) -> Rule | None:
    """A pair that can no longer be joined, seen from the end that has less room."""
    board, sight = state.puzzle.board, look(state)
    missed = sight.pair_ends[1] & ~board.stack.flood(sight.pair_ends[0], _passable_by_all(state))
    if not missed:
        return None
    label = lowest(missed) // board.grid.area
    rooms = {clue: board.grid.flood(1 << clue, passable(state, label)) for clue in sight.pairs[label]}
    clue = min(rooms, key=lambda clue: rooms[clue].bit_count())
    return Cut(board, label, clue, rooms[clue])
