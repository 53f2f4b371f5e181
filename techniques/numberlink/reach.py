"""Where a line can get to, past the other labels and the links that are ruled out.

1 . │ . .      *Reach:* a line does not enter a pocket that its other end cannot get to. A piece that only one label
. . ┘ . .      can get to has that label, and a cell that none can get to stays empty.
. . * . 1      *Bottleneck:* a cell on every route between a pair is on that pair's line.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from rizume.engine.bits import bits, contains, just, lowest, mask_of
from rizume.engine.model.proof import AT_ONCE, Inference, Propagated
from rizume.engine.model.state import State, per_state
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import Rule
from rizume.puzzles.numberlink import rules
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.regions import RegionCut
from rizume.techniques.numberlink.moves import moves, refusal


def passable(state: State[Numberlink], label: int) -> int:
    """The links that this label's line could still take."""
    board = state.puzzle.board
    return state.live & board.grid.inside(board.cells_of(label, state.live))


@per_state
def _passable_by_all(state: State[Numberlink]) -> int:
    board = state.puzzle.board
    return board.stack.inside(board.stacked(state.live)) & board.stack.spread_links(state.live & board.grid.links)


def reach(state: State[Numberlink]) -> Iterator[Step]:
    yield from _pockets(state)
    yield from _out_of_reach(state)
    yield from _walls(state)


def _pockets(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    ways = _passable_by_all(state)
    board, grid, stack = overview.board, overview.grid, overview.board.stack
    drawn, undecided = stack.spread_links(overview.drawn), stack.spread_links(overview.open)
    for here, there in (0, 1), (1, 0):
        lines = stack.flood(overview.pair_ends[here], drawn)
        exits = stack.around(lines) & undecided & ways
        reached = stack.flood(overview.pair_ends[there], ways & ~exits)
        astray = stack.beyond(lines, exits) & ~reached
        for label in sorted({label for label, _ in stack.layers_and_cells(astray)}):
            pockets = stack.layer(astray, label)
            tip = lowest(stack.layer(lines, label) & overview.tips)
            goal = overview.pairs[label][there]
            because = [RegionCut(board, label, goal, stack.layer(reached, label)), rules.degree(board, tip)]
            args = {"label": label, "tip": tip, "cells": pockets, "goal": goal}
            yield Step(0, overview.ways_from(tip) & grid.around(pockets), because, args=args, proof=AT_ONCE)


def _out_of_reach(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    board, grid, stack = overview.board, overview.grid, overview.board.stack
    reached = stack.flood(board.first_ends, _passable_by_all(state))
    ranges = {label: stack.layer(reached, label) for label in board.labels}
    by_one = by_two = 0
    for cells in ranges.values():
        by_two |= by_one & cells
        by_one |= cells

    def left_to(label: int, cell: int, say: str, marks: Mapping[str, int] | None = None) -> Step:
        """Every other line is kept out of the cell."""
        cuts = [RegionCut(board, other, cell, grid.cells ^ cells) for other, cells in ranges.items() if other != label]
        proof = Propagated([Inference(cut, remove=cut.given) for cut in cuts])
        because = [rules.some_label(board, cell), *cuts]
        args = {"label": label, "cell": cell}
        return Step(board.on(label, just(cell)), 0, because, say, args, marks, proof=proof)

    for piece in overview.strays:
        if by_just_one := piece & by_one & ~by_two:
            cell = lowest(by_just_one)
            (label,) = stack.layers_at(reached, cell)
            yield left_to(label, cell, "only", {"base": grid.inside(piece) & overview.drawn})
    for cell in bits(grid.cells & ~(by_one | overview.used | overview.unused)):
        yield left_to(UNUSED, cell, "none")


def _walls(state: State[Numberlink]) -> Iterator[Step]:
    """A line does not take in a stray piece without which some pair could not be joined."""
    overview = overview_of(state)
    board = overview.board
    for move in moves(state):
        if contains(overview.stray_tips, move.cell) and (rule := cut_off(state.after(move.mask))):
            step = refusal(overview, move, rule, "wall", other=rule.says.args["label"])
            step.because = [rule, rules.degree(board, move.tip), *rules.same(board, move.mask)]
            yield step


def bottleneck(state: State[Numberlink]) -> Iterator[Step]:
    """Any one route holds all the bottlenecks: they are its cells that no detour from further back gets past."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    for label, (start, goal) in overview.pairs.items():
        if not overview.cells_of(label) & overview.tips:
            continue
        ways = passable(state, label)
        route = grid.route(start, goal, ways)
        behind = 0
        ahead = mask_of(route)
        for cell, neck in pairwise(route):
            ahead ^= just(cell)
            behind = grid.flood(behind | just(cell), ways & ~grid.around(ahead))
            if not contains(overview.labeled, neck) and grid.beyond(behind, ways) & ahead == just(neck):
                args = {"label": label, "start": start, "goal": goal, "neck": neck}
                yield Step(
                    board.on(label, just(neck)), 0, [RegionCut(board, label, start, behind)], args=args, proof=AT_ONCE
                )


def cut_off(state: State[Numberlink]) -> Rule | None:
    """A pair that can no longer be joined, seen from the end that has less room."""
    overview = overview_of(state)
    board = overview.board
    starts, goals = overview.pair_ends
    missed = goals & ~board.stack.flood(starts, _passable_by_all(state))
    if not missed:
        return None
    label = lowest(missed) // board.grid.area
    rooms = {clue: board.grid.flood(just(clue), passable(state, label)) for clue in overview.pairs[label]}
    clue = min(rooms, key=lambda clue: rooms[clue].bit_count())
    return RegionCut(board, label, clue, rooms[clue])
