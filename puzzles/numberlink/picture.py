"""The board with its lines so far, and a step marked on it."""

from collections.abc import Mapping, Sequence
from itertools import islice, permutations

from rizume.engine.bits import bits, contains, mask_of, union
from rizume.engine.kinds.picture import Cell, Mark, Picture, Route, Stroke, roles
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink.board import HIDDEN
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.overview import Overview, overview_of
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.whole_lines import Impossible

MOST_ORDERS = 24  # in which routes are tried


def draw(state: State[Numberlink], step: Step | None) -> Picture:
    overview = overview_of(state)
    grid = overview.grid
    role = roles(step)
    cells = _labeled_cells(state)
    _mark_labels(state, cells, role)
    for shade, shaded in _shades(step).items():
        for cell in bits(shaded):
            cells[cell].shade = shade
    picture = Picture(grid.height, grid.width, {grid.spot(n): cell for n, cell in enumerate(cells)}, slots=1)
    picture.number()
    picture.frame()
    later = overview_of(state.after(step.set)) if step and step.set else overview
    for link, stroke in _strokes(overview, later, role).items():
        one, other = grid.pair(link)
        picture.strokes[grid.spot(one), grid.spot(other)] = stroke
    if step and not step.cases:
        for rule in step.because:
            if isinstance(rule, Impossible) and rule.routes:
                picture.routes += _blamed_routes(overview, rule)
    return picture


def _labeled_cells(state: State[Numberlink]) -> list[Cell]:
    """The tip of a line repeats its label, so that the picture reads without color. Only a clue has a circle."""
    overview = overview_of(state)
    board, grid = overview.board, overview.grid
    cells = [Cell(name=grid.name(cell)) for cell in range(grid.area)]
    for place in bits(board.hidden):
        cells[place] = Cell(name=grid.name(place), text=HIDDEN, given=True, shape="circle")
    named = board.clues | overview.tips | ~overview.linked
    for stacked in overview.labels, board.stacked(state.puzzle.clue_candidates):  # a wrong line hides no clue
        for label, place in board.stack.layers_and_cells(stacked):
            cell = cells[place]
            cell.hue = label - 1
            cell.given = board.is_clue(place)
            cell.shape = "circle" if cell.given else ""
            cell.text = board.names[label] if contains(named, place) else ""
    return cells


def _mark_labels(state: State[Numberlink], cells: Sequence[Cell], role: Mapping[int, str]) -> None:
    board = state.puzzle.board
    for candidate, its_role in role.items():
        if candidate >= board.base:
            label, place = board.label_and_cell(candidate)
            cells[place].role = its_role
            if not contains(state.held, candidate):
                cells[place].marks = [*cells[place].marks, Mark(board.names[label], 0, its_role)]


def _blamed_routes(overview: Overview, rule: Impossible) -> list[Route]:
    """A short way for each pair that a lemma blames. If it can be done, only the last meets another."""
    *first, last = rule.routes
    position = Diagram(overview.board, overview.drawn | rule.diagram.drawn, overview.diagram.crossed)
    tried = (_routes_in_turn(position, rule, [*order, last]) for order in islice(permutations(first), MOST_ORDERS))
    best = max(tried, key=lambda routes: _keep_apart([routes[label] for label in first]))
    spots = {label: list(map(overview.grid.spot, cells)) for label, cells in best.items() if cells}
    return [Route(its, style="dashed", hue=label - 1) for label, its in spots.items()]


def _routes_in_turn(diagram: Diagram, rule: Impossible, labels: Sequence[int]) -> dict[int, list[int]]:
    """Each keeps clear of those before it, if it can."""
    grid = diagram.grid
    routes = {}
    taken = 0
    for label in labels:
        tips = rule.routes[label]
        ways = diagram.ways | diagram.open & grid.around(mask_of(tips)) & grid.around(diagram.free)
        routes[label] = grid.route(*tips, ways & ~grid.around(taken)) or grid.route(*tips, ways)
        taken |= mask_of(routes[label])
    return routes


def _keep_apart(routes: Sequence[Sequence[int]]) -> bool:
    return sum(map(len, routes)) == len(set().union(*routes))


def _shades(step: Step | None) -> dict[str, int]:
    """The cells that the step's rules are about, and the region that a lone cut closes off; or its own `shades`."""
    if step and step.args and "shades" in step.args:
        return dict(step.args["shades"])
    args = [rule.says.args for rule in step.because] if step and not step.cases else []
    regions = [its["region"] for its in args if "region" in its]
    return {"cover": regions[0] if len(regions) == 1 else 0, "base": union(its.get("cells", 0) for its in args)}


def _strokes(overview: Overview, later: Overview, role: dict[int, str]) -> dict[int, Stroke]:
    """A link that is ruled out gets a cross only where both its cells could still take a link."""
    grid = overview.grid
    marked = mask_of(role) & grid.links
    ruled_out = grid.links & ~overview.live
    strokes = {}
    for link in bits(overview.drawn | marked | ruled_out & grid.inside(grid.ends(overview.open))):
        its = role.get(link, "")
        if its == "remove" or contains(ruled_out, link):
            strokes[link] = Stroke(its, crossed=True)
        else:
            label = later.label_at(grid.pair(link)[0]) if contains(later.drawn, link) else 0
            strokes[link] = Stroke(its, label - 1 if label else None)
    return strokes


def instructions(puzzle: Numberlink) -> Listing:
    sentences = [Message(f"instructions-{puzzle.board.rules}")]
    if puzzle.board.hidden:
        sentences.append(Message("instructions-hidden"))
    return Listing(sentences, "sentences")
