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
from rizume.puzzles.logic.grid.cast import Cast
from rizume.puzzles.logic.grid.puzzle import LogicGrid

YES, NO = "○", "×"


def _sides(cast: Cast) -> tuple[list[int], list[int]]:
    """The categories down the left, and those along the top. Attributes come first there: every row meets them."""
    attributes = list(range(len(cast.proper), len(cast.categories)))
    others = cast.proper[1:]
    return [0, *reversed(others if attributes else others[1:])], [*attributes, *others]


def blocks(cast: Cast) -> Iterator[dict[Spot, int]]:
    """Each with the candidate at each of its spots."""
    down, across = _sides(cast)
    lefts = list(accumulate((len(cast.items[category]) for category in across), initial=0))
    for tier, side in enumerate(down):
        for left, top in zip(lefts, across[: len(across) - tier], strict=False):
            pairs = product(enumerate(cast.items[side], tier * cast.rows), enumerate(cast.items[top], left))
            yield {(row, column): lowest(cast.boxes[one][other]) for (row, one), (column, other) in pairs}


def draw(state: State[LogicGrid], step: Step | None) -> Picture:
    cast, role = state.puzzle.cast, roles(step)
    rows, columns = ([cast.names[item] for its in side for item in cast.items[its]] for side in _sides(cast))
    picture = Picture(len(rows), len(columns), row_labels=rows, column_labels=columns, narrow_columns=True)
    for block in blocks(cast):
        picture.enclose(block)
        for spot, candidate in block.items():
            its = role.get(candidate, "")
            cell = picture.cells[spot] = Cell(name=state.puzzle.parts(candidate)[0], role=its)
            if state.held >> candidate & 1 or its == "set":
                cell.text, cell.given = YES, True
            elif not state.live >> candidate & 1 or its == "remove":
                cell.text = NO
            if its not in ("", "set", "remove"):
                cell.shade = "base"
    return picture


def table(state: State[LogicGrid]) -> Picture:
    """The answer so far, with a row for each name of the first category."""
    cast = state.puzzle.cast
    headings = [category.name for category in cast.categories[1:]]
    picture = Picture(
        cast.rows, len(headings), row_labels=cast.categories[0].members, column_labels=headings, title="1"
    )
    for row, items in enumerate(state.puzzle.rows_of(state.held)):
        known = {cast.category_of[item] - 1: cast.names[item] for item in items}
        for column in range(len(headings)):
            picture.cells[row, column] = Cell(known.get(column, ""), cast.variable(items[0], column + 1))
            picture.enclose([(row, column)])
    return picture


def notes(puzzle: LogicGrid, steps: Sequence[Step] | None) -> list[str | Message]:
    """The clues; or under the answer, its rows."""
    if steps is None:
        return [f"{number}. {clue.text or clue.rule}" for number, clue in enumerate(puzzle.stated, 1)]
    rows = [[puzzle.cast.names[item] for item in row] for row in puzzle.rows_of(replay(puzzle.start, steps)[-1].held)]
    return [Message("row", {"first": first, "others": others}) for first, *others in rows if first and others]
