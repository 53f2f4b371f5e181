"""Dots, numbers, and the lines and crosses between the dots."""

from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.kinds.spots import spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.lines import strokes_of
from rizume.puzzles.slitherlink.puzzle import Slitherlink


def draw(state: State[Slitherlink], step: Step | None) -> Picture:
    puzzle, grid = state.puzzle, state.puzzle.grid
    cited = [rule.says.args["spot"] for rule in step.because if rule.says.key == "rule.clue"] if step else []
    looked_at = (step.args if step and step.args else {}).get(
        "clues", cited
    )  # a pattern may cite more than it is about
    picture = Picture(grid.height, grid.width, dotted=True, ruled=False)
    for spot in grid.spots:
        shade = "base" if spot in looked_at else ""
        picture.cells[spot] = Cell(puzzle.clue_text(spot), spot_name(spot), spot in puzzle.clues, shade=shade)
    for ends, stroke in strokes_of(state, step).items():
        picture.fences[puzzle.parted_by(puzzle.edge(*ends).bit_length() - 1)] = stroke
    picture.number()
    return picture
