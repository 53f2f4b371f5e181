"""Islands as numbers in circles, and the bridges that are known so far."""

from itertools import pairwise

from rizume.engine.bits import bits
from rizume.engine.kinds.picture import ROLES, Cell, Picture, Stroke, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.hashi.puzzle import Hashi, Span
from rizume.puzzles.hashi.whereabouts import islands_of


def draw(state: State[Hashi], step: Step | None) -> Picture:
    puzzle, grid = state.puzzle, state.puzzle.grid
    shown = state.after(step.set, step.remove) if step else state
    picture = Picture(grid.height, grid.width, {spot: Cell(name=spot_name(spot)) for spot in grid.spots}, ruled=False)
    cited = islands_of(puzzle, step) if step else []
    for island in puzzle.clues:
        shade = "base" if island in cited else _ground(state, island)
        picture.cells[island] = Cell(puzzle.clue_text(island), spot_name(island), True, shape="circle", shade=shade)
    role_of = roles(step)
    for span in puzzle.spans:
        role = min((role_of[each] for each in bits(span.scope) if each in role_of), key=ROLES.index, default="")
        picture.strokes |= _strokes(span, state, shown, role)
    picture.number()
    return picture


def _ground(state: State[Hashi], island: Spot) -> str:
    """Gray once it has all its bridges, until the board is finished."""
    is_finished = state.puzzle.bridges_at(state, island) == state.puzzle.clues[island]
    return "extra" if is_finished and state.open else ""


def _strokes(span: Span, before: State[Hashi], shown: State[Hashi], role: str) -> dict[tuple[Spot, Spot], Stroke]:
    """A span without a bridge has one cross in its middle, while a step is about it."""
    pieces = list(pairwise(span.cells))
    bridges = span.least(shown)
    is_concluded = role in ("set", "remove")
    if bridges:
        if is_concluded:
            role = "set" if bridges > span.least(before) else "base"
        return dict.fromkeys(pieces, Stroke(role, double=bridges > 1))
    if role and not span.most(shown):
        return {pieces[len(pieces) // 2]: Stroke("remove" if is_concluded else role, crossed=True)}
    return {}
