"""Pearls, and the line through the cells."""

from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.geometry import Border
from rizume.puzzles.common.lines import strokes_of
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

SHAPES = {WHITE: "circle", BLACK: "disc"}


def draw(state: State[Masyu], step: Step | None) -> Picture:
    puzzle, grid = state.puzzle, state.puzzle.grid
    picture = Picture(grid.height, grid.width)
    cited = {*_pearls_of(puzzle, step), *(step.args or {}).get("region", ())} if step else set()
    for spot in grid.spots:
        shape, shade = SHAPES.get(puzzle.clue_text(spot), ""), "base" if spot in cited else ""
        picture.cells[spot] = Cell("", spot_name(spot), spot in puzzle.clues, shape=shape, shade=shade)
    shown = state.after(step.set, step.remove) if step else state
    for ends, stroke in strokes_of(state, step).items():
        is_in_step = stroke.role and not (stroke.role == "remove" and step and step.set)
        if not stroke.crossed or is_in_step or not _goes_without_saying(shown, ends):
            picture.strokes[ends] = stroke
    picture.frame()
    picture.number()
    return picture


def _goes_without_saying(state: State[Masyu], ends: Border) -> bool:
    """Nobody puts a cross beside a cell that the loop passes, or where all is settled."""
    edges = [state.puzzle.dot_rules[end].scope for end in ends]
    return any((its & state.held).bit_count() > 1 for its in edges) or not any(its & state.open for its in edges)


def _pearls_of(puzzle: Masyu, step: Step) -> list[Spot]:
    if step.args and "clues" in step.args:
        return list(step.args["clues"])
    cited = set(step.because)
    return [pearl for pearl in puzzle.clues if cited.intersection(puzzle.rules_of(pearl))]


def whereabouts(state: State[Masyu], step: Step) -> Listing:
    """A step's pearls, or else the cell that it starts from. To name an edge would give it away."""
    cells = [] if step.cases else list(map(spot_name, _pearls_of(state.puzzle, step)))
    if step.args and "cell" in step.args:
        cells = cells or [step.args["cell"]]
    return Listing(cells[:MOST_PLACES]) if cells else looked_at(state, step)
