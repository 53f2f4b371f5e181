"""Pearls, and the line through the cells."""

from rizume.engine.kinds.picture import Picture
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.lines import draw_lines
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
