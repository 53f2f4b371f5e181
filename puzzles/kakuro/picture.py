"""White cells with their digits, and black ones with their sums."""

from rizume.engine.kinds.picture import Cell, Picture
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.common.digits import draw_digits
from rizume.puzzles.kakuro.puzzle import Kakuro


def draw(state: State[Kakuro], step: Step | None) -> Picture:
    picture = draw_digits(state, step)
    for spot, black in state.puzzle.blacks.items():
        down, across = black.texts
        picture.cells[spot] = Cell(given=True, shape="black", split=(across, down) if down or across else None)
    return picture
