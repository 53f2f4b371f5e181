"""The calculation in its columns, the carries above it, and beside it the digits that each letter can still be."""

from rizume.engine.kinds.picture import Cell, Mark, Picture, roles
from rizume.engine.kinds.spots import Spot, spot_name
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.engine.rules.rule import scope_of
from rizume.puzzles.arithmetic.layout import BLANK, DIVIDED, OPEN
from rizume.puzzles.arithmetic.numbers import Variable
from rizume.puzzles.arithmetic.puzzle import Arithmetic

#: A blank with more digits left than this stays an empty box.
MOST_MARKS = 4
#: Pencil marks are written small, or they would read as a number.
SMALL = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
CARRIES = "↰"


def lines_above(puzzle: Arithmetic) -> int:
    """Above an addition, the picture keeps a line for the carries."""
    return 1 if puzzle.working.additions else 0


def draw(state: State[Arithmetic], step: Step | None) -> Picture:
    puzzle = state.puzzle
    layout = puzzle.layout
    role = roles(step)
    read = set[Spot]()
    if step and step.cases:
        for case in step.cases:
            role.setdefault(case.candidate, "suppose")
    elif step:
        read = {spot for rule in step.because for spot in getattr(rule, "spots", ())}
    top = lines_above(puzzle)
    lines = layout.line_of(len(layout.rows) - 1) + 1
    picture = Picture(top + lines, layout.width, slots=2)
    unused = puzzle.unused(state.live)
    for spot, written in puzzle.working.cells.items():
        if spot not in unused:
            cell = _cell(state, puzzle.working.at[spot], written, role)
            cell.name = spot_name(spot)
            cell.shade = "base" if spot in read else ""
            picture.cells[top + spot[0], spot[1]] = cell
    picture.cells.update((spot, Cell(sign, given=True)) for spot, sign in layout.sign_cells.items())
    signs = {layout.line_of(index): layout.sign(index) for index in range(len(layout.rows))}
    picture.row_labels = [""] * top + [f"r{line + 1} {signs[line] or ' '}" for line in range(lines)]
    picture.column_labels = [f"c{column + 1}" for column in range(layout.width)]
    _rule_off(picture, puzzle, top)
    if step:
        _carries(picture, state, step, role)
    if step or state.live != puzzle.start.live:
        _letters(picture, state, role, brief=step is None and puzzle.solved_in(state))
    return picture


def _marks(state: State[Arithmetic], variable: Variable, role: dict[int, str]) -> list[Mark]:
    """Where there are too many to show, a step's own: the digit that it sets, or the fewer of those gone and left."""
    roled = {value: role.get(variable.first + value, "") for value in variable.values(state.live)}
    if placed := [Mark(str(value), value, its) for value, its in roled.items() if its == "set"]:
        return placed
    marks = [Mark(str(value).translate(SMALL), value, its) for value, its in roled.items()]
    if len(marks) <= MOST_MARKS:
        return marks
    kept = [mark._replace(role="pivot") for mark in marks if mark.role != "remove"]
    if len(kept) <= MOST_MARKS:
        return kept
    gone = [mark for mark in marks if mark.role == "remove"]
    return gone if len(gone) <= MOST_MARKS else []


def _cell(state: State[Arithmetic], variable: Variable, written: str, role: dict[int, str]) -> Cell:
    if variable.scope & state.held:
        return Cell(variable.shown(state.held), given=written.isdigit())
    marks = _marks(state, variable, role)
    touched = next(filter(None, (role.get(variable.first + value) for value in range(10))), "")
    if variable.is_letter and touched != "set":
        return Cell(variable.name, given=written.isalpha(), role="pivot" if touched else "")
    if marks:
        return Cell(marks=marks)
    return Cell(OPEN if written == OPEN else BLANK, role="pivot" if touched else "")


def _rule_off(picture: Picture, puzzle: Arithmetic, top: int) -> None:
    layout = puzzle.layout
    for index in layout.ruled:
        line = top + layout.line_of(index)
        columns = range(layout.width)
        if layout.operator == DIVIDED:
            _, first = layout.spots(max(index - 2, 2))[0]
            _, last = layout.spots(max(index - 1, 2))[-1]
            columns = range(first, last + 1)
        picture.walls.update(((line - 1, column), (line, column)) for column in columns)
    if layout.operator == DIVIDED:
        bracket = layout.spots(2)[0][1]
        picture.walls.add(((top + 1, bracket - 1), (top + 1, bracket)))


def _carries(picture: Picture, state: State[Arithmetic], step: Step, role: dict[int, str]) -> None:
    """Those of the only addition, or of the one whose columns the step reads."""
    additions = state.puzzle.working.additions
    if len(additions) > 1:
        read = scope_of(step.because)
        additions = [each for each in additions if any(carry.scope & read for carry in each.carries.values())]
    if not additions:
        return
    _, units = additions[0].total.spots[-1]
    for place, carry in additions[0].carries.items():
        if known := carry.scope & state.held:
            cell = Cell(carry.shown(known), carry.name)
        elif any(carry.first + value in role for value in range(carry.size)):
            cell = Cell("", carry.name, marks=_marks(state, carry, role))
        else:
            continue
        picture.cells[0, units - place] = cell
        picture.row_labels = [f"{CARRIES}  ", *picture.row_labels[1:]]


def _letters(picture: Picture, state: State[Arithmetic], role: dict[int, str], brief: bool) -> None:
    """A line for each letter, with each digit that it can be in that digit's column; or just its digit."""
    letters = state.puzzle.working.letters.values()
    left = picture.width + 1
    for line, letter in enumerate(letters):
        picture.cells[line, left] = Cell(letter.name, letter.name, given=True)
        picture.walls.add(((line, left), (line, left + 1)))
        for value in letter.values(state.live):
            candidate = letter.first + value
            spot = line, left + 1 + (0 if brief else value)
            marked = [Mark(str(value), 0, role[candidate])] if candidate in role else []
            held = state.held & letter.mask(value)
            picture.cells[spot] = Cell("" if marked else str(value), letter.name, given=bool(held), marks=marked)
    if letters:
        picture.height = max(picture.height, len(letters))
        picture.width = left + (2 if brief else 11)
