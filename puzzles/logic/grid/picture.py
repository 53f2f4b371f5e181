"""The staircase: a block for each two categories.

         age   pet   town
child    ····  ····  ····
town     ····  ····
pet      ····
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product

from rizume.engine.bits import lowest
from rizume.engine.kinds.picture import Cell, Picture, roles
from rizume.engine.kinds.spots import Spot
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step, replay
from rizume.puzzles.logic.grid.puzzle import LogicGrid
from rizume.puzzles.logic.grid.staircase import Staircase
from rizume.puzzles.logic.ticks import box_cell
from rizume.puzzles.logic.written_clue import numbered_lines


def _sides(staircase: Staircase) -> tuple[list[int], list[int]]:
    """The categories down the left, and those along the top. Attributes come first there: every row meets them."""
    attributes = staircase.attributes
    others = staircase.proper[1:]
    return [0, *reversed(others if attributes else others[1:])], [*attributes, *others]


def blocks(staircase: Staircase) -> Iterator[dict[Spot, int]]:
    """Each with the candidate at each of its spots."""
    down, across = _sides(staircase)
    lefts = list(accumulate((len(staircase.items[category]) for category in across), initial=0))
    for tier, side in enumerate(down):
        for left, top in zip(lefts, across[: len(across) - tier], strict=False):
            pairs = product(
                enumerate(staircase.items[side], tier * staircase.rows), enumerate(staircase.items[top], left)
            )
            yield {(row, column): lowest(staircase.boxes[one][other]) for (row, one), (column, other) in pairs}


def draw(state: State[LogicGrid], step: Step | None) -> Picture:
    staircase = state.puzzle.staircase
    role = roles(step)
    down, across = _sides(staircase)
    rows = [name for category in down for name in staircase.categories[category].members]
    columns = [name for category in across for name in staircase.categories[category].members]
    picture = Picture(len(rows), len(columns), row_labels=rows, column_labels=columns, narrow_columns=True)
    for block in blocks(staircase):
        picture.enclose(block)
        for spot, candidate in block.items():
            variable, _ = state.puzzle.parts(candidate)
            cell = picture.cells[spot] = box_cell(state, candidate, variable, role.get(candidate, ""))
            if cell.role not in ("", "set", "remove"):
                cell.shade = "base"
    return picture


def table(state: State[LogicGrid]) -> Picture:
    """The answer so far, with a row for each name of the first category."""
    staircase = state.puzzle.staircase
    headings = [category.name for category in staircase.categories[1:]]
    firsts = staircase.categories[0].members
    picture = Picture(staircase.rows, len(headings), row_labels=firsts, column_labels=headings, title="1")
    for row, items in enumerate(state.puzzle.rows_of(state.held)):
        known = {staircase.category_of[item] - 1: staircase.names[item] for item in items}
        for column in range(len(headings)):
            picture.cells[row, column] = Cell(known.get(column, ""), staircase.variable(items[0], column + 1))
            picture.enclose([(row, column)])
    return picture


def notes(puzzle: LogicGrid, steps: Sequence[Step] | None) -> Sequence[str | Message]:
    """The clues; or under the answer, its rows."""
    if steps is None:
        return numbered_lines(puzzle.written)
    rows = [
        [puzzle.staircase.names[item] for item in row] for row in puzzle.rows_of(replay(puzzle.start, steps)[-1].held)
    ]
    return [Message("row", {"first": first, "others": others}) for first, *others in rows if first and others]
