"""The tiles as they have fallen, with the group that is about to go."""

from rizume.engine.kinds.picture import Cell, Picture, roles
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.samegame.puzzle import SameGame


def draw(state: State[SameGame], step: Step | None) -> Picture:
    puzzle = state.puzzle
    role = roles(step)
    picture = Picture(puzzle.height, puzzle.width, hue_names=puzzle.color_names)
    for tile, spot in puzzle.spots(state.live).items():
        color = puzzle.colors[tile]
        symbol = puzzle.symbols[color]
        text = symbol[0] if puzzle.color_names else symbol
        picture.cells[spot] = Cell(text, puzzle.name(tile), role=role.get(tile, ""), hue=color, filled=True)
    picture.row_labels = [str(row + 1) for row in range(puzzle.height)]
    picture.column_labels = [str(column + 1) for column in range(puzzle.width)]
    picture.frame()
    return picture
