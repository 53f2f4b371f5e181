"""The grid with a step marked on it, and the paint layers."""

from collections.abc import Mapping

from rizume.engine.bits import bits, contains, union
from rizume.engine.kinds.picture import Cell, Mark, Picture, chain_order, roles, sets_of
from rizume.engine.late import late
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.blockers import blockers
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

#: By whether the step reads a painted cell, and whether a painting line runs through it.
PAINT_ROLES = {(False, False): "", (False, True): "link", (True, False): "base", (True, True): "cover"}

add_marked_clues = late(f"{__package__}.variants.marking.add_marked_clues")


def _grid(layout: Layout, cells: list[Cell], slots: int = 0) -> Picture:
    side = layout.side
    picture = Picture(side, side, {divmod(n, side): cell for n, cell in enumerate(cells)}, slots=slots)
    picture.number()
    for box in layout.families["box"]:
        picture.enclose(divmod(cell, side) for cell in bits(box.cells))
    for diagonal in layout.families["diag"]:
        for cell in bits(diagonal.cells):
            cells[cell].shade = cells[cell].shade or "extra"
    return picture


def _scope(step: Step | None) -> int:
    """The candidates of the cells and houses that a step reads, but for the covers that its proof takes away."""
    if step is None:
        return 0
    covers = [rule for rule, factor in step.proof.factors if factor < 0] if isinstance(step.proof, Weighted) else []
    return union(rule.scope for rule in step.because if not rule.assumes and rule not in covers)


def draw(state: State[Sudoku], step: Step | None) -> Picture:
    """A step that the placed digits alone show points to them, and outside a case hides the pencil marks."""
    puzzle, layout = state.puzzle, state.puzzle.layout
    scope = _scope(step)
    blocked = _blocked_in_plain_sight(state, step)
    dead_end = _dead_end(state, step)
    pointed_to = blockers(state, blocked or 0) | blockers(state, dead_end)
    shown = state.open | (step.remove if step else 0)
    if step and blocked is not None and "suppose" not in (step.marks or ()):
        shown &= step.set | scope
    role = dict.fromkeys(bits(pointed_to), "link") | roles(step)
    cells = _written_cells(state, shown, role, chain_order(step))
    if step and not step.depth and not sets_of(step):
        for place in bits(layout.cells(union(step.chain) or scope)):
            cells[place].shade = "base"
    for place in bits(layout.cells(dead_end)):
        if not cells[place].marks:
            cells[place].text, cells[place].role = "!", "broken"
    picture = _grid(layout, cells, layout.side)
    if puzzle.is_variant:
        add_marked_clues(picture, layout, step, pointed_to, (blocked or 0) | dead_end)
    return picture


def _in_empty_cells(state: State[Sudoku], candidates: int) -> int:
    layout = state.puzzle.layout
    return candidates & ~layout.in_cells(layout.cells(state.held))


def _blocked_in_plain_sight(state: State[Sudoku], step: Step | None) -> int | None:
    """For a step that only places, and needs no pencil marks: those that it reads and the placed digits rule out."""
    if not (step and step.set) or step.remove or step.cases or step.chain or step.assumes:
        return None
    gone = _in_empty_cells(state, _scope(step) & ~state.live)
    return None if gone & state.puzzle.blank.after(state.held).live else gone


def _dead_end(state: State[Sudoku], step: Step | None) -> int:
    """The candidates of a cell or a house that has none left."""
    broken = (step.marks or {}).get("broken", 0) if step else 0
    return 0 if broken & state.live else _in_empty_cells(state, broken)


def _written_cells(state: State[Sudoku], marks: int, role: Mapping[int, str], order: Mapping[int, int]) -> list[Cell]:
    """With the placed digits, and these pencil marks."""
    layout = state.puzzle.layout
    cells = [Cell(name=name) for name in layout.cell_names]
    for candidate in bits(state.held | marks):
        digit, place = divmod(candidate, layout.area)
        cell = cells[place]
        if contains(state.held, candidate):
            cell.text = str(digit + 1)
            cell.given = contains(state.puzzle.givens, candidate)
            cell.role = role.get(candidate, "")
        else:
            cell.marks = [*cell.marks, Mark(str(digit + 1), digit, role.get(candidate, ""), order.get(candidate, 0))]
    return cells


def layers(state: State[Sudoku], step: Step | None) -> list[Picture]:
    """For each digit, every cell that it cannot take is painted.

    Paint in the houses that the step reads is `base`. The lines that put it there are `link`, and `cover` inside.
    """
    layout = state.puzzle.layout
    role = roles(step)
    scope = _scope(step)
    values = state.puzzle.digits(state.held)
    painters = blockers(state, _in_empty_cells(state, scope & ~state.live))
    beams = _beams(state, painters, scope)
    pictures = []
    for digit in range(layout.side):
        cells = []
        for place, name in enumerate(layout.cell_names):
            candidate = digit * layout.area + place
            cell = Cell(name=name, hue=digit, role=role.get(candidate, ""))
            if values[place] == digit + 1:
                cell.text = str(digit + 1)
                cell.given = True
                if contains(painters, candidate):
                    cell.role = "link"
            elif not contains(state.live, candidate):
                cell.shade = "paint"
                cell.role = PAINT_ROLES[contains(scope, candidate), contains(beams, candidate)]
            elif cell.role:
                cell.marks = [Mark(str(digit + 1), 0, cell.role)]
            cells.append(cell)
        layer = _grid(layout, cells)
        layer.row_labels = layer.column_labels = [str(n + 1) for n in range(layout.side)]
        layer.title = str(digit + 1)
        pictures.append(layer)
    return pictures


def _beams(state: State[Sudoku], painters: int, scope: int) -> int:
    """Each painter's digit, all along those of its houses that reach an empty cell of the scope."""
    layout = state.puzzle.layout
    wanted = _in_empty_cells(state, scope)
    beams = 0
    for painter in bits(painters):
        digit, cell = divmod(painter, layout.area)
        for house in layout.houses_of[cell]:
            if layout.on(digit, house.cells) & wanted:
                beams |= layout.on(digit, house.cells)
    return beams
