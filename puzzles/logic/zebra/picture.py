"""A zebra puzzle as its table of categories and positions, with a grid of ticks and crosses for each category."""

from rizume.engine.bits import bits, contains
from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.message import Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.logic.ticks import box_cell
from rizume.puzzles.logic.written_clue import numbered_lines
from rizume.puzzles.logic.zebra.puzzle import Zebra


def short_name(name: str, category: str) -> str:
    """In the row `pet`, `pet_fish` is `fish`."""
    return name.removeprefix(f"{category}_") or name


def _positions(puzzle: Zebra, rows: list[str]) -> Picture:
    columns = [str(position + 1) for position in range(puzzle.positions)]
    return Picture(len(rows), puzzle.positions, row_labels=rows, column_labels=columns)


def draw(state: State[Zebra], step: Step | None) -> Picture:
    puzzle = state.puzzle
    role = roles(step)
    picture = _positions(puzzle, list(puzzle.categories))
    picture.slots = max(map(len, puzzle.categories.values()))
    for row, category in enumerate(puzzle.categories):
        for position in range(puzzle.positions):
            picture.cells[row, position] = _cell(state, category, position, role)
            picture.enclose([(row, position)])
    return picture


def _cell(state: State[Zebra], category: str, position: int, role: dict[int, str]) -> Cell:
    cell = Cell()
    for slot, name in enumerate(state.puzzle.categories[category]):
        candidate = state.puzzle.placed(name, position)
        its_role = role.get(candidate, "")
        if contains(state.held, candidate):
            cell.text = short_name(name, category)
            cell.name = name
            cell.role = its_role
        elif contains(state.live, candidate):
            cell.marks = [*cell.marks, Mark(short_name(name, category), slot, its_role)]
            if its_role == "set":
                cell.name = name
    return cell


def layers(state: State[Zebra], step: Step | None) -> list[Picture]:
    return [_layer(state, category, roles(step)) for category in state.puzzle.categories]


def _layer(state: State[Zebra], category: str, role: dict[int, str]) -> Picture:
    puzzle = state.puzzle
    names = puzzle.categories[category]
    picture = _positions(puzzle, [short_name(name, category) for name in names])
    picture.title = str(list(puzzle.categories).index(category) + 1)
    picture.frame()
    for row, name in enumerate(names):
        for position, candidate in enumerate(bits(puzzle.places[name])):
            cell = picture.cells[row, position] = box_cell(state, candidate, name, role.get(candidate, ""))
            if cell.role and not cell.text:
                cell.text = "·"
    return picture


def clue_notes(puzzle: Zebra) -> list[str | Message]:
    numbering = [Message(f"option.{name}.{value}") for name, value in puzzle.position_fields.items()]
    return [*numbered_lines(puzzle.written), *numbering]


def notes(puzzle: Zebra) -> list[str | Message]:
    categories = [f"{category}: {', '.join(names)}" for category, names in puzzle.categories.items()]
    return [*categories, *clue_notes(puzzle)]
