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
from rizume.puzzles.numberlink.overview import overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.techniques.numberlink.bends import repeats
from rizume.techniques.numberlink.breaks import broken_rule
from rizume.techniques.numberlink.forced_lines import FORCED, ForcedLine, tips_without_choice
from rizume.techniques.numberlink.moves import TipMove, moves, refusal


def diagonal_wall(state: State[Numberlink]) -> Iterator[Step]:
    overview = overview_of(state)
    if not overview.board.is_taut(state.trust):
        return
    for move in moves(state, of_strays=True):
        moved = state.after(move.mask)
        for bend in repeats(moved, overview.grid.ends(move.mask)):
            if rule := broken_rule(moved.after(bend.set, bend.remove)):
                diagonal = Inference(bend.because[0], bend.set, bend.remove)
                yield refusal(overview, move, rule, following=[diagonal], **(bend.args or {}))
                break


def blind_alley(state: State[Numberlink]) -> Iterator[Step]:
    for move in moves(state, of_strays=True):
        if step := _alley_after(state, move):
            yield step


def _alley_after(state: State[Numberlink], move: TipMove) -> Step | None:
    moved = state.after(move.mask)
    if moved.clashes:
        return None
    before, after = overview_of(state), overview_of(moved)
    grid = before.grid
    own = after.piece_at(move.tip)
    beside = grid.beyond(grid.ends(move.mask), before.open)
    cornered = tips_without_choice(moved, FORCED)
    for tip in bits(cornered & own) + bits(cornered & beside & ~own):
        line = ForcedLine(moved, tip, FORCED)
        if line.links and (rule := broken_rule(moved.after(line.links))):
            way_in = grid.route(move.cell, tip, after.drawn)
            route = way_in[:-1] + line.route
            say = "text" if way_in else "pushed"
            step = refusal(before, move, rule, say, line.inferences, route=route, other=before.label_at(tip))
            step.reads |= grid.along(route)
            return step
    return None
