"""Islands as numbers in circles, and the bridges that are known so far."""

from itertools import pairwise

from rizume.engine.bits import bits
from rizume.engine.kinds.picture import ROLES, Cell, Picture, Stroke, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.hashi.puzzle import Hashi, Span


def draw(state: State[Hashi], step: Step | None) -> Picture:
    puzzle, grid = state.puzzle, state.puzzle.grid
    shown = state.after(step.set, step.remove) if step else state
    picture = Picture(grid.height, grid.width, {spot: Cell(name=spot_name(spot)) for spot in grid.spots}, ruled=False)
    cited, role_of = _islands_of(puzzle, step) if step else [], roles(step)
    for island, number in puzzle.clues.items():
        is_finished = bool(state.open) and puzzle.bridges_at(state, island) == number
        shade = "base" if island in cited else "extra" if is_finished else ""
        picture.cells[island] = Cell(puzzle.clue_text(island), spot_name(island), True, shape="circle", shade=shade)
    for span in puzzle.spans:
        role = min((role_of[each] for each in bits(span.scope) if each in role_of), key=ROLES.index, default="")
        picture.strokes |= _strokes(span, state, shown, role)
    picture.number()
    return picture


def _strokes(span: Span, before: State[Hashi], shown: State[Hashi], role: str) -> dict[tuple[Spot, Spot], Stroke]:
    """A span without a bridge has one cross in its middle, while a step is about it."""
    pieces, bridges = list(pairwise(span.cells)), span.least(shown)
    is_concluded = role in ("set", "remove")
    if bridges:
        is_new = bridges > span.least(before)
        return dict.fromkeys(
            pieces, Stroke(("set" if is_new else "base") if is_concluded else role, double=bridges > 1)
        )
    if role and not span.most(shown):
        return {pieces[len(pieces) // 2]: Stroke("remove" if is_concluded else role, crossed=True)}
    return {}


def _islands_of(puzzle: Hashi, step: Step) -> list[Spot]:
    """Those that its words are about."""
    if step.args and "islands" in step.args:
        return list(step.args["islands"])
    return [island for island, rule in puzzle.numbers.items() if rule in step.because]


def whereabouts(state: State[Hashi], step: Step) -> Listing:
    """Islands, since to name a span would give it away."""
    islands = [] if step.cases else _islands_of(state.puzzle, step)
    return Listing(list(map(spot_name, islands[:MOST_PLACES]))) if islands else looked_at(state, step)
