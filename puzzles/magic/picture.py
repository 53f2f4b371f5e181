"""The square, with the lines that a step adds and those that it takes away shaded. An unusual sum stands beside it."""

from collections import Counter

from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.magic.lines import MOST_BLANKS, SUM_CELL
from rizume.puzzles.magic.puzzle import MagicSquare
from rizume.puzzles.magic.rules import times_counted


def has_marks(puzzle: MagicSquare) -> bool:
    return puzzle.pool is not None and len(puzzle.numbers) <= MOST_BLANKS


def draw(state: State[MagicSquare], step: Step | None) -> Picture:
    puzzle = state.puzzle
    role = roles(step)
    counted = times_counted(step) if step else Counter[int]()
    missing = sorted(set(puzzle.numbers).difference(puzzle.givens)) if has_marks(puzzle) else []
    picture = Picture(puzzle.order, puzzle.order, slots=len(missing))
    for place, number in enumerate(puzzle.filled(state.held)):
        cell = _cell(puzzle, place, number, puzzle.givens[place] is not None, step)
        if counted[place]:
            cell.shade = "base" if counted[place] > 0 else "cover"
        if number is None and missing:
            cell.marks = [
                Mark(puzzle.show(option), missing.index(option), role.get(puzzle.candidate_at(place, option), ""))
                for option in puzzle.numbers_at(place, state.live)
            ]
        picture.cells[divmod(place, puzzle.order)] = cell
    picture.number()
    picture.frame()
    if not puzzle.uses_all:
        _add_sum(picture, _cell(puzzle, SUM_CELL, puzzle.sum_in(state), puzzle.total is not None, step))
    return picture


def _cell(puzzle: MagicSquare, place: int, number: int | None, given: bool, step: Step | None) -> Cell:
    """Where there is no mark to show what a step sets, the cell itself shows it."""
    cell = Cell("" if number is None else puzzle.show(number), puzzle.cell_name(place), given)
    if step and number is None and (place == SUM_CELL or not has_marks(puzzle)):
        for coming in puzzle.numbers_at(place, step.set):
            cell.text = puzzle.show(coming)
            cell.role = "set"
    return cell


def _add_sum(picture: Picture, cell: Cell) -> None:
    spot = 0, picture.width + 1
    picture.width += 2
    picture.cells[spot] = cell
    picture.enclose([spot])
    picture.column_labels = [*picture.column_labels, "", "sum"]
