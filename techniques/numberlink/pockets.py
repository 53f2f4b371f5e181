"""Cells that belong to one line, or to none.

1 . . . 1      *Along the wall:* when the tips of a pair follow each other on a wall, no other line can get behind
2 . . . 3      theirs. So it takes every cell along that wall. Of nested pairs, the outermost goes first.

               *Pocket:* a move may not close off an area that no pair can use, or a wide one that only one can.
"""

from collections.abc import Iterator
from functools import partial

from rizume.engine.bits import bits, just, lowest
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules, whole_lines
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import touch
from rizume.techniques.numberlink.moves import moves, refusal
from rizume.techniques.numberlink.pairs import thinned


def along_the_wall(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    if not overview.board.is_filled(state.trust):
        return
    for rule in whole_lines.along_walls(overview.diagram).values():
        if rule.cells & ~overview.labeled:
            yield _taking_the_wall(state, rule)


def _taking_the_wall(state: State[Numberlink], rule: whole_lines.AlongTheWall) -> Step:
    """The cells get the label. A taut line then links each two of them that are neighbors."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    label = rule.label
    cells = rule.cells & ~overview.labeled
    inferences = [
        Inference(rules.fill(board, cell), remove=board.on(UNUSED, just(cell))) for cell in bits(cells & ~overview.used)
    ]
    inferences.append(Inference(rule, board.on(label, cells)))
    start, goal = overview.diagram.tips[label]
    links = grid.inside(rule.cells | just(start) | just(goal)) & overview.open
    route = grid.route(start, goal, links | overview.drawn)
    if board.is_taut(state.trust) and route:
        inferences += [Inference(touch(board, label, link), just(link)) for link in bits(links)]
        conclusions = links
        say = "text"
    else:
        conclusions = board.on(label, cells)
        say = "cells"
    because = [inference.rule for inference in inferences]
    args = {"label": label, "tip": start, "goal": goal, "cells": rule.cells, "route": route}
    return Step(conclusions, 0, because, say, args, proof=Propagated(inferences))


def pocket(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    if not overview.board.is_filled(state.trust):
        return
    for move in moves(state):
        diagram = move.drawn_on(overview)
        for area in diagram.areas():
            if len(overview.diagram.users_of(area)) > 2:
                continue
            rule = whole_lines.pocket(diagram, lowest(area))
            if rule and rule.assumes <= state.trust:
                least = thinned(diagram, move.mask, partial(_is_the_same_pocket, area, rule))
                yield refusal(overview, move, whole_lines.pocket(least, lowest(area)) or rule)
                break


def _is_the_same_pocket(area: int, rule: whole_lines.Impossible, diagram: Diagram) -> bool:
    other = whole_lines.pocket(diagram, lowest(area))
    return other is not None and other.says == rule.says
