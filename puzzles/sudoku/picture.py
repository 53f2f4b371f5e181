"""The grid with a step marked on it, and the paint layers."""

from rizume.engine.bits import bits, union
from rizume.engine.kinds.picture import Cell, Mark, Picture, chain_order, roles, sets_of
from rizume.engine.late import late
from rizume.engine.model.proof import Weighted
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.sudoku.blockers import blockers
from rizume.puzzles.sudoku.layout import Layout
from rizume.puzzles.sudoku.puzzle import Sudoku

#: By whether the step reads a painted cell, then by whether a painting line runs through it.
PAINT_ROLES = (("", "link"), ("base", "cover"))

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
    role, scope, filled = roles(step), _scope(step), layout.cells(state.held)
    shown = state.open | (step.remove if step else 0)
    placed = blocked = 0
    if step and step.set and not (step.remove or step.cases or step.chain or step.assumes):
        gone = scope & ~state.live & ~layout.in_cells(filled)
        if not gone & puzzle.blank.after(state.held).live:
            placed, blocked = blockers(state, gone), gone
            shown &= -1 if "suppose" in (step.marks or ()) else step.set | scope
    dead_end = (step.marks or {}).get("broken", 0) if step else 0
    dead_end = 0 if dead_end & state.live else dead_end & ~layout.in_cells(filled)
    placed |= blockers(state, dead_end)
    role = dict.fromkeys(bits(placed), "link") | role
    order = chain_order(step)
    cells = [Cell(name=name) for name in layout.cell_names]
    if step and not step.depth and not sets_of(step):
        for place in bits(layout.cells(union(step.chain) or scope)):
            cells[place].shade = "base"
    for candidate in bits(state.held | shown):
        digit, place = divmod(candidate, layout.area)
        cell = cells[place]
        if state.held >> candidate & 1:
            cell.text, cell.given, cell.role = (
                str(digit + 1),
                bool(puzzle.givens >> candidate & 1),
                role.get(candidate, ""),
            )
        else:
            cell.marks = [*cell.marks, Mark(str(digit + 1), digit, role.get(candidate, ""), order.get(candidate, 0))]
    for place in bits(layout.cells(dead_end)):
        if not cells[place].marks:
            cells[place].text, cells[place].role = "!", "broken"
    picture = _grid(layout, cells, layout.side)
    if puzzle.is_variant:
        add_marked_clues(picture, layout, step, placed, blocked | dead_end)
    return picture


def layers(state: State[Sudoku], step: Step | None) -> list[Picture]:
    """For each digit, every cell that it cannot take is painted.

    Paint in the houses that the step reads is `base`. The lines that put it there are `link`, and `cover` inside.
    """
    layout, role, scope = state.puzzle.layout, roles(step), _scope(step)
    filled, values = layout.cells(state.held), state.puzzle.digits(state.held)
    painters = blockers(state, scope & ~state.live & ~layout.in_cells(filled))
    beams = union(
        layout.on(painter // layout.area, house.cells)
        for painter in bits(painters)
        for house in layout.houses_of[painter % layout.area]
        if layout.on(painter // layout.area, house.cells & ~filled) & scope
    )
    pictures = []
    for digit in range(layout.side):
        cells = []
        for place, name in enumerate(layout.cell_names):
            candidate = digit * layout.area + place
            cell = Cell(name=name, hue=digit, role=role.get(candidate, ""))
            if values[place] == digit + 1:
                cell.text, cell.given = str(digit + 1), True
                cell.role = "link" if painters >> candidate & 1 else cell.role
            elif not state.live >> candidate & 1:
                cell.shade, cell.role = "paint", PAINT_ROLES[scope >> candidate & 1][beams >> candidate & 1]
            elif cell.role:
                cell.marks = [Mark(str(digit + 1), 0, cell.role)]
            cells.append(cell)
        layer = _grid(layout, cells)
        layer.row_labels = layer.column_labels = [str(n + 1) for n in range(layout.side)]
        layer.title = str(digit + 1)
        pictures.append(layer)
    return pictures
