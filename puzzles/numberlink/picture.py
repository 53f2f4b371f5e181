"""The board with its lines so far, and a step marked on it."""

from collections.abc import Sequence
from itertools import islice, permutations

from rizume.engine.bits import bits, mask_of, union
from rizume.engine.kinds.picture import Cell, Mark, Picture, Route, Stroke, roles
from rizume.engine.message import Listing, Message
from rizume.engine.model.state import State
from rizume.engine.model.step import Step
from rizume.puzzles.numberlink.board import HIDDEN
from rizume.puzzles.numberlink.diagram import Diagram
from rizume.puzzles.numberlink.puzzle import Numberlink
from rizume.puzzles.numberlink.sight import Sight, look
from rizume.puzzles.numberlink.whole_lines import Impossible

MOST_ORDERS = 24  # in which routes are tried


def draw(state: State[Numberlink], step: Step | None) -> Picture:
    """The tip of a line repeats its label, so that the picture reads without color. Only a clue has a circle."""
    sight, role = look(state), roles(step)
    board, grid = sight.board, sight.grid
    cells = [Cell(name=grid.name(cell)) for cell in range(grid.area)]
    named = board.clues | sight.tips | ~sight.linked
    for cell in bits(board.hidden):
        cells[cell].text, cells[cell].given, cells[cell].shape = HIDDEN, True, "circle"
    for place in [*bits(sight.labels), *bits(state.puzzle.clue_candidates >> board.base)]:  # a wrong line hides no clue
        label, cell = divmod(place, grid.area)
        cells[cell].hue, cells[cell].given = label - 1, bool(board.clues >> cell & 1)
        cells[cell].shape = "circle" if cells[cell].given else ""
        cells[cell].text = board.names[label] if named >> cell & 1 else ""
    for candidate, its in role.items():
        if candidate >= board.base:
            label, cell = divmod(candidate - board.base, grid.area)
            cells[cell].role = its
            if not state.held >> candidate & 1:
                cells[cell].marks = [*cells[cell].marks, Mark(board.names[label], 0, its)]
    for shade, shaded in _shades(sight, step).items():
        for cell in bits(shaded):
            cells[cell].shade = shade
    picture = Picture(grid.height, grid.width, {divmod(n, grid.width): cell for n, cell in enumerate(cells)}, slots=1)
    picture.number()
    picture.frame()
    later = look(state.after(step.set)) if step and step.set else sight
    for link, stroke in _strokes(sight, later, role).items():
        one, other = grid.pair(link)
        picture.strokes[divmod(one, grid.width), divmod(other, grid.width)] = stroke
    if step and not step.cases:
        for rule in step.because:
            if isinstance(rule, Impossible) and rule.routes:
                picture.routes += _blamed_routes(sight, rule)
    return picture


def _blamed_routes(sight: Sight, rule: Impossible) -> list[Route]:
    """A short way for each pair that a lemma blames. If it can be done, only the last meets another."""
    *first, last = rule.routes
    position = Diagram(sight.board, sight.drawn | rule.diagram.drawn, sight.diagram.crossed)
    tried = (_routes_in_turn(position, rule, [*order, last]) for order in islice(permutations(first), MOST_ORDERS))
    best = max(tried, key=lambda routes: _meetings(list(routes.values())[:-1]) == 0)
    spots = {label: [divmod(cell, sight.grid.width) for cell in cells] for label, cells in best.items() if cells}
    return [Route(its, style="dashed", hue=label - 1) for label, its in spots.items()]


def _routes_in_turn(diagram: Diagram, rule: Impossible, labels: Sequence[int]) -> dict[int, list[int]]:
    """Each keeps clear of those before it, if it can."""
    grid, routes, taken = diagram.grid, {}, 0
    for label in labels:
        tips = rule.routes[label]
        ways = diagram.ways | diagram.open & grid.around(mask_of(tips)) & grid.around(diagram.free)
        routes[label] = grid.route(*tips, ways & ~grid.around(taken)) or grid.route(*tips, ways)
        taken |= mask_of(routes[label])
    return routes


def _meetings(routes: Sequence[Sequence[int]]) -> int:
    return sum(map(len, routes)) - len(set().union(*routes))


def _shades(sight: Sight, step: Step | None) -> dict[str, int]:
    """The cells that the step's rules are about, and the region that a lone cut closes off; or its own `shades`."""
    if step and step.args and "shades" in step.args:
        return dict(step.args["shades"])
    args = [rule.says.args for rule in step.because] if step and not step.cases else []
    regions = [its["region"] for its in args if "region" in its]
    return {"cover": regions[0] if len(regions) == 1 else 0, "base": union(its.get("cells", 0) for its in args)}


def _strokes(sight: Sight, later: Sight, role: dict[int, str]) -> dict[int, Stroke]:
    """A link that is ruled out gets a cross only where both its cells could still take a link."""
    grid, strokes = sight.grid, {}
    marked = union(1 << candidate for candidate in role) & grid.links
    ruled_out = grid.links & ~(sight.open | sight.drawn)
    for link in bits(sight.drawn | marked | ruled_out & grid.inside(grid.ends(sight.open))):
        its = role.get(link, "")
        if its == "remove" or ruled_out >> link & 1:
            strokes[link] = Stroke(its, crossed=True)
        else:
            label = later.label_at(grid.pair(link)[0]) if later.drawn >> link & 1 else 0
            strokes[link] = Stroke(its, label - 1 if label else None)
    return strokes


def instructions(puzzle: Numberlink) -> Listing:
    sentences = [Message(f"instructions-{puzzle.board.rules}")]
    if puzzle.board.hidden:
        sentences.append(Message("instructions-hidden"))
    return Listing(sentences, "sentences")
