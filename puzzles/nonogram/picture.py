"""The numbers above and to the left, black cells, and crosses in the empty ones."""

from collections.abc import Sequence

from rizume.engine.kinds.picture import Cell, Clue, Picture, roles
from rizume.engine.kinds.spots import spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.nonogram.puzzle import ClueLine, Nonogram, before_the_grid

CROSS = "×"
#: A heavy line follows so many rows or columns, to count them by.
RULED_EVERY = 5


def draw(state: State[Nonogram], step: Step | None) -> Picture:
    """A step's conclusions are drawn already. A finished board has no crosses."""
    puzzle, grid = state.puzzle, state.puzzle.grid
    shown = state.after(step.set, step.remove) if step else state
    role = {grid.spots[candidate // 2]: its for candidate, its in roles(step).items()}
    if step:
        role |= dict.fromkeys(puzzle.spots_of(step.remove), "set")
    picture = Picture(grid.height, grid.width)
    for spot in grid.spots:
        picture.cells[spot] = Cell(name=spot_name(spot), shade=role.get(spot, ""))
    for spot in puzzle.spots_of(shown.held & puzzle.all_shaded):
        picture.cells[spot].shape = "black"
        picture.cells[spot].role = role.get(spot, "")
    if step or state.open:
        for spot in puzzle.spots_of(shown.held & ~puzzle.all_shaded):
            picture.cells[spot].text = CROSS
            picture.cells[spot].role = role.get(spot, "")
    for row, line in enumerate(puzzle.lines[: grid.height]):
        picture.outside |= {(row, column): clue for column, clue in before_the_grid(_clues(line, step))}
    for column, line in enumerate(puzzle.lines[grid.height :]):
        picture.outside |= {(row, column): clue for row, clue in before_the_grid(_clues(line, step))}
    for before, (row, column) in grid.borders:
        counted = column if before[0] == row else row
        if counted % RULED_EVERY == 0:
            picture.walls.add((before, (row, column)))
    picture.number()
    picture.frame()
    return picture


def _clues(line: ClueLine, step: Step | None) -> Sequence[Clue]:
    """Those of a step's line stand out, and most of all the blocks that it names."""
    numbers = list(map(str, line.blocks)) or ["0"]
    if step is None or line.rule not in step.because or step.cases:
        return list(map(Clue, numbers))
    named = (step.args or {}).get("named", ())
    return [Clue(text, "pivot" if block in named else "base") for block, text in enumerate(numbers)]
