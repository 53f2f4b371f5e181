"""Moves that fail one glance later. Each follows a single thing, and never chooses again.

1 ┐ . .      *Diagonal wall:* a move that makes a bend also draws the bend's whole diagonal, and that is a new wall.
┐ │ . .      *Blind alley:* a move leaves its own line, or the one next to it, no choice for some cells. At the
             end of those, that line is stuck or in the way.
"""

from collections.abc import Iterator

from rizume.engine.bits import bits
from rizume.engine.model.proof import Inference
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import look
from rizume.techniques.numberlink.bends import repeats
from rizume.techniques.numberlink.breaks import broken_rule
from rizume.techniques.numberlink.moves import moves, refusal
from rizume.techniques.numberlink.runs import FORCED, Run, tips_without_choice


def diagonal_wall(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    if not sight.board.taut(state.trust):
        return
    for move in moves(state, of_strays=True):
        moved = state.after(1 << move.link)
        for bend in repeats(moved, sight.grid.ends(1 << move.link)):
            if rule := broken_rule(moved.after(bend.set, bend.remove)):
                diagonal = Inference(bend.because[0], bend.set, bend.remove)
                yield refusal(sight, move, rule, following=[diagonal], **(bend.args or {}))
                break


def blind_alley(state: State[Numberlink]) -> Iterator[Step]:
    sight = look(state)
    grid = sight.grid
    for move in moves(state, of_strays=True):
        moved = state.after(1 << move.link)
        if moved.clashes:
            continue
        own = grid.flood(1 << move.tip, look(moved).drawn)
        beside = grid.beyond(grid.ends(1 << move.link), sight.open)
        cornered = tips_without_choice(moved, FORCED)
        for tip in bits(cornered & own) + bits(cornered & beside & ~own):
            run = Run(moved, tip, FORCED)
            if run.links and (rule := broken_rule(moved.after(run.links))):
                way_in = grid.route(move.cell, tip, look(moved).drawn)
                say, route = ("text", way_in + run.route[1:]) if way_in else ("pushed", run.route)
                step = refusal(sight, move, rule, say, run.inferences, route=route, other=sight.label_at(tip))
                step.reads |= grid.along(route)
                yield step
                break
