"""Pearls, and the line through the cells."""

from rizume.engine.kinds.picture import Picture
from rizume.engine.kinds.spots import spot_name
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.lines import draw_lines
from rizume.puzzles.common.pencil import cited_cells
from rizume.puzzles.masyu.puzzle import BLACK, WHITE, Masyu

SHAPES = {WHITE: "circle", BLACK: "disc"}


def draw(state: State[Masyu], step: Step | None) -> Picture:
    picture = draw_lines(state, step)
    for spot, color in state.puzzle.clues.items():
        picture.cells[spot].text = ""
        picture.cells[spot].shape = SHAPES[color]
    if step and step.args:
        for spot in step.args.get("region", ()):
            picture.cells[spot].shade = "base"
    return picture


def whereabouts(state: State[Masyu], step: Step) -> Listing:
    """A step's pearls, or else the cell that it starts from. To name an edge would give it away."""
    cells = [] if step.cases else list(map(spot_name, cited_cells(state.puzzle, step)))
    if step.args and "cell" in step.args:
        cells = cells or [step.args["cell"]]
    return Listing(cells[:MOST_PLACES]) if cells else looked_at(state, step)
