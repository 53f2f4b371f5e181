"""Cells that belong to one line, or to none.

1 . . . 1      *Along the wall:* when the tips of a pair follow each other on a wall, no other line can get behind
2 . . . 3      theirs. So it takes every cell along that wall. Of nested pairs, the outermost goes first.

               *Pocket:* a move may not close off an area that no pair can use, or a wide one that only one can.
"""

from collections.abc import Iterator
from functools import partial

from rizume.engine.bits import bits, lowest
from rizume.engine.model.proof import Inference, Propagated
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink import rules, whole_lines
from rizume.puzzles.numberlink.board import UNUSED
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.reroutes import touch
from rizume.puzzles.numberlink.sight import look
from rizume.techniques.numberlink.moves import moves, refusal
from rizume.techniques.numberlink.pairs import thinned


def along_the_wall(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    board, grid = sight.board, sight.grid
    if not board.filling <= state.trust:
        return
    for label, rule in whole_lines.along_walls(sight.diagram).items():
        cells = rule.cells & ~sight.labeled
        if not cells:
            continue
        used = [
            Inference(rules.fill(board, cell), remove=board.on(UNUSED, 1 << cell)) for cell in bits(cells & ~sight.used)
        ]
        inferences = [*used, Inference(rule, board.on(label, cells))]
        start, goal = sight.diagram.tips[label]
        args = {"label": label, "tip": start, "goal": goal, "cells": rule.cells}
        links = grid.inside(rule.cells | 1 << start | 1 << goal) & sight.open
        route = grid.route(start, goal, links | sight.drawn)
        if board.taut(state.trust) and route:
            inferences += [Inference(touch(board, label, link), 1 << link) for link in bits(links)]
            conclusions, say = links, "text"
        else:
            conclusions, say = board.on(label, cells), "cells"
        because = [inference.rule for inference in inferences]
        yield Step(conclusions, 0, because, say, args | {"route": route}, proof=Propagated(inferences))


def pocket(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    if not sight.board.filling <= state.trust:
        return
    for move in moves(state):
        diagram = move.drawn_on(sight)
        for area in diagram.areas():
            if len(sight.diagram.users_of(area)) > 2:
                continue
            rule = whole_lines.pocket(diagram, lowest(area))
            if rule and rule.assumes <= state.trust:
                least = thinned(diagram, 1 << move.link, partial(_is_the_same_pocket, area, rule))
                yield refusal(sight, move, whole_lines.pocket(least, lowest(area)) or rule)
                break


def _is_the_same_pocket(area: int, rule: whole_lines.Impossible, diagram: Diagram) -> bool:
    other = whole_lines.pocket(diagram, lowest(area))
    return other is not None and other.says == rule.says
