"""Confirming moves and reaching the verdict.

A move is tested on the tiles themselves, and shares no code with the searches that find it. Two techniques claim
more than a legal move, and those claims are tested too. A game made of such moves alone is proved to be the best.
"""

from rizume.engine.bits import lowest, mask_of
from rizume.engine.errors import ProofError
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.solving.verdict import Census, Ending, Outcome
from rizume.engine.translatable import tr
from rizume.puzzles.common.geometry import Rect
from rizume.puzzles.samegame.every_line import BEST_MOVE, ONLY_MOVE, cached_best_payoffs
from rizume.puzzles.samegame.packing import bonus, points
from rizume.puzzles.samegame.puzzle import SameGame


def moves(state: State[SameGame]) -> list[int]:
    """Each group of two or more touching tiles of one color."""
    puzzle = state.puzzle
    tiles = {spot: tile for tile, spot in puzzle.spots(state.live).items()}
    colors = {spot: puzzle.colors[tile] for spot, tile in tiles.items()}
    patches = Rect(puzzle.height, puzzle.width).pieces(tiles, lambda one, other: colors[one] == colors[other])
    return [mask_of(tiles[spot] for spot in patch) for patch in patches if len(patch) > 1]


def confirm(state: State[SameGame], step: Step) -> None:
    if step.set or step.cases or step.because or not step.remove:
        raise ProofError(tr("a move removes tiles, and does nothing else"))
    if gone := step.remove & ~state.live:
        raise ProofError(tr("the tile {tile} is gone already", tile=state.puzzle.name(lowest(gone))))
    legal = moves(state)
    if step.remove not in legal:
        raise ProofError(tr("its tiles are not one whole group of two or more touching tiles of one color"))
    if step.technique == ONLY_MOVE and len(legal) > 1:
        raise ProofError(tr("there are {count} moves, not one", count=len(legal)))
    if step.technique == BEST_MOVE:
        _confirm_best(state, step.remove)


def _confirm_best(state: State[SameGame], move: int) -> None:
    puzzle = state.puzzle
    best = cached_best_payoffs(puzzle.packing, puzzle.position(puzzle.start.live))
    if best is None:
        raise ProofError(tr("the board has too many positions for a move to be proved the best"))
    if best[puzzle.position(state.live & ~move)].plus(move) < best[puzzle.position(state.live)]:
        raise ProofError(tr("another move is better"))


def judge(ending: Ending, census: Census) -> Outcome:
    """`impossible` needs a proof: a color with a lone tile from the start, or a best line that leaves tiles."""
    state = ending.state
    puzzle = state.puzzle
    is_over = not moves(state)
    left = state.live.bit_count()
    optimal = is_over and all(step.technique in (ONLY_MOVE, BEST_MOVE) for step in ending.steps)
    score = sum(points(step.remove.bit_count()) for step in ending.steps) + bonus(left)
    extras = {"score": score, "left": left, "optimal": optimal}
    if not left:
        return Outcome("solved", extras=extras)
    lone = next((rule for rule in puzzle.color_rules if rule.broken(puzzle.start)), None)
    if lone or optimal:
        return Outcome("impossible", breaks=lone, extras=extras)
    return Outcome("timeout" if ending.out_of_time and not is_over else "stuck", extras=extras)
