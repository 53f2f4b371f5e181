"""Black walls, bulbs, and the light that they give."""

from rizume.engine.kinds.picture import BULB, Picture
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.akari.puzzle import WALL, Akari
from rizume.puzzles.common.shading import DOT, draw_shading


def draw(state: State[Akari], step: Step | None) -> Picture:
    """The light of a step's own bulbs comes only after it, so as not to hide its reasons."""
    puzzle = state.puzzle
    picture = draw_shading(state, step, BULB)
    picture.hue_names = ["yellow"]
    for spot in puzzle.clues:
        wall = picture.cells[spot]
        wall.text = wall.text.replace(WALL, "")
        wall.shape = "black"
        wall.role = wall.shade
    lit = puzzle.lit_by(state.held)
    about_to_be_lit = puzzle.lit_by(step.set) & state.open if step else 0
    for spot in puzzle.grid.spots_in(lit | about_to_be_lit):
        picture.cells[spot].text = picture.cells[spot].text.replace(DOT, "")
    for spot in puzzle.grid.spots_in(lit):
        cell = picture.cells[spot]
        cell.hue = 0
        cell.filled = True
        cell.shade = "paint"
    return picture
