"""Black walls, bulbs, and the light that they give."""

from rizume.engine.kinds.picture import BULB, Picture
from rizume.engine.kinds.whereabouts import MOST_PLACES, looked_at
from rizume.engine.message import Listing
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.akari.puzzle import WALL, Akari
from rizume.puzzles.common.shading import DOT, draw_shading


def draw(state: State[Akari], step: Step | None) -> Picture:
    """The light of a step's own bulbs comes only after it, so as not to hide its reasons."""
    puzzle, picture = state.puzzle, draw_shading(state, step, BULB)
    picture.hue_names = ["yellow"]
    for spot in puzzle.clues:
        wall = picture.cells[spot]
        wall.text, wall.shape = wall.text.replace(WALL, ""), "black"
        wall.role = wall.shade
    for spot in puzzle.grid.spots_in(puzzle.lit_by(step.set) & state.open if step else 0):
        picture.cells[spot].text = picture.cells[spot].text.replace(DOT, "")
    for spot in puzzle.grid.spots_in(puzzle.lit_by(state.held)):
        cell = picture.cells[spot]
        cell.text, cell.hue, cell.filled = cell.text.replace(DOT, ""), 0, True
        cell.shade = "paint"
    return picture


def whereabouts(state: State[Akari], step: Step) -> Listing:
    """The numbers and the dark cells that a step is about."""
    cells = [rule.says.args["cell"] for rule in step.because if "cell" in rule.says.args]
    return Listing(cells[:MOST_PLACES]) if cells and not step.cases else looked_at(state, step)
